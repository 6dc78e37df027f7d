//! The levels of one game as cards in their sets, between the games' tabs and a row of options.

use std::ops::Range;

use egui::{Align2, Rect, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, FAINT, GAP, INK, MARGIN, MUTED, ROUND, SIDE, SMALL};
use super::gallery::Card;
use crate::content::{Pose, Rgb};
use crate::scene::{Figure, Posture};

const COLUMNS: usize = 4;
/// A card's width, the least and the greatest height of a row, and that of its title.
const WIDTH: f32 = 176.0;
const ROW: [f32; 2] = [168.0, 232.0];
const LABEL: f32 = 30.0;
/// The heights of the tabs, of what is told of the chosen level, and of the options.
const TABS: f32 = 44.0;
const ABOUT: f32 = 84.0;
const KNOBS: f32 = 56.0;

/// A row of cards, all of one set.
pub struct Shelf {
    pub cards: Range<usize>,
    title: String,
    /// Of the whole set, if it has any to win.
    medals: Option<String>,
}

impl Shelf {
    pub fn of(cards: &[Card], texts: &crate::content::Texts) -> Vec<Self> {
        let (mut shelves, mut first) = (Vec::new(), 0);
        for set in cards.chunk_by(|one, other| one.set == other.set) {
            let won = set.iter().filter(|card| card.medal.is_some()).count();
            let medals = set[0].difficulty.map(|_| texts.fill("menu_won", &[&won, &set.len()]));
            for row in set.chunks(COLUMNS) {
                shelves.push(Self {
                    cards: first..first + row.len(),
                    title: set[0].set.clone(),
                    medals: medals.clone(),
                });
                first += row.len();
            }
        }
        shelves
    }
}

/// The first three come with which is chosen, and whether the keys are there.
pub struct LevelsView<'a> {
    /// The keys of their names.
    pub games: (&'a [&'a str], usize, bool),
    pub cards: (&'a [Card], usize, bool),
    /// Each is the key of its label, and its value. One without a label is a button.
    pub knobs: (&'a [(&'a str, String)], Option<usize>),
    pub shelves: &'a [Shelf],
    pub orb: Option<(&'a Figure, Rgb)>,
    /// In place of what the chosen level is about.
    pub remark: Option<String>,
}

pub enum LevelsClick {
    Game(usize),
    Card(usize),
    /// The pointer or the wheel has come to a card.
    Point(usize),
    /// Back or forward.
    Knob(usize, isize),
}

impl Canvas<'_> {
    fn levels_panel(&self) -> Rect {
        Rect::from_min_size(
            self.screen().min,
            vec2(COLUMNS as f32 * WIDTH + 2.0 * MARGIN, self.screen().height()),
        )
    }

    /// How much of the screen's width the levels cover.
    pub fn levels_share(&self) -> f32 {
        self.levels_panel().width() / self.screen().width()
    }

    /// The room for the cards, and how many rows fit in.
    fn card_grid(&self) -> (Rect, usize) {
        let inner = self.levels_panel().shrink(MARGIN);
        let grid =
            inner.with_min_y(inner.top() + TABS + GAP).with_max_y(inner.bottom() - KNOBS - ABOUT - GAP);
        (grid, (grid.height() / ROW[0]).max(1.0) as usize)
    }

    /// The page that has the chosen card, and its rows.
    fn shelves_shown<'a>(&self, chosen: usize, shelves: &'a [Shelf]) -> (usize, &'a [Shelf]) {
        let mut pages = shelves.chunks(self.card_grid().1).enumerate();
        pages.find(|page| page.1.iter().any(|it| it.cards.contains(&chosen))).unwrap_or_default()
    }

    /// The cards that show with the chosen one.
    pub fn level_page(&self, chosen: usize, shelves: &[Shelf]) -> Range<usize> {
        let shown = self.shelves_shown(chosen, shelves).1;
        shown.first().zip(shown.last()).map_or(0..0, |(first, last)| first.cards.start..last.cards.end)
    }
}

