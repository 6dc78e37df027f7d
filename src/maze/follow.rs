//! Shadows follow: they coast, and take over whatever their masters have announced.

use specs::prelude::*;

use super::board::Board;
use super::{Message, Post};
use crate::sim::{Envelope, Shadow, SubjectId};

pub struct Follow;

impl<'a> System<'a> for Follow {
    type SystemData = (Board<'a>, ReadStorage<'a, Shadow>, ReadExpect<'a, Post>);

    fn run(&mut self, (mut board, shadows, post): Self::SystemData) {
        let extent = board.labyrinth.extent();
        for (motion, _) in (&mut board.motions, &shadows).join() {
            motion.coast(extent);
        }
        for envelope in post.incoming().iter().filter(|envelope| envelope.is_public()) {
            if board.directory.entity(envelope.from).is_some_and(|entity| shadows.contains(entity)) {
                follow(&mut board, envelope);
            }
        }
    }
}

fn follow(board: &mut Board, Envelope { from, message, .. }: &Envelope<Message>) -> Option<()> {
    match *message {
        Message::Moved(motion) if motion.fits(board.labyrinth.extent()) => *board.motion_mut(*from)? = motion,
        Message::Mood(mood) => board.monster_mut(*from)?.mood = mood,
        Message::Selected(slot) => board.player_mut(*from)?.selected = slot,
        Message::Event(event) if *from == SubjectId::HOST => board.apply(event)?,
        _ => {}
    }
    Some(())
}
