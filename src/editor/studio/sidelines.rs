//! What floats over the 3D view: the level's problems, where the pointer is, and remarks.

use egui::{Align2, Rect, ScrollArea, vec2};

use super::{Studio, Surroundings};
use crate::content::{Problem, Texts, plain};
use crate::editor::Area;
use crate::ui::canvas::{GAP, GOOD, INK, SMALL, WRONG};
use crate::ui::widgets::{self, spaced};
use crate::world::Pos;

const MOST_ROWS: usize = 3;

impl Studio {
    pub(super) fn draw_sidelines(&mut self, around: &Surroundings, view: Rect) {
        let (canvas, problems) = (around.canvas, self.survey.problems.0.clone());
        let list = if problems.is_empty() {
            let is_known = self.survey.has_looked();
            canvas.pill(
                view.left_bottom(),
                Align2::LEFT_BOTTOM,
                around.text(if is_known { "editor_sound" } else { "editor_checking" }),
                SMALL,
                GOOD,
            )
        } else {
            let rect =
                view.with_min_y(view.bottom() - problems.len().min(MOST_ROWS) as f32 * 26.0 - 2.0 * GAP);
            let rows = |ui: &mut egui::Ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                problems.iter().for_each(|problem| self.draw_problem(ui, canvas.texts, problem));
            };
            canvas.pane("problems", rect, |ui| {
                ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, rows)
            });
            rect
        };
        if let Some(cell) = self.pointer.map(|it| it.cell).filter(|&cell| self.editor.extent().contains(cell))
        {
            let signs = self.editor.sketch().piece_at(cell).signs;
            let roles = ["cell", "surface", "shape", "item", "monster", "thing"];
            let names = signs.iter().flat_map(|sign| {
                roles.into_iter().filter_map(|role| Some(spaced(sign.name(role)?.as_str())))
            });
            let height = self.editor.course().and_then(|course| course.field.top(cell.xz()));
            let height = height
                .map(|top| canvas.texts.fill("editor_at_height", &[&((top.y * 100.0).round() / 100.0)]));
            let parts: Vec<String> =
                [format!("{}, {}", cell.x + 1, cell.z + 1)].into_iter().chain(height).chain(names).collect();
            let bottom = if problems.is_empty() { view.bottom() } else { list.top() - GAP };
            canvas.pill(
                egui::pos2(view.right(), bottom),
                Align2::RIGHT_BOTTOM,
                &parts.join("  ·  "),
                SMALL,
                INK,
            );
        }
        self.remark =
            self.remark.take().map(|it| (it.0, it.1 - around.elapsed, it.2)).filter(|it| it.1 > 0.0);
        if let Some((remark, _, is_failure)) = &self.remark {
            canvas.pill(
                view.center_top() + vec2(0.0, GAP),
                Align2::CENTER_TOP,
                around.text(remark),
                SMALL + 1.0,
                if *is_failure { WRONG } else { INK },
            );
        }
    }

    /// A click goes to its place.
    fn draw_problem(&mut self, ui: &mut egui::Ui, texts: &Texts, problem: &Problem) {
        // Where the file has it is of no use here.
        let cause = plain(
            problem
                .cause
                .rsplit_once(" (")
                .filter(|_| problem.place.is_some())
                .map_or(&problem.cause, |it| it.0),
        );
        let floor = |at: Pos| {
            if self.editor.extent().0.y > 1 {
                texts.fill("editor_on_floor", &[&(at.y + 1)]) + "  "
            } else {
                String::new()
            }
        };
        let place =
            problem.place.map(|at| format!("{}{}, {}", floor(at), at.x + 1, at.z + 1)).unwrap_or_default();
        let (row, picture) = widgets::entry(ui, &cause, &place, false);
        ui.painter().circle_filled(picture.center(), 4.0, WRONG);
        if let Some(place) = problem
            .place
            .filter(|_| row.on_hover_text(cause).clicked())
            .filter(|&it| self.editor.extent().contains(it))
        {
            self.editor.selection = Some(Area::between(place, place));
            self.go_to(place);
        }
    }
}
