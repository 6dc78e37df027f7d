//! Turns a player's actions into commands for an orb in a maze, by the way that the camera looks.

use super::buttons::Stroke;
use crate::content::Action;
use crate::maze::{Command, Move};
use crate::scene::Rig;
use crate::world::Direction;

#[derive(Default)]
pub struct Walking {
    /// What each held action was pressed as; the camera may have changed since.
    held: Vec<(Action, Move)>,
}

impl Walking {
    pub fn command(&mut self, stroke: Stroke, rig: &Rig) -> Option<Command> {
        match stroke {
            Stroke::Start(Action::Run) => Some(Command::Run(true)),
            Stroke::End(Action::Run) => Some(Command::Run(false)),
            Stroke::Start(Action::PreviousItem) => Some(Command::Browse(-1)),
            Stroke::Start(Action::NextItem) => Some(Command::Browse(1)),
            Stroke::Start(Action::Use) => Some(Command::Use),
            Stroke::Start(action) if !self.held.iter().any(|held| held.0 == action) => {
                let wanted = meaning(action, rig)?;
                self.held.push((action, wanted));
                Some(Command::Press(wanted))
            }
            Stroke::Start(_) => None,
            Stroke::End(action) => {
                self.held.extract_if(.., |held| held.0 == action).next().map(|held| Command::Release(held.1))
            }
        }
    }
}

fn meaning(action: Action, rig: &Rig) -> Option<Move> {
    let quarters: i8 = match action {
        Action::Climb => return Some(Move::Toward(Direction::Up)),
        Action::Descend => return Some(Move::Toward(Direction::Down)),
        Action::Forward => 0,
        Action::Back => 2,
        Action::Left | Action::StepLeft => -1,
        Action::Right | Action::StepRight => 1,
        _ => return None,
    };
    Some(match action {
        _ if !rig.turns_with_target() => Move::Toward(rig.screen_up().turned(quarters.into())),
        Action::Left | Action::Right => Move::Turn(quarters),
        _ => Move::Step(quarters),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Library, View};

    #[test]
    fn arrows_turn_the_orb_or_steer_by_the_screen_as_the_camera_does() {
        let mut rig = Rig::new(Library::open(None).unwrap().interface.cameras, View::Bird);
        assert_eq!(meaning(Action::Left, &rig), Some(Move::LEFT));
        rig.next_style();
        assert_eq!(meaning(Action::Left, &rig), Some(Move::Toward(Direction::West)));
        rig.orbit(std::f32::consts::FRAC_PI_2, 0.0);
        assert_eq!(meaning(Action::Forward, &rig), Some(Move::Toward(Direction::East)));
        rig.set_view(View::Iso);
        assert_eq!(meaning(Action::Forward, &rig), Some(Move::Toward(Direction::North)));
    }
}
