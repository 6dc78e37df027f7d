//! A builder's buttons, hotbar and journal. Each thing to click carries what it does.

use std::rc::Rc;

use egui::{Align2, Pos2, Rect, Sense, Vec2, pos2, vec2};

use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, INK, LARGE, MARGIN, MUTED, ROUND, SMALL};
use super::sandbox::WIDTH;
use super::{Canvas, Hints};
use crate::content::{Action, Rgb};
use crate::scene::{Figure, Posture};

const ROW: f32 = 30.0;
const SLOT: f32 = 54.0;
/// Where the tools begin, under the world's own panel.
const TOOLS_TOP: f32 = 150.0;
/// The journal's columns and rows, and the size of an entry.
const PAGE: ([usize; 2], Vec2) = ([5, 9], vec2(142.0, 46.0));

pub struct Button<T> {
    pub label: String,
    /// Whose key it shows.
    pub action: Option<Action>,
    pub lit: bool,
    pub deed: T,
}

/// A block, an animal or a pattern.
pub struct Entry<T> {
    pub icon: Option<(Rc<Figure>, Rgb)>,
    /// In place of an icon: the living cells of a pattern.
    pub dots: Vec<crate::world::Spot>,
    pub title: String,
    pub about: String,
    pub count: Option<u32>,
    pub lit: bool,
    pub deed: Option<T>,
}

impl<T> Default for Entry<T> {
    fn default() -> Self {
        let (icon, dots, title, about, count, lit) = Default::default();
        Self { icon, dots, title, about, count, lit, deed: None }
    }
}

pub struct Bench<T> {
    /// In groups, down the left side.
    pub tools: Vec<Vec<Button<T>>>,
    pub paces: Vec<Button<T>>,
    pub files: Vec<Button<T>>,
    pub slots: Vec<Entry<T>>,
    /// Under the files.
    pub outings: Vec<Button<T>>,
    /// Over the hotbar.
    pub caption: String,
}

impl Canvas<'_> {
    /// A panel that clicks do not pass through.
    fn plate(&self, rect: Rect) {
        self.panel(rect);
        self.ui.interact(
            rect,
            egui::Id::unique(("plate", rect.min.x as i32, rect.min.y as i32)),
            Sense::click_and_drag(),
        );
    }

    fn width_in_strip<T>(&self, button: &Button<T>) -> f32 {
        self.layout(&button.label, SMALL + 1.0, INK, (200.0, 1)).size().x + 2.5 * GAP
    }

    /// Side by side, each as wide as it needs.
    fn strip<T: Clone>(&self, at: Pos2, anchor: Align2, buttons: &[Button<T>]) -> Option<T> {
        let width = |button| self.width_in_strip(button);
        let plate = anchor.anchor_size(
            at,
            vec2(buttons.first().map(|_| buttons.iter().map(width).sum::<f32>())? + GAP, ROW + GAP),
        );
        self.plate(plate);
        let (mut corner, mut clicked) = (plate.min + Vec2::splat(GAP / 2.0), None);
        for button in buttons {
            let rect = Rect::from_min_size(corner, vec2(width(button), ROW));
            let (response, ink) = self.button(rect, button.lit);
            self.text(rect.center(), Align2::CENTER_CENTER, &button.label, SMALL + 1.0, ink);
            (corner, clicked) =
                (rect.right_top(), clicked.or(response.clicked().then(|| button.deed.clone())));
        }
        clicked
    }

    fn entry_icon<T>(&self, rect: Rect, entry: &Entry<T>) {
        entry
            .icon
            .iter()
            .for_each(|(figure, tint)| self.icon(rect, Some(figure), *tint, 3.9, Posture::idle(0.0)));
        let span = entry
            .dots
            .iter()
            .fold(Vec2::ZERO, |span, dot| span.max(vec2(dot.x as f32 + 1.0, dot.y as f32 + 1.0)));
        let side = rect.width() / span.max_elem().max(5.0);
        for dot in &entry.dots {
            let corner = rect.center() + (vec2(dot.x as f32, dot.y as f32) - span / 2.0) * side;
            self.painter().rect_filled(
                Rect::from_min_size(corner, Vec2::splat((side * 0.85).max(1.5))),
                0.0,
                ACCENT,
            );
        }
    }
}

