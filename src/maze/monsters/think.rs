//! At the centre of each cell a monster makes up its mind: flee, hunt or roam, and which way.

use specs::prelude::*;

use super::mind::{Mind, Route, Rumour};
use super::sight::{Trail, nearest};
use super::strategy::{FORESIGHT, Planner};
use crate::content::{MonsterKind, Strategy};
use crate::maze::{Call, Labyrinth, Message, Monster, Mood, Motion, Mover, Path, Player, Post, Probe};
use crate::sim::{Group, Master, Random, SubjectId, Tick};
use crate::world::{Direction, Search};

/// A monster with nowhere to go thinks again after this many ticks.
const PATIENCE: u32 = 12;
/// However short its sight, a roaming monster plans this many steps ahead.
const LEAST_RANGE: u32 = 8;
/// The longest way that a monster goes for a rumour, in steps.
const FURTHEST_ERRAND: u32 = 64;

/// Holds only scratch space; no decision depends on what is left in it.
#[derive(Default)]
pub struct Think {
    trails: Vec<Trail>,
    search: Search,
    other: Search,
}

#[derive(SystemData)]
pub struct ThinkData<'a> {
    now: ReadExpect<'a, Tick>,
    labyrinth: ReadExpect<'a, Labyrinth>,
    random: WriteExpect<'a, Random>,
    post: WriteExpect<'a, Post>,
    ids: ReadStorage<'a, SubjectId>,
    masters: ReadStorage<'a, Master>,
    players: ReadStorage<'a, Player>,
    motions: ReadStorage<'a, Motion>,
    monsters: WriteStorage<'a, Monster>,
    minds: WriteStorage<'a, Mind>,
    probe: Write<'a, Probe>,
}

impl<'a> System<'a> for Think {
    type SystemData = ThinkData<'a>;

    fn run(&mut self, mut data: ThinkData) {
        let (now, labyrinth, level) = (*data.now, &*data.labyrinth, &data.labyrinth.level);
        let mut trails_fresh = false;
        for (&id, _, monster, mind, motion) in
            (&data.ids, &data.masters, &mut data.monsters, &mut data.minds, &data.motions).join()
        {
            let here = labyrinth.node(motion.cell);
            let arriving = monster.path.is_at_fork(motion);
            let waiting = motion.speed == 0 && (now.0 + u32::from(id.0)).is_multiple_of(PATIENCE);
            if !monster.is_free(now) || now < mind.wake || !(arriving || waiting) {
                continue;
            }
            if !std::mem::replace(&mut trails_fresh, true) {
                let sights =
                    level.monsters.iter().map(|it| sight(&it.kind, it.kind.search_radius, labyrinth, now));
                let sight = sights
                    .chain(level.monsters.iter().map(|it| it.kind.search_radius.into()))
                    .max()
                    .unwrap_or(0);
                let radius = sight.max(u32::from(level.tuning().flee_radius) + FORESIGHT);
                let orbs = || (&data.players, &data.motions).join().filter(|it| it.0.is_alive());
                self.trails.resize_with(orbs().count(), Trail::default);
                for (trail, (player, motion)) in self.trails.iter_mut().zip(orbs()) {
                    trail.update(player, motion, labyrinth, radius, now);
                }
            }
            let kind = &level.monsters[usize::from(monster.index)].kind;
            self.search.clear();
            let planner = Planner { labyrinth, here, search: &mut self.search, other: &mut self.other };
            let mut thought =
                Thought { id, kind, heading: motion.heading, mind, now, planner, calls: Vec::new() };
            let mood = thought.decide(monster.mood, &self.trails, &mut data.random.0);
            // Who sees an orb goes by the search from that orb.
            let sight = thought.sight();
            let trail = nearest(&self.trails, here, sight, |it| it.noticeable)
                .filter(|_| mood == Mood::Hunting && thought.planner.search.reached().is_empty());
            let seen = trail
                .into_iter()
                .flat_map(|trail| trail.search.reached())
                .take_while(|at| at.distance <= sight);
            data.probe.note_search(id, thought.planner.search.reached().iter().chain(seen).map(|at| at.node));
            for call in thought.calls.into_iter().filter(|_| kind.talk_radius > 0) {
                data.probe.note_call(id, now, id, &call);
                data.post.send(
                    id,
                    Group::Monsters,
                    Message::Call { from: motion.cell, radius: kind.talk_radius, call },
                );
            }
            let path = Path::new(mind.route.0.iter().rev().map(|step| step.1));
            let way = mind.route.0.pop().map(|step| step.1);
            if mood != monster.mood || if arriving { way != monster.path.next() } else { way.is_some() } {
                (monster.mood, monster.path, mind.has_news) = (mood, path, true);
            }
        }
    }
}

/// One monster's one decision.
struct Thought<'a> {
    id: SubjectId,
    kind: &'a MonsterKind,
    heading: Direction,
    mind: &'a mut Mind,
    now: Tick,
    planner: Planner<'a>,
    calls: Vec<Call>,
}

