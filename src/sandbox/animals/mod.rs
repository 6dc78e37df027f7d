//! Animals. Their masters decide once a beat, and the ways that they ask for are found on other threads by the next.

mod crowd;
mod errands;
mod habitat;
mod kd_tree;
mod population;
mod think;

use specs::{Component, DenseVecStorage};

pub use self::errands::Errands;
pub use self::habitat::Habitat;
use self::population::Population;
pub use self::think::Think;
use super::board::Board;
use super::{Event, Globe, Post};
use crate::content::{Age, AnimalKind, Creature, Needs, Walk};
use crate::sim::{SubjectId, Tick};
use crate::world::Pos;
use crate::world::rules::mix;

#[derive(Component, Clone, Debug)]
pub struct Animal(pub Creature);

#[derive(Component)]
pub struct Mind(pub Needs);

/// Where a walk has got to.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The same cell twice once it is over.
    pub from: Pos,
    pub to: Pos,
    /// How far from the one to the other, from 0 to 1.
    pub share: f32,
}

impl Stage {
    pub fn of(walk: &Walk, age: Age) -> Self {
        let (ticks, elapsed) = (Age::from(walk.ticks.max(1)), age.saturating_sub(walk.began));
        let (taken, mut from) = (
            (elapsed / ticks).min(walk.steps.len() as Age) as usize,
            walk.from.map(|it| it.clamp(-9999, 9999)),
        );
        let step = |&[x, y, z]: &[i8; 3]| Pos::new(x.into(), y.into(), z.into());
        walk.steps[..taken].iter().for_each(|it| from += step(it));
        Self {
            from,
            to: walk.steps.get(taken).map_or(from, |it| from + step(it)),
            share: (elapsed % ticks) as f32 / ticks as f32,
        }
    }

    /// The nearer of its cells.
    pub fn cell(self) -> Pos {
        if self.share < 0.5 { self.from } else { self.to }
    }

    pub fn is_over(self) -> bool {
        self.from == self.to
    }
}

fn ticks(seconds: f32) -> Age {
    (seconds * Tick::PER_SECOND as f32) as Age
}

fn habitat(globe: &Globe, species: u16) -> Option<Habitat<'_>> {
    Some(Habitat { grid: &globe.land.grid, species: globe.level.nature.species.get(usize::from(species))? })
}

/// Seeded by the world, its age and something else.
fn random(globe: &Globe, salt: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(mix(mix(globe.land.ledger.seed ^ salt) ^ globe.land.ledger.age))
}

/// What brings an animal into the world at or near a cell, and what it then needs. Only the young must grow up.
fn birth(
    board: &Board,
    population: &Population,
    species: u16,
    near: Pos,
    is_young: bool,
) -> Option<(SubjectId, Event, Needs)> {
    let (globe, age) = (&*board.globe, board.globe.land.ledger.age);
    let births = globe.land.ledger.births;
    let animal = population.next_id(births)?;
    let habitat = habitat(globe, species)?;
    let (home, kind, mut random): (_, &AnimalKind, _) =
        (habitat.refuge(near)?, &habitat.species.kind, random(globe, births.into()));
    let mut after = |seconds: f32| age.saturating_add(ticks(seconds * (0.7 + 0.6 * random.f32())));
    let adult = if is_young { after(*kind.youth) } else { age };
    let needs = Needs {
        home,
        starves: after(*kind.stomach * 0.6),
        dies: after(*kind.lifespan),
        breeds: after(*kind.breeding),
        rests: after(1.0),
        plan: None,
    };
    Some((
        animal,
        Event::Born {
            animal,
            creature: Creature { species, adult, walk: Walk { from: home, ..Walk::default() } },
        },
        needs,
    ))
}

/// Gives a new world the animals that its terrain names, the same on every machine.
pub fn stock(board: &mut Board) {
    let level = board.globe.level.clone();
    let mut population = Population::of(board);
    for (name, density) in level.terrain().iter().flat_map(|terrain| &terrain.animals) {
        let Some(species) = level.nature.species_id(name) else { continue };
        let (count, mut random) = (
            (**density * level.size.xz().product() as f32 / 1000.0).round() as usize,
            random(&board.globe, species.into()),
        );
        let place = |_| {
            let (habitat, [x, z]) = (
                habitat(&board.globe, species)?,
                [level.size.x, level.size.z].map(|side| random.i32(0..side)),
            );
            let ground = (0..level.size.y)
                .rev()
                .map(|y| Pos::new(x, y, z))
                .find(|&it| board.globe.block(board.globe.get(it)).kind.is_solid())?;
            Some(ground + Pos::y()).filter(|&cell| habitat.fits(cell))
        };
        for cell in (0..count * 30).filter_map(place).take(count).collect::<Vec<_>>() {
            let Some((animal, event, needs)) = birth(board, &population, species, cell, false) else {
                continue;
            };
            board.apply(&event);
            population.add(animal);
            if let Some(own) = board.needs(animal) {
                *own = needs;
            }
        }
    }
}

/// Puts an animal down at or near a cell, which becomes its home.
pub fn carry(board: &mut Board, post: &mut Post, animal: SubjectId, to: Pos) -> Option<()> {
    let home = habitat(&board.globe, board.creature(animal)?.species)?.refuge(to)?;
    board.needs(animal)?.home = home;
    board.decree(post, Event::Carried { animal, walk: Walk { from: home, ..Walk::default() } })
}
