//! The real pads, through gilrs.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Replay, Ticks};
use gilrs::{Axis, EventType, Gilrs};

use super::pads::PadEvent;
use crate::content::Button;

const RUMBLE_MILLISECONDS: u32 = 160;

pub struct PadDriver {
    gilrs: Option<Gilrs>,
    /// Those that were there from the start.
    unannounced: Vec<usize>,
    /// An effect ends when it is dropped.
    rumbles: std::collections::BTreeMap<usize, Effect>,
}

impl PadDriver {
    pub fn open() -> Self {
        let gilrs = Gilrs::new().inspect_err(|error| log::info!("pads cannot be used: {error}")).ok();
        let unannounced = gilrs.iter().flat_map(Gilrs::gamepads).map(|pad| pad.0.into()).collect();
        Self { gilrs, unannounced, rumbles: Default::default() }
    }

    pub fn poll(&mut self) -> Vec<(usize, PadEvent)> {
        let mut events: Vec<_> = self.unannounced.drain(..).map(|pad| (pad, PadEvent::Connected)).collect();
        let Some(gilrs) = &mut self.gilrs else { return events };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let stick = |is_right, axes: [Axis; 2]| {
                Some(PadEvent::Stick { is_right, at: axes.map(|axis| gilrs.gamepad(id).value(axis)) })
            };
            let event = match event {
                EventType::Connected => Some(PadEvent::Connected),
                EventType::Disconnected => Some(PadEvent::Gone),
                EventType::ButtonPressed(button, _) => place_of(button).map(|it| PadEvent::Button(it, true)),
                EventType::ButtonReleased(button, _) => {
                    place_of(button).map(|it| PadEvent::Button(it, false))
                }
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    stick(false, [Axis::LeftStickX, Axis::LeftStickY])
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    stick(true, [Axis::RightStickX, Axis::RightStickY])
                }
                _ => None,
            };
            events.extend(event.map(|event| (id.into(), event)));
        }
        events
    }

    /// With a strength from 0 to 1, if the pad can.
    pub fn rumble(&mut self, pad: usize, strength: f32) -> Option<()> {
        let gilrs = self.gilrs.as_mut()?;
        let id = gilrs.gamepads().find(|it| usize::from(it.0) == pad && it.1.is_ff_supported())?.0;
        let (magnitude, length) =
            ((strength * f32::from(u16::MAX)) as u16, Ticks::from_ms(RUMBLE_MILLISECONDS));
        let kind = if strength > 0.4 {
            BaseEffectType::Strong { magnitude }
        } else {
            BaseEffectType::Weak { magnitude }
        };
        let base = BaseEffect {
            kind,
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(base)
            .repeat(gilrs::ff::Repeat::For(length))
            .gamepads(&[id])
            .finish(gilrs)
            .ok()?;
        effect.play().ok()?;
        self.rumbles.insert(pad, effect).map(drop)
    }
}

fn place_of(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        South => Button::PadSouth,
        East => Button::PadEast,
        West => Button::PadWest,
        North => Button::PadNorth,
        DPadUp => Button::PadUp,
        DPadDown => Button::PadDown,
        DPadLeft => Button::PadLeft,
        DPadRight => Button::PadRight,
        LeftTrigger => Button::PadL1,
        RightTrigger => Button::PadR1,
        LeftTrigger2 => Button::PadL2,
        RightTrigger2 => Button::PadR2,
        LeftThumb => Button::PadL3,
        RightThumb => Button::PadR3,
        Select => Button::PadSelect,
        Start => Button::PadStart,
        _ => return None,
    })
}
