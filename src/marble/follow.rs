//! Shadows follow: they coast as they were told, and take over whatever their masters have announced since.

use specs::prelude::*;

use super::board::Board;
use super::{Message, Post};
use crate::sim::{Beat, Envelope, Shadow, SubjectId};

pub struct Follow;

impl<'a> System<'a> for Follow {
    type SystemData = (Board<'a>, ReadStorage<'a, Shadow>, ReadExpect<'a, Post>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut board, shadows, post, beat): Self::SystemData) {
        if *beat == Beat::Masters {
            return;
        }
        (&mut board.motions, &shadows).join().for_each(|it| it.0.coast());
        for Envelope { from, message, .. } in post.incoming().iter().filter(|envelope| envelope.is_public()) {
            if board.directory.entity(*from).is_some_and(|entity| shadows.contains(entity)) {
                _ = match message {
                    Message::Moved(to) => board.motion_mut(*from).map(|motion| *motion = *to),
                    Message::Event(event) if *from == SubjectId::HOST => board.apply(*event),
                    Message::Seated(seating) if *from == SubjectId::HOST => board.seat(seating),
                    _ => None,
                };
            }
        }
    }
}
