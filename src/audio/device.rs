//! The thread that keeps the sound device, and finds one again after it is lost.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use kira::backend::cpal::CpalBackend;

use super::{Bank, Mixer, Order};

/// Between two looks for a device.
const RETRY: Duration = Duration::from_secs(5);

pub(super) fn run(orders: &Receiver<Order>) {
    let (mut mixer, mut bank) = (None::<Mixer<CpalBackend>>, Bank::default());
    let (mut next_try, mut has_told) = (Instant::now(), false);
    let mut complain = |cause: &dyn std::fmt::Display| {
        if !std::mem::replace(&mut has_told, true) {
            log::warn!("playing without sound: {cause}");
        }
    };
    for order in orders {
        if mixer.is_none() && Instant::now() >= next_try {
            // ALSA would write a page of its own to the terminal.
            #[cfg(target_os = "linux")]
            let _hushed = alsa::Output::local_error_handler();
            mixer = Mixer::new(Default::default()).inspect_err(|error| complain(error)).ok();
            next_try = Instant::now() + RETRY;
        }
        match (order, &mut mixer) {
            (Order::Stock(fresh), _) => bank.restock(fresh),
            (Order::Play(mix, volumes), Some(mixer)) => mixer.play(&mix, volumes, &mut bank),
            (Order::Play(..), None) => {}
        }
        let errors = std::iter::from_fn(|| mixer.as_mut()?.backend().pop_error());
        let is_loss = |error: &kira::backend::cpal::cpal::Error| {
            use kira::backend::cpal::cpal::ErrorKind::{BackendError, DeviceNotAvailable, StreamInvalidated};
            matches!(error.kind(), BackendError | DeviceNotAvailable | StreamInvalidated)
        };
        if let Some(error) = errors.filter(is_loss).last() {
            complain(&error);
            mixer = None;
        }
    }
}
