//! What each key, and each button that stands for one, does.

use super::dialogs::{Dialog, Then};
use super::eye::Eye;
use super::restore_points::RestorePointPicker;
use super::side::Tab;
use super::{Studio, Surroundings, Wish};
use crate::content::{Action, Library};
use crate::editor::{Area, Layer, Refusal, Tool, Twist};
use crate::game::{self, Controls};
use crate::scene::foot;
use crate::world::Pos;

/// Each tool with its action and its drawing.
pub const TOOLS: [(Tool, Action, &str); 12] = [
    (Tool::Select, Action::Select, "select"),
    (Tool::Pencil, Action::Hand, "pencil"),
    (Tool::Line, Action::Line, "line"),
    (Tool::Box, Action::Area, "box"),
    (Tool::Fill, Action::Fill, "fill"),
    (Tool::Eraser, Action::Rub, "eraser"),
    (Tool::Pick, Action::Pick, "pick"),
    (Tool::Corner, Action::Corner, "corner"),
    (Tool::Raise, Action::Raise, "raise"),
    (Tool::Smooth, Action::Smooth, "smooth"),
    (Tool::Ramp, Action::Ramp, "ramp"),
    (Tool::Path, Action::Path, "path"),
];

impl Studio {
    /// Does what has been asked for. What cannot be done in the middle of a stroke is returned.
    pub(super) fn act(&mut self, around: &Surroundings) -> Vec<Action> {
        let mut left = Vec::new();
        for action in std::mem::take(&mut self.actions) {
            match action {
                _ if self.dialog.is_some() => self.answer(action, around.library),
                Action::Pause if egui::Popup::is_any_open(around.canvas.ui.ctx()) => {
                    egui::Popup::close_all(around.canvas.ui.ctx())
                }
                Action::Pause if self.hand.cancel(&mut self.editor) => {}
                Action::Climb | Action::Descend => {
                    self.go_to_floor(self.floor + if action == Action::Climb { 1 } else { -1 })
                }
                _ if self.hand.is_busy() => left.push(action),
                Action::Search => self.searches = true,
                _ => {
                    let done = self.edit(action, around.library);
                    self.tell_refusal(done);
                }
            }
        }
        left
    }

    /// Whether an action would do anything now.
    pub(super) fn can(&self, action: Action) -> bool {
        match action {
            Action::Undo | Action::Redo => self.editor.can_retrace()[usize::from(action == Action::Redo)],
            Action::Cut | Action::Copy | Action::Erase => self.editor.selection.is_some(),
            Action::Paste => {
                self.hand.clip.as_ref().is_some_and(|clip| clip.kind == self.editor.sketch().kind)
            }
            _ => true,
        }
    }

    pub(super) fn go_to_floor(&mut self, floor: i32) {
        let floor = floor.clamp(0, self.editor.extent().0.y - 1);
        self.eye.wanted.focus.y += (floor - std::mem::replace(&mut self.floor, floor)) as f32;
    }

    pub(super) fn go_to(&mut self, cell: Pos) {
        self.go_to_floor(cell.y);
        let ground = self
            .editor
            .course()
            .map(|course| course.field.top(cell.xz()).map_or(self.hand.height, |top| top.y));
        self.eye.visit(foot(cell) + crate::scene::Vec3::y() * ground.unwrap_or(0.0));
    }

    fn edit(&mut self, action: Action, library: &Library) -> Result<(), Refusal> {
        let (selection, tools) = (self.editor.selection, Tool::all(self.editor.sketch().kind));
        self.editor.commit();
        match (action, selection) {
            _ if !self.can(action) => {}
            (Action::Undo | Action::Redo, _) => {
                // What is undone out of sight would seem not to be.
                self.editor
                    .retrace(action == Action::Undo)
                    .into_iter()
                    .for_each(|cell| self.go_to_floor(cell.y))
            }
            (Action::Copy | Action::Cut | Action::Erase, Some(area)) => {
                if action != Action::Erase {
                    self.hand.clip = Some(self.editor.copy(area));
                }
                if action != Action::Copy {
                    self.editor.erase(area.cells(), Layer::Ground)?;
                }
            }
            (Action::Paste, _) => self.hand.take_tool(Tool::Paste),
            (Action::Turn, _) => self.twist(Twist::Turn)?,
            (Action::Mirror, _) => self.twist(Twist::Mirror)?,
            (Action::Flip, _) => self.twist(Twist::Flip)?,
            (Action::SelectAll, _) => {
                self.hand.take_tool(Tool::Select);
                (self.editor.selection, self.tab) =
                    (Some(Area::sized(Pos::zeros(), self.editor.extent().0)), Tab::Selection);
            }
            (Action::ResetView, _) => {
                self.eye.wanted = Eye::whole(&self.editor);
                self.eye.wanted.focus.y += self.floor as f32;
            }
            (Action::Edit | Action::Try, _) => {
                let level = library
                    .level_from(self.editor.sketch().source(&self.folio.file_name()), self.file().as_deref());
                // A person may walk about in a maze that cannot be won yet.
                let level = level
                    .and_then(if action == Action::Try { game::winnable } else { Ok })
                    .map_err(|problems| problems.0[0].cause.clone())?;
                self.wish = Some(Wish::Play(
                    level,
                    if action == Action::Try { Controls::Bot } else { Controls::Person },
                ));
            }
            (Action::Help, _) => self.dialog = Some(Dialog::Help),
            (Action::New, _) => self.leave_for(Then::New, library),
            (Action::Open, _) => self.leave_for(Then::Open, library),
            (Action::Pause, _) => self.dialog = Some(Dialog::Leave),
            (Action::Save, _) => self.save(Then::Stay, library),
            (Action::SaveAs, _) => self.ask_name(Then::Stay),
            (Action::Restore, _) => match self.folio.file().and_then(RestorePointPicker::new) {
                Some(picker) => self.dialog = Some(Dialog::Restore(picker)),
                None => self.tell("restore_none", false),
            },
            _ => {
                for (tool, ..) in TOOLS.into_iter().filter(|tool| tool.1 == action && tools.contains(&tool.0))
                {
                    self.hand.take_tool(tool);
                    self.tab = Tab::for_tool(tool);
                }
            }
        }
        self.editor.commit();
        Ok(())
    }

    /// What is about to be pasted, or else the selection, or else the brush.
    fn twist(&mut self, twist: Twist) -> Result<(), Refusal> {
        let (tool, sketch) = (self.hand.tool(), self.editor.sketch());
        match &mut self.hand.clip {
            Some(clip) if tool == Tool::Paste => clip.twist(twist, sketch),
            _ if self.editor.selection.is_some() && !tool.paints() => {
                return self.editor.twist_selection(twist);
            }
            _ => self.hand.brush.twist(twist, sketch),
        }
        Ok(())
    }
}
