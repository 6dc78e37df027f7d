//! The master of a player's hand. The world is the host's, so all that a hand does to it is a claim.

use specs::Component;
use specs::prelude::*;

use super::board::Board;
use super::globe::AIR;
use super::{Command, Event, Message, Post};
use crate::content::Freedom;
use crate::sim::{Beat, Group, SubjectId};
use crate::world::{BlockId, Pos};

/// The ticks that an edit is shown for without the host's word, which never comes if it was refused.
const PATIENCE: u32 = 45;

#[derive(Component, Clone, Debug, Default)]
pub struct Hand {
    /// What it has asked for and not yet heard of, with the ticks that it is still shown for.
    pub provisional: Vec<(Pos, BlockId, u32)>,
}

pub struct Reach;

impl<'a> System<'a> for Reach {
    type SystemData = (Board<'a>, WriteStorage<'a, Hand>, WriteExpect<'a, Post>, ReadExpect<'a, Beat>);

    fn run(&mut self, (mut board, mut hands, mut post, beat): Self::SystemData) {
        for (&id, hand, player) in (&board.ids, &mut hands, &mut board.players).join() {
            let inbox: Vec<Message> =
                post.inbox(id, Group::Players).map(|envelope| envelope.message.clone()).collect();
            if *beat == Beat::Shadows {
                for message in inbox {
                    let Message::Event(Event::Blocks { cells, .. }) = message else { continue };
                    hand.provisional.retain(|own| !cells.contains(&(own.0, own.1)));
                }
                continue;
            }
            hand.provisional.retain_mut(|edit| edit.2.checked_sub(1).map(|left| edit.2 = left).is_some());
            let mends = std::mem::take(&mut board.globe.suspects)
                .into_iter()
                .map(|chunk| Message::Command(Command::Mend(chunk)));
            for message in inbox.into_iter().chain(mends) {
                match message {
                    Message::Command(Command::Point(cell)) if player.pointer != cell => {
                        player.pointer = cell;
                        post.send(id, id, Message::Pointing(cell));
                    }
                    Message::Command(Command::Point(_)) => {}
                    Message::Command(command) => {
                        if let (Command::Put { cells, block }, Beat::Masters) = (&command, *beat)
                            && (board.globe.level.freedom == Freedom::Creative
                                || *block == AIR
                                || board.globe.land.ledger.inventory.get(block) > Some(&0))
                        {
                            hand.provisional.extend(cells.iter().map(|&cell| (cell, *block, PATIENCE)));
                        }
                        post.send(id, SubjectId::HOST, Message::Claim(command));
                    }
                    _ => {}
                }
            }
        }
    }
}