pub fn draw_levels(canvas: &Canvas, view: &LevelsView) -> Option<LevelsClick> {
    let (inner, (cards, chosen, has_keys)) = (canvas.levels_panel().shrink(MARGIN), view.cards);
    canvas.painter().rect_filled(canvas.levels_panel(), 0.0, SIDE);
    let mut click =
        tabs(canvas, inner.with_max_y(inner.top() + TABS).shrink2(vec2(GAP / 2.0, 0.0)), view.games);
    let ((grid, rows), page) = (canvas.card_grid(), canvas.level_page(chosen, view.shelves));
    let turns = [page.start.saturating_sub(1), page.end.min(cards.len().saturating_sub(1))];
    click = click.or(canvas.wheel_steps().map(|by| LevelsClick::Point(turns[usize::from(by > 0)])));

    let ((number, shelves), height) =
        (canvas.shelves_shown(chosen, view.shelves), (grid.height() / rows as f32).min(ROW[1]));
    for (row, shelf) in shelves.iter().enumerate() {
        let corner = grid.min + vec2(0.0, row as f32 * height);
        let [left, right] = [GAP, grid.width() - GAP].map(|x| corner + vec2(x, LABEL / 2.0 + 2.0));
        if row == 0 || shelves[row - 1].title != shelf.title {
            canvas.fitted(left, Align2::LEFT_CENTER, &shelf.title, BODY, ACCENT, (grid.width() / 2.0, 1));
            shelf
                .medals
                .iter()
                .for_each(|medals| _ = canvas.text(right, Align2::RIGHT_CENTER, medals, SMALL, MUTED));
        }
        for (column, index) in shelf.cards.clone().enumerate() {
            let rect =
                Rect::from_min_size(corner + vec2(column as f32 * WIDTH, LABEL), vec2(WIDTH, height - LABEL));
            let response =
                canvas.card(rect.shrink(GAP / 2.0), &cards[index], (index == chosen).then_some(has_keys));
            click = click.or(response.clicked().then_some(LevelsClick::Card(index)));
            click = click.or(canvas.is_pointed(&response).then_some(LevelsClick::Point(index)));
        }
    }

    let about = Rect::from_min_size(
        grid.left_bottom() + vec2(1.5 * GAP, GAP),
        vec2(grid.width() - 3.0 * GAP, ABOUT - GAP),
    );
    if let Some(card) = cards.get(chosen) {
        canvas.fitted(
            about.min,
            Align2::LEFT_TOP,
            view.remark.as_ref().unwrap_or(&card.about),
            SMALL + 2.0,
            INK,
            (about.width(), 2),
        );
        canvas.fitted(
            about.left_bottom() - vec2(0.0, GAP),
            Align2::LEFT_BOTTOM,
            &card.facts,
            SMALL,
            MUTED,
            (about.width() - 130.0, 1),
        );
    }
    if page.len() < cards.len() {
        let middle = about.right_bottom() - vec2(56.0, 2.0 * GAP);
        canvas.text(
            middle,
            Align2::CENTER_CENTER,
            format!("{} / {}", number + 1, view.shelves.len().div_ceil(rows)),
            SMALL,
            INK,
        );
        for (way, to) in [-1.0, 1.0].into_iter().zip(turns) {
            let rect = Rect::from_center_size(middle + vec2(44.0 * way, 0.0), vec2(28.0, 28.0));
            click = click.or(canvas.button(rect, false).0.clicked().then_some(LevelsClick::Point(to)));
            canvas.arrow(rect.center(), vec2(6.0 * way, 0.0), INK);
        }
    }
    click.or(knobs(canvas, inner.with_min_y(inner.bottom() - KNOBS).shrink2(vec2(GAP / 2.0, 0.0)), view))
}

fn tabs(
    canvas: &Canvas,
    bar: Rect,
    (names, chosen, has_keys): (&[&str], usize, bool),
) -> Option<LevelsClick> {
    let (size, mut clicked) = (vec2(bar.width() / names.len() as f32, bar.height()), None);
    for (index, name) in names.iter().enumerate() {
        let tab = Rect::from_min_size(bar.min + vec2(index as f32 * size.x, 0.0), size);
        let (response, ink) = canvas.button(tab, has_keys && index == chosen);
        let ink = if ink == DARK {
            ink
        } else if index == chosen {
            ACCENT
        } else {
            MUTED
        };
        let text = canvas.fitted(
            tab.center(),
            Align2::CENTER_CENTER,
            canvas.texts.get(name),
            BODY + 5.0,
            ink,
            (size.x - GAP, 1),
        );
        if index == chosen && !has_keys {
            canvas.bar(
                Rect::from_min_size(text.left_bottom() + vec2(0.0, 1.0), vec2(text.width(), 3.0)),
                1.0,
                ACCENT,
            );
        }
        clicked = clicked.or(response.clicked().then_some(LevelsClick::Game(index)));
    }
    clicked
}

fn knobs(canvas: &Canvas, mut bar: Rect, view: &LevelsView) -> Option<LevelsClick> {
    if let Some((figure, tint)) = view.orb {
        let posture = Posture { poses: &[Pose::Moving], time: canvas.time(), progress: 0.0 };
        canvas.icon(
            bar.with_max_x(bar.left() + KNOBS).shrink(2.0),
            Some(figure),
            tint,
            2.4 + canvas.time() * 1.3,
            posture,
        );
        bar.min.x += KNOBS + GAP;
    }
    let (knobs, mut clicked) = (view.knobs.0, None);
    let width = (bar.width() + GAP) / knobs.len().max(4) as f32;
    for (index, (label, value)) in knobs.iter().enumerate() {
        let rect =
            Rect::from_min_size(bar.min + vec2(index as f32 * width, 0.0), vec2(width - GAP, bar.height()));
        canvas.painter().rect_filled(rect, ROUND, FAINT.gamma_multiply(0.5));
        let ((response, ink), lower) =
            (canvas.button(rect, view.knobs.1 == Some(index)), if label.is_empty() { 0.0 } else { GAP });
        canvas.fitted(
            rect.center() + vec2(0.0, lower),
            Align2::CENTER_CENTER,
            value,
            BODY,
            ink,
            (rect.width() - 4.0 * GAP, 1),
        );
        if !label.is_empty() {
            let faint = if ink == INK { MUTED } else { ink };
            canvas.fitted(
                rect.center_top() + vec2(0.0, 5.0),
                Align2::CENTER_TOP,
                canvas.texts.get(label),
                SMALL - 1.0,
                faint,
                (rect.width() - GAP, 1),
            );
            for way in [-1.0, 1.0] {
                canvas.arrow(
                    rect.center() + vec2((rect.width() / 2.0 - 9.0) * way, lower),
                    vec2(4.5 * way, 0.0),
                    faint,
                );
            }
        }
        let pointer = response.interact_pointer_pos().filter(|_| response.clicked());
        clicked = clicked
            .or(pointer.map(|at| LevelsClick::Knob(index, if at.x < rect.left() + 30.0 { -1 } else { 1 })));
    }
    clicked
}
