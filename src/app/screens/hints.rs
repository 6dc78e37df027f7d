//! The keys that are worth showing during a match.

use crate::app::viewer::Viewer;
use crate::content::Action::{self, *};
use crate::content::Kind;
use crate::game::Match;
use crate::sim::Mode;

/// The keys are explained for this many seconds.
const HINT_SECONDS: f32 = 8.0;

/// Actions, and the key of the text on what they do.
pub type Row = (&'static [Action], &'static str);

/// Those for moving at first, `all` of them over a card, and otherwise those that apply here.
pub fn key_rows(viewer: &Viewer, game: &dyn Match, seconds: f32, all: bool) -> Vec<Row> {
    let prompts = viewer.stage.prompts(game.world());
    if !all && (seconds > HINT_SECONDS || prompts.contains(&NextItem)) {
        let row = |action| -> Row {
            match action {
                Climb => (&[Climb], "hint_climb"),
                Descend => (&[Descend], "hint_descend"),
                Recall => (&[Recall], "hint_recall"),
                _ => (&[NextItem], "hint_next_player"),
            }
        };
        return prompts.into_iter().map(row).collect();
    }
    let cameras: &[Row] = &[
        (&[Style], "hint_style"),
        (&[ZoomOut, ZoomIn, ResetView], "hint_zoom"),
        (&[Free], "hint_free"),
        (&[Wireframe], "hint_wireframe"),
    ];
    let (first, rest) = match game.level().kind() {
        Kind::Sandbox | Kind::Life => return sandbox(game.level().kind(), game.setup().mode, all),
        Kind::Marble if !viewer.is_flying() => marble(game.setup().mode == Mode::Solo),
        _ => maze(viewer.stage.rig().turns_with_target() || viewer.is_flying()),
    };
    let later = rest.iter().chain(cameras).filter(|_| all);
    first
        .iter()
        .chain(&[(&[Ego, Tracker, Bird, Iso, Arcade, NextView][..], "hint_camera")])
        .chain(later)
        .copied()
        .collect()
}

fn maze(turns: bool) -> (Vec<Row>, Vec<Row>) {
    let moving: &[Row] = match turns {
        true => &[
            (&[Forward, Back], "hint_move"),
            (&[Left, Right], "hint_turn"),
            (&[StepLeft, StepRight], "hint_sidestep"),
        ],
        false => &[(&[Forward, Back, Left, Right], "hint_move")],
    };
    let more: &[Row] = &[(&[Climb, Descend], "hint_vertical"), (&[Run], "hint_run")];
    (
        [moving, more].concat(),
        vec![(&[PreviousItem, NextItem, Use], "hint_items"), (&[OrbitLeft, OrbitRight], "hint_orbit")],
    )
}

fn sandbox(kind: Kind, mode: Mode, all: bool) -> Vec<Row> {
    let is_life = kind == Kind::Life;
    let rows: [(bool, Row); 10] = [
        (true, (&[Forward, StepLeft, Back, StepRight], if is_life { "hint_move" } else { "hint_fly" })),
        (!is_life, (&[Descend, Climb], "hint_sink_rise")),
        (true, (&[OrbitLeft, OrbitRight], "hint_orbit_globe")),
        (mode != Mode::Versus, (&[Hold], if is_life { "hint_run_life" } else { "hint_hold" })),
        (!is_life, (&[Ego], "hint_eyes")),
        (all, (&[Focus], "hint_focus")),
        (true, (&[ZoomOut, ZoomIn, ResetView], "hint_zoom_globe")),
        (all && mode != Mode::Versus, (&[Slower, Faster], "hint_pace")),
        (all && !is_life, (&[Pick], "hint_pick")),
        (all, (&[Turn], "hint_turn_stamp")),
    ];
    rows.into_iter().filter(|row| row.0).map(|row| row.1).collect()
}

fn marble(alone: bool) -> (Vec<Row>, Vec<Row>) {
    let mut first: Vec<Row> =
        vec![(&[Forward, Back, Left, Right], "hint_roll"), (&[OrbitLeft, OrbitRight], "hint_swing")];
    let mut rest: Vec<Row> = vec![(&[Recall], "hint_recall")];
    if alone {
        first.push((&[Restart], "choice_again"));
        rest.push((&[Ghost], "hint_ghost"));
    }
    (first, rest)
}

/// The keys for changing the game, over a card; in the editor's trial, the way back is always told.
pub fn tinkering(kind: Kind, all: bool, is_trial: bool) -> impl Iterator<Item = Row> {
    let rows: [(bool, Row); 3] = [
        (all && kind == Kind::Maze, (&[Inspect], "inspector")),
        (all && kind == Kind::Sandbox, (&[Inspect], "rules")),
        ((all || is_trial) && matches!(kind, Kind::Maze | Kind::Marble), (&[Edit], "choice_edit")),
    ];
    rows.into_iter().filter(|row| row.0).map(|row| row.1)
}
