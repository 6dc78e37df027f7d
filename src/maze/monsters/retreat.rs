//! Monsters learn that an item has turned them round.

use specs::prelude::*;

use super::mind::{Mind, Retreat};
use crate::maze::{Event, Message, Post};

pub struct TurnBack;

impl<'a> System<'a> for TurnBack {
    type SystemData = (ReadExpect<'a, Post>, WriteStorage<'a, Mind>);

    fn run(&mut self, (post, mut minds): Self::SystemData) {
        for envelope in post.published() {
            if let Message::Event(Event::Reversed { until }) = envelope.message {
                (&mut minds)
                    .join()
                    .for_each(|mind| mind.retreat = Some(Retreat { until, is_planned: false }));
            }
        }
    }
}
