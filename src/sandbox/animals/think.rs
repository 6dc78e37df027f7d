//! What each animal does next: it flees, sleeps, eats, hunts, breeds or roams, in that order.

use rayon::prelude::*;
use specs::prelude::*;

use super::habitat::{Habitat, Wish};
use super::{Stage, bear, habitat, random, ticks};
use crate::content::{Age, Creature, Doing, Species, Walk};
use crate::sandbox::board::Board;
use crate::sandbox::job::Job;
use crate::sandbox::{BEAT, End, Event, Message, Post};
use crate::sim::{SubjectId, Tick};
use crate::world::Pos;

/// In seconds: how long a meal takes, and the longest pause between two strolls.
const CHEWING: f32 = 1.2;
const IDLING: f32 = 4.0;
/// A hunter looks again where its prey is after this many ticks.
const GLANCE: Age = 3 * BEAT;
/// Asleep, an animal uses up only one in this many ticks of its food.
const THRIFT: Age = 5;

/// The ways that are being found.
#[derive(Default)]
pub struct Errands(Job<Vec<(SubjectId, Walk)>>);

impl Errands {
    /// Hands each animal the way that it has asked for. Doing so early changes nothing.
    pub fn deliver(&mut self, board: &mut Board) {
        for (animal, walk) in self.0.result().take().unwrap_or_default() {
            board.needs(animal).into_iter().for_each(|needs| needs.plan = Some(walk.clone()));
        }
    }
}

pub struct Think;

impl<'a> System<'a> for Think {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, Write<'a, Errands>);

    fn run(&mut self, (mut board, mut post, mut errands): Self::SystemData) {
        if !board.is_host() || !board.globe.is_beat() {
            return;
        }
        errands.deliver(&mut board);
        let (level, age) = (board.globe.level.clone(), board.globe.land.ledger.age);
        let mut crowd = vec![Vec::new(); level.nature.species.len()];
        for (id, Creature { species, walk, .. }) in board.creatures() {
            crowd[usize::from(*species)].push(Sighting {
                id,
                cell: Stage::of(walk, age).cell(),
                doing: walk.doing,
            });
        }
        let mut ranks = crowd.clone();
        ranks.iter_mut().for_each(|all| all.sort_unstable_by_key(|it| it.cell.x));
        let mut day = Day { board: &mut board, post: &mut post, crowd: &ranks, age };
        day.welcome();
        let everyone =
            (0..).zip(&crowd).flat_map(|(species, all)| all.iter().map(move |it| (species, it.id)));
        let ask = |(species, id): (u16, SubjectId)| {
            let wish = day.live(id, &level.nature.species[usize::from(species)])?;
            let from = Stage::of(&day.board.creature(id)?.walk, age + BEAT).cell();
            Some((id, species, from, wish, random(&day.board.globe, id.0.into()).u64(..)))
        };
        let asked: Vec<_> = everyone.filter_map(ask).collect();
        if !asked.is_empty() {
            let grid = board.globe.land.grid.clone();
            let plan = move |(id, species, from, wish, seed): (_, u16, _, _, _)| {
                (
                    id,
                    Habitat { grid: &grid, species: &level.nature.species[usize::from(species)] }
                        .plan(from, wish, seed),
                )
            };
            errands.0 = Job::start(move || asked.into_par_iter().with_min_len(8).map(plan).collect());
        }
    }
}

#[derive(Clone, Copy)]
struct Sighting {
    id: SubjectId,
    cell: Pos,
    doing: Doing,
}

struct Day<'a, 'w> {
    board: &'a mut Board<'w>,
    post: &'a mut Post,
    /// By species, as the beat began, from west to east.
    crowd: &'a [Vec<Sighting>],
    age: Age,
}

impl Day<'_, '_> {
    fn nearest(
        &self,
        species: impl Iterator<Item = u16>,
        to: Pos,
        within: f32,
        counts: impl Fn(&Sighting) -> bool,
    ) -> Option<Sighting> {
        let abreast = |(place, species): (usize, u16)| {
            let all = &self.crowd[usize::from(species)];
            let later = &all[all.partition_point(|it| ((to.x - it.cell.x) as f32) > within)..];
            later
                .iter()
                .take_while(move |it| (it.cell.x - to.x) as f32 <= within)
                .map(move |it| ((it.cell - to).dot(&(it.cell - to)), place, it))
        };
        let near =
            species.enumerate().flat_map(abreast).filter(|it| it.0 as f32 <= within * within && counts(it.2));
        near.min_by_key(|it| (it.0, it.1, it.2.id)).map(|it| *it.2)
    }

    /// A pair comes where a rule calls for it, unless one of their kind is in sight of the place. One pair of a kind a beat.
    fn welcome(&mut self) {
        let mut come = Vec::new();
        for (cell, species) in self.board.globe.land.ledger.arrivals.clone() {
            let sight = habitat(&self.board.globe, species)
                .filter(|_| !come.contains(&species))
                .map(|it| *it.species.kind.sight);
            if sight.is_some_and(|sight| self.nearest([species].into_iter(), cell, sight, |_| true).is_none())
            {
                (0..2).for_each(|_| _ = bear(self.board, self.post, species, cell, false));
                come.push(species);
            }
        }
    }

    fn set_out(&mut self, id: SubjectId, walk: Walk, species: &Species) -> Option<()> {
        let haste = if matches!(walk.doing, Doing::Fleeing | Doing::Hunting) {
            *self.board.globe.level.tuning().flight
        } else {
            1.0
        };
        let walk = Walk {
            began: self.age,
            ticks: (Tick::PER_SECOND as f32 / (*species.kind.speed * haste)) as u8,
            ..walk
        };
        self.board.creature_mut(id)?.walk.clone_from(&walk);
        self.post.send(id, id, Message::Walking(walk));
        Some(())
    }

