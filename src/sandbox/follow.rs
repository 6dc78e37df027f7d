//! Shadows follow: they take over whatever their masters have announced.

use specs::prelude::*;

use super::board::Board;
use super::{Message, Post};
use crate::sim::{Envelope, SubjectId};

pub struct Follow;

impl<'a> System<'a> for Follow {
    type SystemData = (Board<'a>, ReadExpect<'a, Post>);

    fn run(&mut self, (mut board, post): Self::SystemData) {
        for Envelope { from, message, .. } in post.incoming().iter().filter(|envelope| envelope.is_public()) {
            if board.directory.entity(*from).is_some_and(|entity| board.shadows.contains(entity)) {
                _ = match message {
                    Message::Pointing(cell) => board.player_mut(*from).map(|player| player.pointer = *cell),
                    Message::Walking(walk) => {
                        board.creature_mut(*from).map(|creature| creature.walk.clone_from(walk))
                    }
                    Message::Event(event) if *from == SubjectId::HOST => board.apply(event),
                    Message::Seated(seating) if *from == SubjectId::HOST => board.seat(seating),
                    _ => None,
                };
            }
        }
    }
}
