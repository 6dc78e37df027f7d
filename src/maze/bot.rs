//! The computer as a player. It sees what a player's map could show, and gives the same commands.

use specs::prelude::*;

use super::{Command, Labyrinth, Monster, Motion, Move, Mover, Player};
use crate::content::{Effect, Item, Reach, Status};
use crate::sim::{Directory, SubjectId, Tick};
use crate::world::{Direction, Flow, Node, Reached, Search, Visit};

/// It minds monsters, and plans around them, this many steps far.
const HORIZON: u32 = 24;
/// It wants to be in a cell this many seconds before any monster could be.
const MARGIN: f32 = 0.34;
/// A pellet is worth going for if it can run this many steps further afterwards.
const ESCAPE: u32 = 8;
/// With a monster this many steps away, it runs and reaches for its items.
const ALARM: u32 = 4;
/// It thinks in every new cell, and otherwise after this many ticks.
const PATIENCE: u32 = 6;
/// After this many ticks without a pellet, it minds only the monsters right beside it.
const STALLED: u32 = 30 * Tick::PER_SECOND;

#[derive(SystemData)]
struct Sight<'a> {
    now: ReadExpect<'a, Tick>,
    labyrinth: ReadExpect<'a, Labyrinth>,
    directory: ReadExpect<'a, Directory>,
    players: ReadStorage<'a, Player>,
    monsters: ReadStorage<'a, Monster>,
    motions: ReadStorage<'a, Motion>,
}

#[derive(Default)]
pub struct Bot {
    pressed: Option<Direction>,
    running: bool,
    thought: Option<(Node, Tick)>,
    /// The pellets left, and since when.
    progress: (u32, Tick),
    /// From the monsters, and from the orb.
    danger: Search,
    own: Search,
}

impl Bot {
    /// The commands for the next tick.
    pub fn play(&mut self, world: &World, orb: SubjectId) -> Vec<Command> {
        let sight: Sight = world.system_data();
        let entity = sight.directory.entity(orb);
        let Some((player, motion)) =
            entity.and_then(|it| Some((sight.players.get(it)?, sight.motions.get(it)?)))
        else {
            return Vec::new();
        };
        let here = sight.labyrinth.node(motion.cell);
        if self.thought.is_some_and(|(node, tick)| node == here && *sight.now < tick.plus(PATIENCE)) {
            return Vec::new();
        }
        self.thought = Some((here, *sight.now));

        let way = if player.chaser { self.chase(&sight, here) } else { self.choose(&sight, player, here) };
        let shielded = player.has(Status::Shield, *sight.now);
        let threat = self.danger.get(here).filter(|at| at.distance <= ALARM && !shielded);
        let mut commands = Vec::new();
        if let Some(slot) =
            threat.and_then(|threat| weapon(&sight, player, threat.via == motion.facing.opposite()))
        {
            commands.extend([Command::Browse((slot as i32 - player.hand() as i32) as i8), Command::Use]);
        }
        if std::mem::replace(&mut self.running, threat.is_some()) != self.running {
            commands.push(Command::Run(self.running));
        }
        if way != self.pressed {
            commands.extend(self.pressed.map(|old| Command::Release(Move::Toward(old))));
            commands.extend(way.map(|new| Command::Press(Move::Toward(new))));
            self.pressed = way;
        }
        commands
    }

    /// As a monster, it makes for the orb, or away from it while the orb is shielded.
    fn chase(&mut self, sight: &Sight, here: Node) -> Option<Direction> {
        let (graph, node) = (sight.labyrinth.graph(Mover::Monster), |cell| sight.labyrinth.node(cell));
        let (orb, motion) =
            (&sight.players, &sight.motions).join().find(|it| it.0.is_alive() && !it.0.chaser)?;
        self.danger
            .run(graph, Flow::Inward, [node(motion.cell)], u32::MAX, |at, _| Visit::goal_if(at == here));
        let towards = self.danger.trace(here).next().map(|at| at.via);
        let away = || {
            Direction::ALL.into_iter().find(|&way| Some(way) != towards && graph.step(here, way).is_some())
        };
        if orb.has(Status::Shield, *sight.now) { away() } else { towards }
    }

