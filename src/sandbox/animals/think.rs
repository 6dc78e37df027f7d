//! What each animal does next: it flees, sleeps, eats, hunts, breeds or roams, in that order.

use specs::prelude::*;

use super::crowd::{Among, Crowd};
use super::errands::{Errands, Request};
use super::habitat::Wish;
use super::kd_tree::{Query, Sighting};
use super::population::Population;
use super::{Stage, birth, habitat, random, ticks};
use crate::content::{Age, Creature, Doing, Species, Walk};
use crate::sandbox::board::Board;
use crate::sandbox::{BEAT, End, Event, Message, Post};
use crate::sim::{SubjectId, Tick};
use crate::world::Pos;

/// In seconds: how long a meal takes, and the longest pause between two strolls.
const CHEWING: f32 = 1.2;
const IDLING: f32 = 4.0;
/// A hunter looks again where its prey is after this many ticks.
const GLANCE: Age = 3 * BEAT;
/// In blocks: how near a hunter must come to catch its prey.
const POUNCE: f32 = 1.5;
/// Asleep, an animal uses up only one in this many ticks of its food.
const THRIFT: Age = 5;

pub struct Think;

impl<'a> System<'a> for Think {
    type SystemData = (Board<'a>, WriteExpect<'a, Post>, Write<'a, Errands>);

    fn run(&mut self, (mut board, mut post, mut errands): Self::SystemData) {
        if !board.is_host() || !board.globe.is_beat() {
            return;
        }
        errands.deliver(&mut board);
        let level = board.globe.level.clone();
        let crowd = Crowd::of(&board);
        let mut day = Day {
            age: board.globe.land.ledger.age,
            population: Population::of(&board),
            crowd: &crowd,
            board: &mut board,
            post: &mut post,
        };
        day.welcome();
        let mut requests = Vec::new();
        for (own, species) in (0..).zip(&level.nature.species) {
            let hunters = hunters_of(own, &level.nature.species);
            for animal in crowd.members(own) {
                if let Some(wish) = day.live(animal, species, &hunters) {
                    requests.extend(day.request(animal, wish));
                }
            }
        }
        errands.start(requests, &board.globe);
    }
}

fn hunters_of(prey: u16, all: &[Species]) -> Vec<u16> {
    (0..).zip(all).filter(|(_, species)| species.hunts.contains(&prey)).map(|(hunter, _)| hunter).collect()
}

struct Day<'a, 'w> {
    board: &'a mut Board<'w>,
    post: &'a mut Post,
    /// As the beat began.
    crowd: &'a Crowd,
    /// As it is now.
    population: Population,
    age: Age,
}

impl Day<'_, '_> {
    /// The way begins where the animal will be at the next beat.
    fn request(&self, animal: SubjectId, wish: Wish) -> Option<Request> {
        let creature = self.board.creature(animal)?;
        Some(Request {
            animal,
            species: creature.species,
            from: Stage::of(&creature.walk, self.age + BEAT).cell(),
            wish,
            seed: random(&self.board.globe, animal.0.into()).u64(..),
        })
    }

    fn nearest_prey(
        &self,
        hunter: SubjectId,
        species: &Species,
        centre: Pos,
        radius: f32,
    ) -> Option<Sighting> {
        self.crowd.nearest(&species.hunts, Among::Awake, Query { centre, radius, except: Some(hunter) })
    }

    /// A pair comes where a rule calls for it, unless one of their kind is in sight of the place. One pair of a kind a beat.
    fn welcome(&mut self) {
        let mut come = Vec::new();
        for (cell, species) in self.board.globe.land.ledger.arrivals.clone() {
            let Some(habitat) = habitat(&self.board.globe, species) else { continue };
            let in_sight = Query { centre: cell, radius: *habitat.species.kind.sight, except: None };
            if !come.contains(&species) && self.crowd.nearest(&[species], Among::All, in_sight).is_none() {
                for _ in 0..2 {
                    self.bear(species, cell, false);
                }
                come.push(species);
            }
        }
    }

    fn bear(&mut self, species: u16, near: Pos, is_young: bool) {
        let Some((animal, event, needs)) = birth(self.board, &self.population, species, near, is_young)
        else {
            return;
        };
        self.board.decree(self.post, event);
        if let Some(own) = self.board.needs(animal) {
            *own = needs;
            self.population.add(animal);
        }
    }

    /// Says whether the animal was still there.
    fn remove(&mut self, animal: SubjectId, end: End) -> bool {
        let was_there = self.board.decree(self.post, Event::Gone { animal, end }).is_some();
        if was_there {
            self.population.remove(animal);
        }
        was_there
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
        self.remove(animal, end);
        None
    }

    /// One beat of an animal's life, which may end in a wish for a way.
    fn live(&mut self, id: SubjectId, species: &Species, hunters: &[u16]) -> Option<Wish> {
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
        let alarm = Query { centre: here, radius: *self.board.globe.level.tuning().alarm, except: None };
        let danger = self.crowd.nearest(hunters, Among::Hunting, alarm);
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
        let prey = self.nearest_prey(id, species, here, POUNCE)?;
        if !self.remove(prey.id, End::Eaten) {
            return None;
        }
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
        let in_sight = Query { centre: here, radius: *kind.sight, except: Some(id) };
        let has_mate = || self.crowd.nearest(&[own], Among::All, in_sight).is_some();
        if self.board.globe.is_night() {
            return Some(Wish::Home(needs.home));
        } else if fullness < *tuning.hungry {
            if let Some(&left) = species.eats.get(&self.board.globe.get(here)) {
                self.board.decree(self.post, Event::Blocks { by: id, cells: vec![(here, left)] });
                // It makes its home where it finds its food.
                self.board.needs(id)?.home = here;
                return self.feed(id, species).and(None);
            }
            let prey = self.nearest_prey(id, species, here, *kind.sight);
            return Some(prey.map_or(Wish::Food, |prey| Wish::Chase(prey.cell)));
        } else if fullness >= *tuning.thriving
            && needs.breeds.max(self.board.creature(id)?.adult) <= age
            && !self.population.is_full()
            && has_mate()
        {
            for _ in 0..*kind.litter as u8 {
                self.bear(own, here, true);
            }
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
