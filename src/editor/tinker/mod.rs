//! Changing a game while it runs: the monster inspector of a maze, and the rule builder of a sandbox.

mod inspector;
mod rules;

use egui::{Rect, pos2};

use self::inspector::Inspector;
use self::rules::RuleBuilder;
use super::{Editor, Refusal};
use crate::content::schema::Keys;
use crate::content::{Level, Library, Problem, Problems, Sketch, Tweak};
use crate::game::{self, Match};
use crate::scene::Scene;
use crate::ui::Canvas;
use crate::ui::canvas::GAP;
use crate::world::Pos;

const WIDTH: f32 = 340.0;
/// While a slider is dragged, its value is tried out once in this many seconds.
const PATIENCE: f32 = 0.3;

/// Some keys for the entry of one cell of a maze.
#[derive(Clone, Debug)]
pub struct Amendment {
    pub cell: Pos,
    pub keys: Keys,
}

impl Amendment {
    /// Does nothing where there is no monster any more.
    pub(super) fn apply(&self, editor: &mut Editor) -> Result<(), Refusal> {
        let sign = editor
            .sketch()
            .piece_at(self.cell)
            .signs
            .into_iter()
            .find(|sign| sign.keys.contains_key("monster"));
        sign.map_or(Ok(()), |sign| {
            editor.amend(
                vec![self.cell],
                &sign,
                sign.keys.clone().into_iter().chain(self.keys.clone()).collect(),
            )
        })
    }
}

pub struct Tinker {
    pub is_open: bool,
    /// With nothing tried out on it.
    level: Level,
    inspector: Inspector,
    rules: RuleBuilder,
    /// The seconds that a change has been waiting to be tried out.
    waiting: Option<f32>,
    has_popup: bool,
    closes_popup: bool,
}

impl Tinker {
    pub fn new(level: Level) -> Self {
        Self {
            is_open: false,
            level,
            inspector: Inspector::default(),
            rules: RuleBuilder::default(),
            waiting: None,
            has_popup: false,
            closes_popup: false,
        }
    }

    /// There the game can neither stand still nor lead to the editor.
    pub fn on_lan(level: Level) -> Self {
        let mut tinker = Self::new(level);
        tinker.inspector.is_on_lan = true;
        tinker
    }

    /// Closes its panel, unless a list is open in it, which closes first.
    pub fn back_out(&mut self) {
        self.is_open = std::mem::take(&mut self.has_popup);
        self.closes_popup = true;
    }

    /// A block that has just been made, for the player to take in hand.
    pub fn take_made(&mut self) -> Option<crate::content::Name> {
        self.rules.made.take()
    }

    /// The monster that the camera is to follow.
    pub fn watched(&self) -> Option<crate::sim::SubjectId> {
        self.inspector.watched().filter(|_| self.is_open)
    }

    pub fn has_unkept_rules(&self) -> bool {
        self.rules.is_unkept()
    }

    /// A course and a Life board have no such panel.
    pub fn toggle(&mut self) {
        self.rules.chosen = None;
        self.is_open = !self.is_open
            && matches!(self.level.kind(), crate::content::Kind::Maze | crate::content::Kind::Sandbox);
    }

    /// Whether it asks for the game to stand still.
    pub fn holds(&self) -> bool {
        self.is_open && self.inspector.holds
    }

    pub fn amendments(&self) -> &[Amendment] {
        &self.inspector.amendments
    }

    /// The level as the files have it now, with all that is being tried out. Rules that have been kept
    /// are left to the library, if that `is_fresh`.
    pub fn level(&mut self, library: &Library, is_fresh: bool) -> Result<Level, Problems> {
        if is_fresh {
            self.rules.reload();
        }
        self.level_with(library, self.rules.data())
    }

    /// Draws its panel, and returns the level to go on with if that has changed. `pointed` is a sandbox's block.
    pub fn frame(
        &mut self,
        game: &dyn Match,
        pointed: Option<Pos>,
        canvas: &Canvas,
        library: &Library,
        elapsed: f32,
    ) -> Option<Level> {
        if std::mem::take(&mut self.closes_popup) {
            egui::Popup::close_all(canvas.ui.ctx());
        }
        self.has_popup = egui::Popup::is_any_open(canvas.ui.ctx());
        let screen = canvas.screen().shrink(2.0 * GAP);
        let (top, bottom) = if matches!(self.level, Level::Maze(_)) { (0.0, 0.0) } else { (46.0, 72.0) };
        let rect = Rect::from_min_max(
            pos2(screen.right() - WIDTH, screen.top() + top),
            screen.max - egui::vec2(0.0, bottom),
        );
        let has_changed = match game.level() {
            Level::Maze(maze) => {
                inspector::probe(game.world(), self.is_open);
                self.is_open
                    && canvas
                        .pane("inspector", rect, |ui| self.inspector.draw(ui, canvas, game.world(), &maze))
            }
            Level::Sandbox(_) => {
                let working = rules::tell(canvas, &game.world().fetch(), pointed, self.is_open);
                self.is_open
                    && canvas.pane("rules", rect, |ui| {
                        self.rules.draw(ui, canvas, &game.world().fetch(), working, library)
                    })
            }
            Level::Marble(_) => false,
        };
        self.waiting = self.waiting.map(|waited| waited + elapsed).or(has_changed.then_some(0.0));
        self.waiting.take_if(|waited| *waited > PATIENCE || !canvas.is_in_use())?;
        let level = self.level_with(library, self.rules.draft());
        self.rules.note_result(level.as_ref().err());
        level.ok()
    }

    /// Lights up what the chosen monster has searched, and its way.
    pub fn mark(&self, game: &dyn Match, scene: &mut Scene) {
        if let (true, Level::Maze(maze)) = (self.is_open, game.level()) {
            self.inspector.mark(game.world(), &maze, scene);
        }
    }

    fn level_with(&self, library: &Library, data: Keys) -> Result<Level, Problems> {
        let mut tweak = Tweak { data, level: None };
        let level = library.again(&self.level, &tweak)?;
        if self.amendments().is_empty() {
            return game::winnable(level);
        }
        let mut editor =
            Editor::new(Sketch::open(library, level.source().clone(), level.origin.file.clone())?);
        self.amendments()
            .iter()
            .try_for_each(|it| it.apply(&mut editor))
            .map_err(|cause| Problem::new(&level.name, None, cause))?;
        tweak.level = Some(editor.sketch().source(&format!("{}.yaml", level.name)));
        game::winnable(library.again(&self.level, &tweak)?)
    }
}