impl Thought<'_> {
    /// Leaves a route in the mind, and returns the new mood.
    fn decide(&mut self, mood: Mood, trails: &[Trail], random: &mut fastrand::Rng) -> Mood {
        let (labyrinth, here, strategy) = (self.planner.labyrinth, self.planner.here, self.kind.strategy);
        let tuning = labyrinth.level.tuning();
        let walkable = |step: &(_, _)| labyrinth.graph(Mover::Monster).step(here, step.1) == Some(step.0);
        if !self.mind.route.0.last().is_some_and(walkable) {
            self.mind.route = Route::default();
        }
        if strategy == Strategy::Patroller {
            self.mind.visited.insert(here, self.now);
        }
        if let Some(trail) = nearest(trails, here, tuning.flee_radius.into(), |trail| trail.shielded) {
            (self.mind.route, self.mind.rumour) = (self.planner.flee(trail), None);
            return Mood::Fleeing;
        }

        self.mind.retreat = self.mind.retreat.filter(|retreat| self.now < retreat.until);
        if let Some(retreat) = &mut self.mind.retreat {
            if !std::mem::replace(&mut retreat.is_planned, true) {
                self.mind.route = self.planner.retreat(self.heading, FURTHEST_ERRAND);
            }
            if !self.mind.route.0.is_empty() {
                return Mood::Roaming;
            }
            self.mind.retreat = None;
        }

        let seen = nearest(trails, here, self.sight(), |trail| trail.noticeable);
        let seen = seen.filter(|_| strategy != Strategy::Wanderer);
        let forget = self.now.after(tuning.memory_seconds);
        let heard = self.mind.rumour.filter(|it| it.forget > self.now && it.cell != here && !self.in_lull());
        self.mind.rumour =
            seen.map(|trail| Rumour { cell: trail.cell, heading: trail.heading, forget }).or(heard);
        self.calls.extend(seen.map(|trail| Call::Sighted { cell: trail.cell, heading: trail.heading }));

        if !matches!(strategy, Strategy::Wanderer | Strategy::Scout)
            && let Some(route) = self.hunt(seen)
        {
            self.mind.route = route;
            return Mood::Hunting;
        }
        if self.mind.route.0.is_empty() || mood == Mood::Hunting {
            let range = u32::from(self.kind.search_radius).max(LEAST_RANGE);
            self.mind.route = match strategy {
                Strategy::Patroller => self.planner.patrol(range.max(FURTHEST_ERRAND), &self.mind.visited),
                _ => self.planner.wander(range, random),
            };
        }
        if seen.is_some() { Mood::Calling } else { Mood::Roaming }
    }

    fn hunt(&mut self, seen: Option<&Trail>) -> Option<Route> {
        let orb = self.mind.rumour.take()?;
        let cooperates = matches!(self.kind.strategy, Strategy::Pincer | Strategy::Ambusher);
        let direct = match seen {
            Some(trail) => self.planner.follow(trail),
            None if !cooperates && self.mind.route.0.first().is_some_and(|last| last.0 == orb.cell) => {
                std::mem::take(&mut self.mind.route)
            }
            None => self.planner.shortest(orb.cell, FURTHEST_ERRAND)?,
        };
        self.mind.rumour = Some(orb);
        let distance = direct.0.len() as u32;
        let route = match self.kind.strategy {
            _ if distance <= self.planner.labyrinth.level.tuning().pounce.into() => direct,
            Strategy::Pincer => {
                self.mind.partners.retain(|_, partner| partner.forget > self.now);
                let first =
                    self.mind.partners.iter().filter(|(id, it)| (it.distance, **id) < (distance, self.id));
                self.planner.pince(orb.cell, direct, &first.map(|it| it.1).collect::<Vec<_>>())
            }
            Strategy::Ambusher => self.planner.ambush(orb, direct, *self.kind.speed),
            _ => direct,
        };
        self.calls.push(Call::Route { distance, cells: route.0.iter().map(|step| step.0).collect() });
        Some(route)
    }

    /// Pressure comes in waves: between them, monsters notice only what is right before them.
    fn in_lull(&self) -> bool {
        let tuning = self.planner.labyrinth.level.tuning();
        let (hunt, lull) = (Tick::count(tuning.hunt_seconds), Tick::count(tuning.lull_seconds));
        self.now.0 % (hunt + lull).max(1) >= hunt
    }

    /// How many steps away it notices an orb now.
    fn sight(&self) -> u32 {
        let (labyrinth, radius) = (self.planner.labyrinth, self.kind.search_radius);
        let tuning = labyrinth.level.tuning();
        let radius = if self.in_lull() { radius.min(tuning.pounce) } else { radius };
        sight(self.kind, radius, labyrinth, self.now)
    }
}

/// What the dark makes of a monster's radius.
fn sight(kind: &MonsterKind, radius: u8, labyrinth: &Labyrinth, now: Tick) -> u32 {
    let in_the_dark = kind.dark_sight.unwrap_or(labyrinth.level.tuning().dark_sight);
    (f32::from(radius) * if labyrinth.is_dark(now) { *in_the_dark } else { 1.0 }) as u32
}