impl<T: Clone> Bench<T> {
    /// Returns what was clicked.
    pub fn draw(&self, canvas: &Canvas, hints: Hints) -> Option<T> {
        let screen = canvas.screen().shrink(MARGIN);
        let [paces, files] =
            [&self.paces, &self.files].map(|all| all.iter().map(|it| canvas.width_in_strip(it)).sum::<f32>());
        let middle = screen.center().x.min(screen.right() - files - paces / 2.0 - 2.5 * GAP);
        let mut clicked = canvas
            .strip(pos2(middle, screen.top()), Align2::CENTER_TOP, &self.paces)
            .or(canvas.strip(screen.right_top(), Align2::RIGHT_TOP, &self.files));
        let mut top = TOOLS_TOP;
        let groups = self.tools.iter().map(|group| (group, true)).chain([(&self.outings, false)]);
        for (group, is_left) in groups.filter(|it| !it.0.is_empty()) {
            let corner = if is_left {
                pos2(screen.left(), top)
            } else {
                screen.right_top() + vec2(-WIDTH, ROW + 3.0 * GAP)
            };
            let plate = Rect::from_min_size(corner, vec2(WIDTH, group.len() as f32 * ROW + GAP));
            canvas.plate(plate);
            for (row, button) in group.iter().enumerate() {
                let rect = Rect::from_min_size(
                    plate.min + vec2(GAP / 2.0, GAP / 2.0 + row as f32 * ROW),
                    vec2(WIDTH - GAP, ROW),
                );
                let ((response, ink), text) = (canvas.button(rect, button.lit), rect.shrink2(vec2(GAP, 0.0)));
                let key = button.action.and_then(|action| hints.key(action)).unwrap_or_default();
                let key = canvas.text(
                    text.right_center(),
                    Align2::RIGHT_CENTER,
                    key,
                    SMALL - 1.0,
                    if button.lit { ink } else { MUTED },
                );
                canvas.fitted(
                    text.left_center(),
                    Align2::LEFT_CENTER,
                    &button.label,
                    SMALL + 1.0,
                    ink,
                    (key.left() - text.left() - 4.0, 1),
                );
                clicked = clicked.or(response.clicked().then(|| button.deed.clone()));
            }
            top = plate.bottom() + GAP;
        }
        let bar = Align2::CENTER_BOTTOM.anchor_size(
            screen.center_bottom(),
            vec2(self.slots.len() as f32 * SLOT + GAP, if self.slots.is_empty() { 40.0 } else { SLOT + GAP }),
        );
        if !self.slots.is_empty() {
            canvas.plate(bar);
        }
        let mut caption = self.caption.as_str();
        for (place, slot) in self.slots.iter().enumerate() {
            let rect = Rect::from_min_size(
                bar.min + vec2(GAP / 2.0 + place as f32 * SLOT, GAP / 2.0),
                Vec2::splat(SLOT),
            )
            .shrink(2.0);
            let response = canvas.button(rect, false).0;
            canvas.painter().rect_stroke(
                rect,
                ROUND,
                if slot.lit { (2.5, ACCENT) } else { (1.0, FAINT) },
                egui::StrokeKind::Inside,
            );
            canvas.entry_icon(rect.shrink(10.0), slot);
            canvas.text(rect.min + vec2(5.0, 2.0), Align2::LEFT_TOP, place + 1, SMALL - 3.0, MUTED);
            slot.count.iter().for_each(|count| {
                _ = canvas.text(rect.max - vec2(4.0, 1.0), Align2::RIGHT_BOTTOM, count, SMALL, INK)
            });
            caption = if response.hovered() && !slot.title.is_empty() {
                canvas.texts.phrase(&slot.title)
            } else {
                caption
            };
            clicked = clicked.or(slot.deed.clone().filter(|_| response.clicked()));
        }
        if !caption.is_empty() {
            canvas.pill(
                bar.center_top() - vec2(0.0, GAP / 2.0),
                Align2::CENTER_BOTTOM,
                caption,
                SMALL + 1.0,
                INK,
            );
        }
        clicked
    }
}

