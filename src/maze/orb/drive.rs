//! Moves each orb by its commands, and claims the cells that it enters and the items that it uses.

use specs::prelude::*;

use super::Pilot;
use crate::content::{ItemId, Status};
use crate::maze::{Claim, Command, Labyrinth, Message, Motion, Player, Post};
use crate::sim::{Beat, Group, Master, SubjectId, Tick};
use crate::world::Direction;

pub struct Drive;

impl<'a> System<'a> for Drive {
    type SystemData = (
        ReadExpect<'a, Beat>,
        ReadExpect<'a, Tick>,
        ReadExpect<'a, Labyrinth>,
        WriteExpect<'a, Post>,
        ReadStorage<'a, SubjectId>,
        ReadStorage<'a, Master>,
        WriteStorage<'a, Pilot>,
        WriteStorage<'a, Player>,
        WriteStorage<'a, Motion>,
    );

    fn run(
        &mut self,
        (beat, now, labyrinth, mut post, ids, masters, mut pilots, mut players, mut motions): Self::SystemData,
    ) {
        if *beat == Beat::Shadows {
            return;
        }
        for (&id, _, pilot, player, motion) in
            (&ids, &masters, &mut pilots, &mut players, &mut motions).join()
        {
            let mut orb =
                Orb { id, pilot, player, motion, now: *now, labyrinth: &labyrinth, post: &mut post };
            let used = orb.take_commands();
            if orb.player.is_alive() {
                orb.travel();
                used.into_iter().for_each(|item| orb.claim(Claim::Use { item, toward: orb.motion.facing }));
            } else {
                orb.pilot.forget();
            }
        }
    }
}

struct Orb<'a> {
    id: SubjectId,
    pilot: &'a mut Pilot,
    player: &'a mut Player,
    motion: &'a mut Motion,
    now: Tick,
    labyrinth: &'a Labyrinth,
    post: &'a mut Post,
}

impl Orb<'_> {
    /// Returns the items to use, in order.
    fn take_commands(&mut self) -> Vec<ItemId> {
        let (mut used, selected) = (Vec::new(), self.player.selected);
        for envelope in self.post.inbox(self.id, Group::Players) {
            let Message::Command(command) = envelope.message else { continue };
            match command {
                Command::Press(pressed) => {
                    self.pilot.press(pressed, self.now.after(self.labyrinth.level.tuning().turn_memory));
                }
                Command::Release(released) => self.pilot.release(released),
                Command::Run(run) => self.pilot.run = run,
                Command::Browse(by) => {
                    let slots = self.player.inventory.len().max(1) as i32;
                    self.player.selected =
                        (self.player.hand() as i32 + i32::from(by)).rem_euclid(slots) as u16;
                }
                Command::Use => {
                    used.extend(self.player.inventory.get(self.player.hand()).map(|slot| slot.item))
                }
            }
        }
        if self.player.selected != selected {
            self.post.send(self.id, self.id, Message::Selected(self.player.selected));
        }
        used
    }

    fn travel(&mut self) {
        let (labyrinth, cell) = (self.labyrinth, self.motion.cell);
        let course = self.pilot.course(self.motion, self.player.mover(), labyrinth, self.now);
        let speed = self.speed(course.way, course.pushing.is_some());
        let mut steered = Motion { facing: course.facing, ..*self.motion };
        steered.steer(course.way, speed, |way| labyrinth.step(cell, way, self.player.mover()).is_some());
        if self.motion.advance(steered, labyrinth.extent()) {
            self.post.send(self.id, self.id, Message::Moved(*self.motion));
        }
        if !std::mem::replace(&mut self.pilot.begun, true) || self.motion.cell != cell {
            self.claim(Claim::Entered(self.motion.cell));
        } else if let Some(toward) = course.pushing
            && let Some(item) = self.tool_for(toward)
        {
            self.claim(Claim::Use { item, toward });
        }
    }

    fn speed(&mut self, way: Option<Direction>, steered: bool) -> i32 {
        let (tuning, cell) = (self.labyrinth.level.tuning(), self.motion.cell);
        let run = if self.pilot.breathe(steered && way.is_some(), tuning) { *tuning.run } else { 1.0 };
        let haste = if self.player.has(Status::Haste, self.now) { *tuning.haste } else { 1.0 };
        let (way, pull) =
            (way.unwrap_or(self.motion.heading), self.labyrinth.pull(cell, self.player.mover()));
        let own = self.labyrinth.speed(
            cell,
            way,
            pull,
            *if self.player.chaser { tuning.chaser_speed } else { tuning.speed } * run * haste,
        );
        let here = self.labyrinth.block(cell);
        let speed = match here.kind.conveys {
            Some(belt) if way == here.facing => *belt + if steered { own } else { 0.0 },
            Some(belt) if way == here.facing.opposite() => own - *belt,
            _ => own,
        };
        // Never so slow that the orb is stuck.
        Motion::pace(speed.max(0.5))
    }

    /// The item that would open the cell that the orb has run up against.
    fn tool_for(&self, toward: Direction) -> Option<ItemId> {
        let opens = self.labyrinth.block(self.motion.cell + toward.vector()).kind.opens.as_ref()?;
        let mut items = self.player.inventory.iter().map(|slot| slot.item);
        items.find(|&item| {
            self.labyrinth.level.item(item).kind.opens(&opens.with)
                && self.motion.near_centre(Motion::length(0.25))
        })
    }

    fn claim(&mut self, claim: Claim) {
        self.post.send(self.id, SubjectId::HOST, Message::Claim(claim));
    }
}
