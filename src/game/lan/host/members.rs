//! Who is in the host's lobby: their coming and going, what they say, and what they are told of each other.

use std::time::{Duration, Instant};

use super::{Attendee, Caller, Host, Place};
use crate::content::Audience;
use crate::game::lan::round::Identity;
use crate::game::lan::{Down, Line, Lobby, MOST_CHAT, Member, Up, tidy};
use crate::net::{Parting, PeerId};
use crate::sim::{Seat, SubjectId};

/// The shortest time between two lines of one guest's chat, and between two lobbies sent.
const CHAT_GAP: Duration = Duration::from_millis(300);
const LOBBY_GAP: Duration = Duration::from_millis(100);
const PING_GAP: Duration = Duration::from_secs(2);
/// A guest who has been silent for this long gives way to itself, coming back.
const GONE_QUIET: Duration = Duration::from_millis(700);

impl Host {
    pub(super) fn players(&self) -> impl Iterator<Item = &Attendee> {
        self.attendees.iter().filter(|attendee| !attendee.member.watching)
    }

    pub(super) fn peers(&self) -> Vec<PeerId> {
        self.attendees
            .iter()
            .filter_map(|it| if let Place::Remote(peer) = it.place { Some(peer) } else { None })
            .collect()
    }

    pub(super) fn find(&self, peer: PeerId) -> Option<usize> {
        self.attendees.iter().position(|attendee| attendee.place == Place::Remote(peer))
    }

    /// Two who ask for one name are told apart by a number.
    pub(super) fn add(&mut self, seat: Seat, identity: Identity, place: Place, watching: bool) {
        let asked = &identity.name;
        let numbered =
            (1..).map(|number| if number == 1 { asked.clone() } else { format!("{asked} {number}") });
        let name = numbered
            .into_iter()
            .find(|name| self.attendees.iter().all(|it| it.member.seat.name != *name))
            .unwrap_or_default();
        let address = if let Place::Remote(peer) = place { self.server.address(peer) } else { None };
        log::info!("{name} joins{}", address.map(|address| format!(" from {address}")).unwrap_or_default());
        let shown = |seat: &Seat| seat.color.unwrap_or(self.hosting.level.catalog.orb(&seat.orb).color.0);
        let is_free = |color: &[u8; 3]| self.players().all(|player| shown(&player.member.seat) != *color);
        let color = seat
            .color
            .or(std::iter::once(shown(&seat)).chain(self.hosting.colors.iter().copied()).find(is_free));
        let seat = Seat { name: name.clone(), orb: tidy(&seat.orb, 40), color };
        let member =
            Member { seat, ready: address.is_none(), watching, loading: false, ping: address.map(|_| 0) };

        self.attendees.push(Attendee { member, identity, place, orb: None, round: 0, last_said: None });
        self.tell(Line::Joined(name));
    }

    pub(super) fn leave(&mut self, index: usize, why: Parting) {
        let Attendee { member, place, orb, .. } = self.attendees.remove(index);
        if let Some(round) = &mut self.round {
            orb.into_iter().for_each(|orb| round.unseat(orb));
            if let Place::Remote(peer) = place {
                round.relay.forget(peer);
            }
        }
        let how = match why {
            Parting::Left => "leaves",
            Parting::Removed => "is removed",
            Parting::Full => "gives way",
            _ => "drops out",
        };
        log::info!("{} {how}", member.seat.name);
        self.tell(Line::Left(member.seat.name));
    }

    /// As `leave`, for a guest whose link is lost. The seat is held.
    pub(super) fn drop_out(&mut self, index: usize, now: Instant) {
        let orb = self.attendees[index].orb;
        self.leave(index, Parting::Silent);
        if let (Some(round), Some(orb)) = (&mut self.round, orb) {
            round.hold(orb, now);
        }
    }

    fn tell(&mut self, line: Line) {
        self.peers().into_iter().for_each(|peer| self.server.send(peer, &Down::Line(line.clone())));
        self.chat.push(line);
    }

    pub(super) fn speak(&mut self, name: String, text: &str) {
        let text = tidy(text, MOST_CHAT);
        if !text.is_empty() {
            log::info!("{name} says: {text}");
            self.tell(Line::Said(name, text));
        }
    }

    pub(super) fn send_level(&mut self, peer: PeerId) {
        self.find(peer).into_iter().for_each(|index| self.attendees[index].member.loading = true);
        self.server.send(peer, &Down::Level(self.level_number, self.hosting.level.bundle(Audience::Anyone)));
    }