/// Shows one page, which the arrows turn, with the key of a text on how to use it. Returns what was clicked.
pub fn draw_journal<T: Clone>(
    canvas: &Canvas,
    (title, help): (&str, &str),
    entries: &[Entry<T>],
    page: &mut usize,
) -> Option<T> {
    // Patterns have longer names.
    let ([most, rows], size) = PAGE;
    let columns = most - usize::from(entries.iter().any(|entry| !entry.dots.is_empty()));
    let size = vec2(size.x * most as f32 / columns as f32, size.y);
    let (pages, room) = (entries.len().div_ceil(columns * rows).max(1), canvas.screen().shrink(MARGIN));
    let rows_used = entries.len().div_ceil(columns).min(rows) as f32;
    let middle = pos2(
        room.center().x.max(room.left() + WIDTH + GAP + size.x * columns as f32 / 2.0 + GAP),
        room.center().y - 30.0,
    );
    let card =
        Rect::from_center_size(middle, vec2(size.x * columns as f32 + 2.0 * GAP, size.y * rows_used + 124.0));
    canvas.painter().rect_filled(card, ROUND, DARK);
    canvas.plate(card);
    canvas.text(card.min + vec2(2.0 * GAP, 1.5 * GAP), Align2::LEFT_TOP, title, LARGE, ACCENT);
    let turn = |number: usize| Button {
        label: (number + 1).to_string(),
        action: None,
        lit: number == *page,
        deed: number,
    };
    let turns: Vec<_> =
        (0..pages).filter(|number| pages > 1 && number.abs_diff(*page) < 4).map(turn).collect();
    *page = canvas
        .strip(card.right_top() + vec2(-GAP, GAP), Align2::RIGHT_TOP, &turns)
        .unwrap_or(*page)
        .min(pages - 1);
    let (mut clicked, mut about) = (None, canvas.texts.get(help));
    for (place, entry) in entries.iter().skip(*page * columns * rows).take(columns * rows).enumerate() {
        let rect = Rect::from_min_size(
            card.min + vec2(GAP, 56.0) + vec2((place % columns) as f32, (place / columns) as f32) * size,
            size,
        )
        .shrink(2.0);
        let (response, icon) = (
            canvas.button(rect, false).0,
            Rect::from_center_size(rect.left_center() + vec2(22.0, 0.0), Vec2::splat(28.0)),
        );
        canvas.entry_icon(icon, entry);
        let ink = if entry.lit {
            ACCENT
        } else if entry.icon.is_some() || entry.deed.is_some() {
            INK
        } else {
            MUTED
        };
        if entry.icon.is_none() && entry.dots.is_empty() {
            canvas.text(icon.center(), Align2::CENTER_CENTER, "?", LARGE - 4.0, ink);
        }
        let title = canvas.texts.phrase(&entry.title);
        let title = entry.count.map_or(title.to_owned(), |count| format!("{title}  {count}"));
        canvas.fitted(
            icon.right_center() + vec2(GAP, 0.0),
            Align2::LEFT_CENTER,
            &title,
            SMALL + 1.0,
            ink,
            (size.x - 50.0, 1 + usize::from(title.contains(' ') && entry.count.is_none())),
        );
        about = if response.hovered() { canvas.texts.phrase(&entry.about) } else { about };
        clicked = clicked.or(entry.deed.clone().filter(|_| response.clicked()));
    }
    canvas.fitted(
        card.center_bottom() - vec2(0.0, 34.0),
        Align2::CENTER_CENTER,
        about,
        BODY - 1.0,
        INK,
        (card.width() - 4.0 * GAP, 2),
    );
    clicked
}
