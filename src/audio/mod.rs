//! Plays what a scene says can be heard, with kira. Sounds are worked out from the data, or read from the user's files.

mod bank;
mod decode;
#[cfg(feature = "sound")]
mod device;
mod downmix;
mod export;
mod mixer;
mod synth;

use std::sync::mpsc::{Sender, channel};

pub use bank::Bank;
pub use export::export;
pub use mixer::Mixer;
pub use synth::{RATE, synthesise};

use crate::content::Volumes;
use crate::scene::Mix;

#[cfg_attr(not(feature = "sound"), expect(dead_code))]
enum Order {
    Stock(Bank),
    Play(Mix, Volumes),
}

/// The sound device, worked by a thread of its own so that no frame waits for it. Without one it is silent.
pub struct Speaker(Sender<Order>);

impl Speaker {
    pub fn open() -> Self {
        let (orders, _received) = channel();
        #[cfg(feature = "sound")]
        std::thread::spawn(move || device::run(&_received));
        Self(orders)
    }

    pub fn stock(&self, bank: Bank) {
        _ = self.0.send(Order::Stock(bank));
    }

    pub fn play(&self, mix: Mix, volumes: Volumes) {
        _ = self.0.send(Order::Play(mix, volumes));
    }
}
