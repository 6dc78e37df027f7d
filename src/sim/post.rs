//! The post office carries messages between subjects, and hides whether they are on this machine.

use serde::{Deserialize, Serialize};

use super::SubjectId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Group {
    Everyone,
    Players,
    Monsters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Address {
    /// The subject's master; but when a subject writes to itself, its shadows.
    Subject(SubjectId),
    Group(Group),
}

impl From<SubjectId> for Address {
    fn from(id: SubjectId) -> Self {
        Self::Subject(id)
    }
}

impl From<Group> for Address {
    fn from(group: Group) -> Self {
        Self::Group(group)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope<M> {
    pub from: SubjectId,
    pub to: Address,
    pub message: M,
}

impl<M> Envelope<M> {
    pub fn from_controls(to: SubjectId, message: M) -> Self {
        Self { from: SubjectId::CONTROLS, to: to.into(), message }
    }

    /// Whether a spectator gets it: all that a world of shadows needs.
    pub fn is_public(&self) -> bool {
        self.to == self.from.into() || self.to == Group::Everyone.into()
    }
}

/// Holds one tick's mail: first what came from outside, then what the systems have sent so far.
/// A message therefore reaches the systems that run after its sender.
pub struct PostOffice<M> {
    mail: Vec<Envelope<M>>,
    from_outside: usize,
}

impl<M> Default for PostOffice<M> {
    fn default() -> Self {
        Self { mail: Vec::new(), from_outside: 0 }
    }
}

impl<M> PostOffice<M> {
    pub(super) fn open(&mut self, incoming: impl IntoIterator<Item = Envelope<M>>) {
        self.mail.clear();
        self.mail.extend(incoming);
        self.from_outside = self.mail.len();
    }

    pub fn send(&mut self, from: SubjectId, to: impl Into<Address>, message: M) {
        self.mail.push(Envelope { from, to: to.into(), message });
    }

    /// What others have written to a subject, which belongs to `group`.
    pub fn inbox(&self, id: SubjectId, group: Group) -> impl Iterator<Item = &Envelope<M>> {
        let addresses = [id.into(), group.into(), Group::Everyone.into()];
        self.mail.iter().filter(move |envelope| envelope.from != id && addresses.contains(&envelope.to))
    }

    pub fn all(&self) -> &[Envelope<M>] {
        &self.mail
    }

    pub fn incoming(&self) -> &[Envelope<M>] {
        &self.mail[..self.from_outside]
    }

    /// All that has been made public in this tick.
    pub fn published(&self) -> impl Iterator<Item = &Envelope<M>> {
        self.mail.iter().filter(|envelope| envelope.is_public())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mail_reaches_its_address_and_only_public_mail_is_published() {
        let (orb, monster, other) = (SubjectId::seat(0), SubjectId::creature(0), SubjectId::creature(1));
        let mut post = PostOffice::default();
        post.open([Envelope { from: SubjectId::CONTROLS, to: orb.into(), message: "command" }]);
        post.send(orb, orb, "to its shadows");
        post.send(monster, Group::Monsters, "call");
        post.send(SubjectId::HOST, Group::Players, "notice");
        post.send(SubjectId::HOST, Group::Everyone, "event");
        let inbox = |id, group| post.inbox(id, group).map(|it| it.message).collect::<Vec<_>>();
        assert_eq!(inbox(orb, Group::Players), ["command", "notice", "event"]);
        assert_eq!(inbox(other, Group::Monsters), ["call", "event"]);
        assert_eq!(inbox(monster, Group::Monsters), ["event"]);
        assert_eq!(post.published().map(|it| it.message).collect::<Vec<_>>(), ["to its shadows", "event"]);
    }
}