    pub(super) fn welcome(
        &mut self,
        Caller { peer, seat, identity, watching, ready, .. }: Caller,
        now: Instant,
    ) {
        let is_earlier_self = |attendee: &Attendee| {
            let Place::Remote(other) = attendee.place else { return None };
            let crashed = !attendee.member.loading
                && self.server.silence(other, now).is_none_or(|silence| silence > GONE_QUIET);
            (attendee.identity == identity || (crashed && attendee.identity.is_namesake(&identity)))
                .then_some(other)
        };
        if let Some((index, other)) =
            self.attendees.iter().enumerate().find_map(|(index, it)| Some((index, is_earlier_self(it)?)))
        {
            self.server.dismiss(other, Parting::Silent);
            self.drop_out(index, now);
        }
        let full = self.players().count() >= SubjectId::MOST_SEATS;
        let crowded =
            full || self.round.as_ref().is_some_and(|round| round.running && !round.has_room_for(&identity));
        match self.attendees.iter().rposition(|attendee| attendee.place == Place::Bot) {
            Some(bot) if crowded && !watching => self.leave(bot, Parting::Full),
            None if full && !watching => return self.server.dismiss(peer, Parting::Full),
            _ => {}
        }
        self.add(seat, identity, Place::Remote(peer), watching);
        self.attendees
            .last_mut()
            .into_iter()
            .for_each(|it| (it.member.ready, it.member.loading) = (ready, true));
        self.server.send(peer, &Down::Lobby(self.describe(Some(self.attendees.len() - 1))));
        self.send_level(peer);
    }

    /// A namesake from the same machine may be this guest's own crashed self, which takes a moment to tell.
    fn hear_caller(&mut self, peer: PeerId, message: Up, now: Instant) {
        match (message, self.callers.iter_mut().find(|caller| caller.peer == peer), self.server.address(peer))
        {
            (Up::Ready(ready), Some(caller), _) => caller.ready = ready,
            (_, Some(_), _) => {}
            (Up::Hello { seat, token, watching }, None, Some(address)) => {
                let identity = Identity::of(&seat, Some(address.ip()), token);
                let doubt = self.attendees.iter().any(|attendee| attendee.identity.is_namesake(&identity));
                let due = now + if doubt { GONE_QUIET + LOBBY_GAP } else { Duration::ZERO };
                self.callers.push(Caller { peer, seat, identity, watching, ready: false, due });
            }
            _ => self.server.dismiss(peer, Parting::Garbled),
        }
    }

    pub(super) fn hear(&mut self, peer: PeerId, message: Up, now: Instant) {
        let Some(attendee) = self.find(peer).map(|index| &mut self.attendees[index]) else {
            return self.hear_caller(peer, message, now);
        };
        match message {
            Up::Loaded(number) => attendee.member.loading &= number != self.level_number,
            Up::Ready(ready) => attendee.member.ready = ready,
            Up::Say(text) if attendee.last_said.is_none_or(|last| now - last >= CHAT_GAP) => {
                attendee.last_said = Some(now);
                let name = attendee.member.seat.name.clone();
                self.speak(name, &text);
            }
            Up::Strides(number, strides) => {
                let round = self.round.as_mut().filter(|round| round.number == number);
                if round.is_some_and(|round| !round.relay.hear(peer, &strides)) {
                    self.server.dismiss(peer, Parting::Garbled);
                }
            }
            Up::Say(_) | Up::Hello { .. } => {}
        }
    }

    fn describe(&self, you: Option<usize>) -> Lobby {
        let members = self.attendees.iter().map(|attendee| attendee.member.clone()).collect();
        Lobby {
            level: tidy(&self.hosting.level.heading.title, 40),
            mode: self.hosting.mode,
            members,
            you: you.map(|it| it as u8),
        }
    }

    pub(super) fn share_lobby(&mut self, now: Instant) {
        let due = |told: Option<Instant>, gap| told.is_none_or(|told| now - told >= gap);
        let lobby = self.describe(self.attendees.iter().position(|it| matches!(it.place, Place::Own(_))));
        if lobby != self.lobby && due(self.told[0], LOBBY_GAP) {
            (self.lobby, self.told[0]) = (lobby, Some(now));
            self.peers()
                .into_iter()
                .for_each(|peer| self.server.send(peer, &Down::Lobby(self.describe(self.find(peer)))));
        } else if lobby == self.lobby && due(self.told[1], PING_GAP) {
            self.told[1] = Some(now);
            for (attendee, shown) in self.attendees.iter_mut().zip(&mut self.lobby.members) {
                let Place::Remote(peer) = attendee.place else { continue };
                shown.ping = self.server.round_trip(peer).map(|time| time.as_millis() as u16);
                attendee.member.ping = shown.ping;
            }
            let pings =
                Down::Pings(self.lobby.members.iter().map(|member| member.ping.unwrap_or(0)).collect());
            self.peers().into_iter().for_each(|peer| self.server.send(peer, &pings));
        }
    }
}
