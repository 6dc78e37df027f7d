//! Everything that acts is a subject. One machine holds its master, which decides; the others hold shadows, which follow.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specs::prelude::*;
use specs::{Component, NullStorage};

/// The same on every machine and in every replay.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[storage(VecStorage)]
pub struct SubjectId(pub u16);

impl SubjectId {
    /// Masters the world and settles claims.
    pub const HOST: Self = Self(0);
    /// The sender of commands: keys, or the bot.
    pub const CONTROLS: Self = Self(1);
    pub const MOST_SEATS: usize = 16;
    const FIRST_SEAT: usize = 2;

    pub fn seat(index: usize) -> Self {
        Self((Self::FIRST_SEAT + index) as u16)
    }

    /// The place of a seat among the seats.
    pub fn seat_index(self) -> usize {
        usize::from(self.0).saturating_sub(Self::FIRST_SEAT)
    }

    pub fn is_seat(self) -> bool {
        (Self::seat(0)..Self::creature(0)).contains(&self)
    }

    /// A monster or anything else that the level brings.
    pub fn creature(index: usize) -> Self {
        Self::seat(Self::MOST_SEATS + index)
    }
}

#[derive(Component, Default)]
#[storage(NullStorage)]
pub struct Master;

#[derive(Component, Default)]
#[storage(NullStorage)]
pub struct Shadow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Master,
    Shadow,
}

/// This machine's entity for each subject.
#[derive(Default)]
pub struct Directory(BTreeMap<SubjectId, Entity>);

impl Directory {
    pub fn entity(&self, id: SubjectId) -> Option<Entity> {
        self.0.get(&id).copied()
    }

    /// For a subject that comes, or goes, while a match runs.
    pub fn enter(&mut self, id: SubjectId, entity: Option<Entity>) {
        self.0.remove(&id);
        self.0.extend(entity.map(|entity| (id, entity)));
    }

    /// In order of id.
    pub fn creatures(&self) -> impl Iterator<Item = (SubjectId, Entity)> {
        self.0.range(SubjectId::creature(0)..).map(|(&id, &entity)| (id, entity))
    }
}

/// Adds a subject, with the components that `dress` gives it.
pub fn spawn(
    world: &mut World,
    id: SubjectId,
    role: Role,
    dress: impl FnOnce(EntityBuilder) -> EntityBuilder,
) {
    let subject = dress(world.create_entity().with(id));
    let entity = match role {
        Role::Master => subject.with(Master).build(),
        Role::Shadow => subject.with(Shadow).build(),
    };
    world.write_resource::<Directory>().0.insert(id, entity);
}

/// Gives a subject another role on this machine. A master gets a fresh `mind`, and a shadow has none.
pub fn recast<M: Component>(
    world: &World,
    entity: Entity,
    role: Role,
    mind: impl FnOnce() -> M,
) -> Option<()> {
    let (mut masters, mut shadows) = (world.write_storage::<Master>(), world.write_storage::<Shadow>());
    let mut minds = world.write_storage::<M>();
    _ = (masters.remove(entity), shadows.remove(entity), minds.remove(entity));
    match role {
        Role::Master => masters.insert(entity, Master).and(minds.insert(entity, mind())).map(drop),
        Role::Shadow => shadows.insert(entity, Shadow).map(drop),
    }
    .ok()
}

/// Whether this machine holds a subject's master, if there is such a subject.
pub fn role(world: &World, id: SubjectId) -> Option<Role> {
    let is_master = world.read_storage::<Master>().contains(world.fetch::<Directory>().entity(id)?);
    Some(if is_master { Role::Master } else { Role::Shadow })
}

/// Gives a subject a copy of what another has in another world.
pub fn inherit<C: Component + Clone>(
    world: &World,
    heir: SubjectId,
    old: &World,
    id: SubjectId,
) -> Option<()> {
    let own = old.read_storage::<C>().get(old.fetch::<Directory>().entity(id)?)?.clone();
    world.write_storage().insert(world.fetch::<Directory>().entity(heir)?, own).ok().map(drop)
}