    fn die(&mut self, animal: SubjectId, end: End) -> Option<Wish> {
        self.board.decree(self.post, Event::Gone { animal, end });
        None
    }

    /// One beat of an animal's life, which may end in a wish for a way.
    fn live(&mut self, id: SubjectId, species: &Species) -> Option<Wish> {
        let (age, needs) = (self.age, self.board.needs(id)?);
        let (plan, end) = (
            needs.plan.take(),
            [(needs.starves, End::Starved), (needs.dies, End::Old)].into_iter().find(|it| it.0 <= age),
        );
        if let Some((_, end)) = end {
            return self.die(id, end);
        }
        let Creature { species: own, ref walk, .. } = *self.board.creature(id)?;
        let (stage, doing, began) = (Stage::of(walk, age), walk.doing, walk.began);
        let (here, habitat) = (stage.cell(), habitat(&self.board.globe, own)?);
        if !habitat.fits(stage.to) {
            // The world has changed under it or in its way.
            let Some(to) = habitat.refuge(here) else { return self.die(id, End::Stranded) };
            let steps =
                Some((to - here).map(|it| it as i8).into()).filter(|_| to != here).into_iter().collect();
            return self.set_out(id, Walk { from: here, steps, ..Walk::default() }, species).and(None);
        } else if let Some(plan) = plan.filter(|plan| (plan.from - here).abs().max() <= 2) {
            return self.set_out(id, plan, species).and(None);
        } else if doing == Doing::Sleeping && self.board.globe.is_night() {
            return self
                .board
                .needs(id)
                .map(|needs| needs.starves = needs.starves.saturating_add(BEAT - BEAT / THRIFT))
                .and(None);
        }
        let level = self.board.globe.level.clone();
        let hunters = (0..).zip(&level.nature.species).filter(|it| it.1.hunts.contains(&own)).map(|it| it.0);
        let danger = self.nearest(hunters, here, *level.tuning().alarm, |it| it.doing == Doing::Hunting);
        match danger {
            _ if doing == Doing::Fleeing && !stage.is_over() => None,
            Some(danger) if doing != Doing::Fleeing => Some(Wish::Flee(danger.cell)),
            _ if doing == Doing::Hunting && self.pounce(id, species, here).is_some() => None,
            _ if stage.is_over() || (doing == Doing::Hunting && age >= began.saturating_add(GLANCE)) => {
                self.decide(id, own, species, here, doing)
            }
            _ => None,
        }
    }

    fn pounce(&mut self, id: SubjectId, species: &Species, here: Pos) -> Option<()> {
        let prey = self.nearest(species.hunts.iter().copied(), here, 1.5, |it| {
            it.doing != Doing::Sleeping && it.id != id
        })?;
        self.board.decree(self.post, Event::Gone { animal: prey.id, end: End::Eaten })?;
        self.feed(id, species)?;
        self.set_out(id, Walk { from: here, doing: Doing::Foraging, ..Walk::default() }, species)
    }

    fn feed(&mut self, id: SubjectId, species: &Species) -> Option<()> {
        let (age, needs) = (self.age, self.board.needs(id)?);
        needs.starves = needs
            .starves
            .saturating_add(ticks(*species.kind.meal))
            .min(age.saturating_add(ticks(*species.kind.stomach)));
        needs.rests = age.saturating_add(ticks(CHEWING));
        Some(())
    }

    fn decide(&mut self, id: SubjectId, own: u16, species: &Species, here: Pos, done: Doing) -> Option<Wish> {
        let (level, age, kind) = (self.board.globe.level.clone(), self.age, &species.kind);
        let (tuning, needs) =
            (level.tuning(), self.board.needs(id).filter(|needs| needs.rests <= age)?.clone());
        let fullness = (needs.starves - age) as f32 / ticks(*kind.stomach) as f32;
        let has_mate = || self.nearest([own].into_iter(), here, *kind.sight, |it| it.id != id).is_some();
        if self.board.globe.is_night() {
            return Some(Wish::Home(needs.home));
        } else if fullness < *tuning.hungry {
            if let Some(&left) = species.eats.get(&self.board.globe.get(here)) {
                self.board.decree(self.post, Event::Blocks { by: id, cells: vec![(here, left)] });
                // It makes its home where it finds its food.
                self.board.needs(id)?.home = here;
                return self.feed(id, species).and(None);
            }
            let prey = self.nearest(species.hunts.iter().copied(), here, *kind.sight, |it| {
                it.doing != Doing::Sleeping && it.id != id
            });
            return Some(prey.map_or(Wish::Food, |prey| Wish::Chase(prey.cell)));
        } else if fullness >= *tuning.thriving
            && needs.breeds.max(self.board.creature(id)?.adult) <= age
            && has_mate()
        {
            (0..*kind.litter as u8).for_each(|_| _ = bear(self.board, self.post, own, here, true));
            let needs = self.board.needs(id)?;
            (needs.breeds, needs.starves) = (
                age.saturating_add(ticks(*kind.breeding)),
                needs.starves - ticks(*kind.stomach * *tuning.birth_cost).min(needs.starves),
            );
        }
        let pause =
            ticks(random(&self.board.globe, id.0.into()).f32() * IDLING) * Age::from(done == Doing::Roaming);
        self.board.needs(id)?.rests = age.saturating_add(pause + ticks(1.5));
        Some(Wish::Roam)
    }
}
