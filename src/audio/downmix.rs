//! Mixes any number of channels down to two.

use std::f32::consts::FRAC_1_SQRT_2;

use kira::Frame;
use symphonia::core::audio::{Channels, Position};

const FRONT: Position = Position::FRONT_LEFT.union(Position::FRONT_RIGHT);
const LEFT: Position = Position::FRONT_LEFT
    .union(Position::FRONT_LEFT_CENTER)
    .union(Position::SIDE_LEFT)
    .union(Position::REAR_LEFT)
    .union(Position::TOP_FRONT_LEFT)
    .union(Position::TOP_REAR_LEFT);
const RIGHT: Position = Position::FRONT_RIGHT
    .union(Position::FRONT_RIGHT_CENTER)
    .union(Position::SIDE_RIGHT)
    .union(Position::REAR_RIGHT)
    .union(Position::TOP_FRONT_RIGHT)
    .union(Position::TOP_REAR_RIGHT);

/// How much of each channel goes to the left and to the right.
pub fn gains(channels: &Channels) -> Vec<Frame> {
    match channels {
        _ if channels.count() == 1 => vec![Frame::from_mono(1.0)],
        Channels::Positioned(positions) if channels.count() > 2 => positions.iter().map(gain_at).collect(),
        _ => {
            let sides = [Frame::new(1.0, 0.0), Frame::new(0.0, 1.0)];
            sides.into_iter().cycle().take(channels.count()).collect()
        }
    }
}

/// All but the front pair are 3 dB quieter, and what is on neither side goes to both.
fn gain_at(position: Position) -> Frame {
    let gain = if FRONT.contains(position) { 1.0 } else { FRAC_1_SQRT_2 };
    if LEFT.contains(position) {
        Frame::new(gain, 0.0)
    } else if RIGHT.contains(position) {
        Frame::new(0.0, gain)
    } else {
        Frame::from_mono(gain)
    }
}

/// One sample of each channel. A sample that is no number would silence the whole mixer, and counts as zero.
pub fn mix(samples: &[f32], gains: &[Frame]) -> Frame {
    let sum = samples.iter().zip(gains).fold(Frame::ZERO, |sum, (&sample, &gain)| sum + gain * sample);
    if sum.left.is_finite() && sum.right.is_finite() { sum } else { Frame::ZERO }
}

/// Turns a sound down as far as it takes for it not to clip.
pub fn avoid_clipping(frames: &mut [Frame]) {
    let peak = frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max);
    if peak > 1.0 {
        for frame in frames {
            *frame /= peak;
        }
    }
}