    fn choose(&mut self, sight: &Sight, player: &Player, here: Node) -> Option<Direction> {
        let (labyrinth, level, now) = (&*sight.labyrinth, &sight.labyrinth.level, *sight.now);
        let soon = now.plus(Tick::PER_SECOND);
        if self.progress.0 != labyrinth.pellets_left() {
            self.progress = (labyrinth.pellets_left(), now);
        }
        // Caution that gets it nowhere wears off.
        let caution = if now < self.progress.1.plus(STALLED) { 2 * HORIZON } else { ALARM - 1 };
        let nearby =
            |motion: &Motion| (motion.cell - labyrinth.extent().pos(here)).abs().sum() <= caution as i32;
        let threats =
            || (&sight.monsters, &sight.motions).join().filter(|it| it.0.is_free(soon) && nearby(it.1));
        let fastest =
            threats().map(|it| *level.monsters[usize::from(it.0.index)].kind.speed).fold(0.1, f32::max)
                * *level.tuning().monster_pace;
        let chasers = || {
            (&sight.players, &sight.motions)
                .join()
                .filter(|it| it.0.chaser && it.0.is_alive() && nearby(it.1))
        };
        let fastest = chasers().next().map_or(fastest, |_| *level.tuning().chaser_speed);
        let sources = threats()
            .map(|it| it.1)
            .chain(chasers().map(|it| it.1))
            .map(|motion| labyrinth.node(motion.cell));
        self.danger.flood(labyrinth.graph(Mover::Monster), Flow::Outward, sources, HORIZON);

        // Seconds to spare in a cell that is so many steps away.
        let cover = player.seconds_of(Status::Shield, now).max(player.seconds_of(Status::Safe, now));
        let speed = *level.tuning().speed;
        let danger = &self.danger;
        let spare = |node, steps: u32| {
            let monster = danger.distance(node).map_or(f32::INFINITY, |distance| distance as f32 / fastest);
            monster.max(cover) - steps as f32 / speed - MARGIN
        };
        let graph = labyrinth.graph(Mover::Orb);
        let wanted = |node, steps| wanted(labyrinth, player, node, steps);
        if let Some(way) = door(labyrinth, player, here).filter(|_| spare(here, 2) > 0.0) {
            return Some(way);
        }

        let goal = if danger.get(here).is_none() {
            self.own.run(graph, Flow::Outward, [here], u32::MAX, |node, steps| {
                Visit::goal_if(wanted(node, steps))
            })
        } else {
            self.own.run(graph, Flow::Outward, [here], HORIZON, |node, steps| {
                Visit::enter_if(spare(node, steps) > 0.0)
            });
            let furthest = self.own.gather(|at| at.distance, u32::max);
            let options = || self.own.reached().iter().zip(furthest.iter().copied()).skip(1);
            let leads_on = |at: &Reached, furthest: u32| {
                furthest >= (at.distance + ESCAPE).min(HORIZON) || spare(at.node, at.distance + ESCAPE) > 0.0
            };
            let rescue = |at: &Reached| cover == 0.0 && shields(labyrinth, at.node);
            let near = options().find(|&(at, furthest)| {
                (wanted(at.node, at.distance) && leads_on(at, furthest)) || rescue(at)
            });
            let near = near.map(|it| it.0.node);
            // With nothing near that is safe to take, it heads for the rest by any first step that leaves it room.
            let roomy: Vec<Node> = options()
                .filter(|it| it.0.distance == 1 && it.1 >= HORIZON / 2)
                .map(|it| it.0.node)
                .collect();
            let refuge = options().map(|it| it.0).max_by(|a, b| {
                let merit = |at: &Reached| at.distance as f32 + spare(at.node, at.distance).min(2.0);
                merit(a).total_cmp(&merit(b))
            });
            let refuge = refuge.and_then(|at| self.own.trace(at.node).last()).map(|first| first.via);
            let far = || {
                let visit = |node, steps| match steps {
                    1 if !roomy.contains(&node) => Visit::Avoid,
                    _ if steps < HORIZON / 2 && spare(node, steps) <= 0.0 => Visit::Avoid,
                    _ => Visit::goal_if(steps >= HORIZON / 2 && wanted(node, steps)),
                };
                self.own.run(graph, Flow::Outward, [here], u32::MAX, visit)
            };
            let Some(goal) = near.or_else(far) else {
                let away = |way: &Direction| {
                    graph.step(here, *way).map(|to| danger.distance(to).unwrap_or(u32::MAX))
                };
                return refuge.or_else(|| Direction::ALL.into_iter().max_by_key(away));
            };
            Some(goal)
        };
        self.own.trace(goal?).last().map(|first| first.via)
    }
}

/// Whether the bot has business in a cell: something to pick up, or something beside it to open.
/// Only pellets and tools are worth a long way.
fn wanted(labyrinth: &Labyrinth, player: &Player, node: Node, steps: u32) -> bool {
    let item = labyrinth.item(labyrinth.extent().pos(node));
    let needed =
        |item: &Item| item.kind.pellet || item.kind.effects.iter().any(|it| matches!(it, Effect::Open(_)));
    item.is_some_and(|item| !item.kind.fixed && (steps <= ESCAPE || needed(item)))
        || door(labyrinth, player, node).is_some()
}

/// The way to a neighbouring cell that the orb has the tool for.
fn door(labyrinth: &Labyrinth, player: &Player, node: Node) -> Option<Direction> {
    let tools = || player.inventory.iter().map(|slot| &labyrinth.level.item(slot.item).kind);
    let cell = tools().next().map(|_| labyrinth.extent().pos(node))?;
    let opens = |way: &Direction| labyrinth.block(cell + way.vector()).kind.opens.as_ref();
    let way = Direction::ALL
        .into_iter()
        .find(|way| opens(way).is_some_and(|it| tools().any(|tool| tool.opens(&it.with))));
    way.filter(|_| labyrinth.pull(cell, Mover::Orb).is_none())
}

fn is_shield(effect: &Effect) -> bool {
    matches!(effect, Effect::Grant { status: Status::Shield, .. })
}

fn shields(labyrinth: &Labyrinth, node: Node) -> bool {
    labyrinth.item(labyrinth.extent().pos(node)).is_some_and(|item| item.kind.effects.iter().any(is_shield))
}

/// The inventory slot that would help against a monster close by.
fn weapon(sight: &Sight, player: &Player, ahead: bool) -> Option<usize> {
    let helps = |effect: &Effect| match effect {
        Effect::Stun { reach, .. } => ahead || *reach == Reach::Everywhere,
        other => is_shield(other),
    };
    player
        .inventory
        .iter()
        .position(|slot| sight.labyrinth.level.item(slot.item).kind.effects.iter().any(helps))
}
