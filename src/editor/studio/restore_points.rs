//! The earlier saves of the level's file, as a list of dated plans to go back to.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use egui::{Align2, FontId, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Studio, Surroundings};
use crate::content::plan::{self, Point};
use crate::content::{Action, Library, Preview, Problems, RestorePoint, Sketch, Source};
use crate::editor::{Folio, Survey};
use crate::ui::PlanView;
use crate::ui::canvas::{ACCENT, FAINT, GAP, INK, MUTED, ROUND, SMALL};

const COLUMNS: usize = 4;
const CARD: Vec2 = vec2(176.0, 190.0);
const CAPTION: f32 = 42.0;
pub const WIDTH: f32 = COLUMNS as f32 * (CARD.x + GAP) + GAP;

/// It is read when it first shows, and is nothing if it is damaged.
type LazyLevel = OnceCell<Option<(Sketch, Preview)>>;

pub struct RestorePointPicker {
    file: PathBuf,
    /// There is at least one.
    points: Vec<(RestorePoint, LazyLevel)>,
    chosen: usize,
    /// The keys have moved the choice, which must be scrolled to.
    has_moved: bool,
}

impl RestorePointPicker {
    /// Nothing, for a file that has none.
    pub fn new(file: &Path) -> Option<Self> {
        let points: Vec<_> =
            RestorePoint::earlier_than(file).into_iter().map(|point| (point, OnceCell::new())).collect();
        (!points.is_empty()).then(|| Self { file: file.to_owned(), points, chosen: 0, has_moved: false })
    }

    pub fn act(&mut self, action: Action) {
        let step = match action {
            Action::Left => -1,
            Action::Right => 1,
            Action::Forward => -(COLUMNS as isize),
            Action::Back => COLUMNS as isize,
            _ => return,
        };
        self.chosen = self.chosen.saturating_add_signed(step).min(self.points.len() - 1);
        self.has_moved = true;
    }

    /// Shows one floor of each, and says whether the chosen one has been clicked twice.
    pub fn draw(&mut self, around: &Surroundings, ui: &mut Ui, floor: i32) -> bool {
        let mut is_taken = false;
        let cards = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            for place in 0..self.points.len() {
                let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
                if response.clicked() {
                    (self.chosen, is_taken) = (place, response.double_clicked());
                }
                if place == self.chosen && std::mem::take(&mut self.has_moved) {
                    response.scroll_to_me(None);
                }
                if ui.is_rect_visible(rect) {
                    self.draw_card(around, ui, place, rect, floor);
                }
            }
        };
        ScrollArea::vertical()
            .max_height(2.0 * CARD.y + 4.0 * GAP)
            .show(ui, |ui| ui.horizontal_wrapped(cards));
        is_taken
    }

    fn draw_card(&self, around: &Surroundings, ui: &Ui, place: usize, rect: Rect, floor: i32) {
        let ((point, level), painter) = (&self.points[place], ui.painter());
        let level = level.get_or_init(|| {
            let sketch = open(around.library, point, &self.file).ok()?;
            let preview = Preview::new(&sketch);
            Some((sketch, preview))
        });
        painter.rect_filled(rect, ROUND, FAINT.gamma_multiply(0.5));
        let picture = rect.shrink(GAP).with_max_y(rect.bottom() - CAPTION - GAP / 2.0);
        if let Some((sketch, preview)) = level {
            let (size, colors) = (sketch.sheet.extent.0, &around.library.interface.plan);
            let view = PlanView::new(picture, size.xz(), Point::from(size.xz().cast() / 2.0), 1.0);
            view.draw(
                painter,
                colors.empty,
                &plan::figures(preview, floor.min(size.y - 1), view.window(), colors),
            );
        }
        let remark = match level {
            None => around.text("world_damaged"),
            Some(_) if point.is_before_opening => around.text("restore_opening"),
            Some(_) => "",
        };
        let (corner, font) = (picture.left_bottom() + vec2(0.0, GAP / 2.0), FontId::proportional(SMALL));
        let date = painter.text(corner, Align2::LEFT_TOP, point.date(), font.clone(), INK);
        painter.text(date.left_bottom(), Align2::LEFT_TOP, remark, font, MUTED);
        if place == self.chosen {
            painter.rect_stroke(rect, ROUND, (3.0, ACCENT), egui::StrokeKind::Inside);
        }
    }
}

/// As if it were the file itself, which it finds its pictures beside.
fn open(library: &Library, point: &RestorePoint, file: &Path) -> Result<Sketch, Problems> {
    let source = Source::new(file.to_string_lossy(), Source::read(&point.path)?.bytes);
    Sketch::open(library, source, Some(file.to_owned()))
}

impl Studio {
    /// As one more step that can be undone. The file changes only with the next save.
    pub(super) fn restore(&mut self, picker: &RestorePointPicker, library: &Library) {
        let (point, _) = &picker.points[picker.chosen];
        let sketch = match open(library, point, &picker.file) {
            Ok(sketch) => sketch,
            Err(problems) => return self.tell(problems.causes(), true),
        };
        let was_saved = self.folio.is_saved(&self.editor);
        if sketch.kind != self.editor.sketch().kind || self.editor.succeed(sketch.clone()).is_err() {
            if !was_saved {
                return self.tell("restore_save_first", true);
            }
            self.replace(
                Folio::unsaved(&self.folio.name, Some(picker.file.clone())),
                sketch,
                Survey::default(),
            );
        }
        self.tell(library.interface.texts.fill("restore_in_editor", &[&point.date()]), false);
    }
}
