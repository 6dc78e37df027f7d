//! Turns a player's keys and mouse into commands for whichever game is being played.

use nalgebra::Vector2;

use super::building::Builder;
use super::buttons::{Buttons, Stroke};
use super::viewer::Viewer;
use super::walking::Walking;
use crate::content::{Action, Kind};
use crate::game::Command;
use crate::marble;
use crate::scene::Rig;
use crate::ui::Canvas;

/// The mouse pulls with full strength from this share of the screen's height away from the ball.
const FULL_PULL: f32 = 0.2;

pub enum Steering {
    Maze(Walking),
    Marble(Rolling),
    Sandbox(Box<Builder>),
}

#[derive(Default)]
pub struct Rolling {
    /// Pressed since the last frame, and perhaps already let go.
    tapped: Vec<Action>,
    sent: Option<marble::Command>,
}

/// The sets of bindings for playing a game. The free camera is flown with the maze's.
pub fn keys(kind: Kind, is_flying: bool) -> &'static [&'static str] {
    match kind {
        Kind::Sandbox | Kind::Life => &["sandbox", "camera"],
        Kind::Marble if !is_flying => &["marble", "camera"],
        _ => &["maze", "camera"],
    }
}

impl Steering {
    pub fn builder(&mut self) -> Option<&mut Builder> {
        if let Self::Sandbox(builder) = self { Some(builder) } else { None }
    }

    pub fn strike(&mut self, stroke: Stroke, viewer: &Viewer) -> Option<Command> {
        match (self, stroke) {
            (_, Stroke::Start(_)) if viewer.is_flying() => None,
            (Self::Maze(walking), _) => walking.command(stroke, viewer.stage.rig()).map(Command::Maze),
            (Self::Marble(_), Stroke::Start(Action::Recall)) => {
                Some(Command::Marble(marble::Command::Recall))
            }
            (Self::Marble(rolling), Stroke::Start(action)) => {
                rolling.tapped.push(action);
                None
            }
            (Self::Sandbox(builder), Stroke::Start(action)) => {
                builder.press(action);
                None
            }
            (_, Stroke::End(_)) => None,
        }
    }

    /// Call this once a frame, before its ticks. While the controls are not `free`, nothing steers.
    pub fn poll(
        &mut self,
        buttons: &Buttons,
        mouse: Option<&Canvas>,
        viewer: &Viewer,
        free: bool,
    ) -> Option<Command> {
        let (Self::Marble(rolling), rig) = (self, viewer.stage.rig()) else { return None };
        let tapped = std::mem::take(&mut rolling.tapped);
        let holds = |action| {
            if tapped.contains(&action) && buttons.amount(action) == 0.0 {
                1.0
            } else {
                buttons.amount(action)
            }
        };
        let keys = Vector2::new(
            holds(Action::Right) - holds(Action::Left),
            holds(Action::Back) - holds(Action::Forward),
        );
        let on_screen = if free && !viewer.is_flying() {
            keys + mouse.map(|canvas| pull(canvas, rig)).unwrap_or_default()
        } else {
            Vector2::zeros()
        };
        let command = marble::Command::steer(nalgebra::Rotation2::new(rig.camera().bearing) * on_screen);
        (rolling.sent.replace(command) != Some(command)).then_some(Command::Marble(command))
    }
}

/// While its first button is down, the mouse draws the ball towards the pointer: right, and towards the viewer.
fn pull(canvas: &Canvas, rig: &Rig) -> Vector2<f32> {
    let Some(pointer) = canvas.held_pointer() else { return Vector2::zeros() };
    let (ball, camera) = (rig.target_on_screen(), rig.camera());
    canvas.leash(ball.into(), pointer);
    let off = (Vector2::from(pointer) - ball)
        .component_mul(&Vector2::new(camera.aspect, 1.0 / camera.pitch.sin().max(0.5)));
    (off / FULL_PULL).cap_magnitude(1.0)
}
