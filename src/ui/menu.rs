//! The main menu: levels and options down the side, and a card about the chosen level.

use egui::{Align2, Rect, Vec2, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, GAP, HUGE, INK, LARGE, MUTED, PANEL, SMALL};
use crate::content::{Medal, Pose, Rgb};
use crate::scene::{Figure, Posture};

/// Its width in points.
const SIDEBAR: f32 = 340.0;
const ROW: f32 = 39.0;

pub struct LevelCard {
    pub title: String,
    /// What the level is about, or what is wrong with it.
    pub about: String,
    pub facts: String,
    /// At the end of its row: its size, or the best time.
    pub note: String,
    /// A course has a place for one, earned or not.
    pub medal: Option<Option<Medal>>,
}

/// The rows are the levels, then the orb, the quality, the editor, hosting, joining and quitting.
pub struct MenuView<'a> {
    /// The keys of the games' names, and which one the levels are of.
    pub games: (&'a [&'a str], usize),
    pub levels: &'a [LevelCard],
    pub level: usize,
    pub row: usize,
    pub orb: (&'a str, Option<&'a Figure>, Rgb),
    /// The key of its text.
    pub quality: &'a str,
}

pub enum MenuClick {
    Game(usize),
    Row(usize),
    /// An option's arrow: back or forward.
    Change(usize, isize),
    Play,
    /// The wheel has turned by so many rows.
    Scroll(isize),
}

impl Canvas<'_> {
    /// How much of the screen's width the menu covers.
    pub fn sidebar_share(&self) -> f32 {
        SIDEBAR / self.screen().width()
    }
}

pub fn draw_menu(canvas: &Canvas, view: &MenuView) -> Option<MenuClick> {
    let screen = canvas.screen();
    let side = Rect::from_min_size(screen.min, vec2(SIDEBAR, screen.height()));
    let inner = side.shrink(3.0 * GAP);
    canvas.painter().rect_filled(side, 0.0, PANEL);
    let title = canvas.text(
        inner.left_top() + vec2(1.5 * GAP, 0.0),
        Align2::LEFT_TOP,
        canvas.texts.get("title"),
        HUGE,
        ACCENT,
    );
    let heading =
        canvas.text(title.left_bottom(), Align2::LEFT_TOP, canvas.texts.get("menu_tagline"), SMALL, MUTED);

    let mut click = canvas.wheel_steps().map(MenuClick::Scroll);
    let row_at = |top: f32| Rect::from_min_size(pos2(inner.left(), top), vec2(inner.width(), ROW - 4.0));
    let bar = row_at(heading.bottom() + 1.5 * GAP);
    click = click.or(tabs(canvas, bar, view.games).map(MenuClick::Game));
    let (top, options) = (bar.bottom() + 2.0 * GAP, inner.bottom() - 6.0 * ROW);
    let fit = ((options - 76.0 - top) / ROW).max(1.0) as usize;
    let first = view.level.saturating_sub(fit / 2).min(view.levels.len().saturating_sub(fit));
    for (index, level) in view.levels.iter().enumerate().skip(first).take(fit) {
        let rect = row_at(top + (index - first) as f32 * ROW);
        let (response, ink) = canvas.button(rect, index == view.row);
        let mut text = rect.shrink2(vec2(1.5 * GAP, 0.0));
        if let Some(medal) = level.medal {
            canvas.medal(text.right_center() - vec2(8.0, 0.0), 10.0, medal);
            text.max.x -= 26.0;
        }
        let size = canvas.text(
            text.right_center(),
            Align2::RIGHT_CENTER,
            &level.note,
            SMALL,
            if ink == INK { MUTED } else { ink },
        );
        let ink = if index == view.level && ink == INK { ACCENT } else { ink };
        canvas.fitted(
            text.left_center(),
            Align2::LEFT_CENTER,
            &level.title,
            BODY,
            ink,
            (size.left() - text.left() - GAP, 1),
        );
        click = click.or(response.clicked().then_some(MenuClick::Row(index)));
    }
    for (more, y, way) in
        [(first > 0, top - GAP, -5.0), (first + fit < view.levels.len(), top + fit as f32 * ROW + GAP, 5.0)]
    {
        if more {
            canvas.arrow(pos2(inner.center().x, y), vec2(0.0, way), MUTED);
        }
    }

    let (name, figure, tint) = view.orb;
    let posture = Posture { poses: &[Pose::Moving], time: canvas.time(), progress: 0.0 };
    let portrait = Rect::from_center_size(pos2(inner.center().x, options - 36.0), Vec2::splat(58.0));
    canvas.icon(portrait, figure, tint, 3.4 + (canvas.time() * 0.8).sin() * 0.7, posture);
    let rows = [
        ("menu_orb", Some(name)),
        ("menu_quality", Some(canvas.texts.get(view.quality))),
        ("menu_edit", None),
        ("menu_host", None),
        ("menu_join", None),
        ("menu_quit", None),
    ];
    for (index, (label, value)) in rows.into_iter().enumerate() {
        let (row, rect) = (view.levels.len() + index, row_at(options + index as f32 * ROW));
        let (response, ink) = canvas.button(rect, row == view.row);
        canvas.text(
            rect.left_center() + vec2(1.5 * GAP, 0.0),
            Align2::LEFT_CENTER,
            canvas.texts.get(label),
            BODY,
            ink,
        );
        let middle = rect.right_center() - vec2(88.0, 0.0);
        if let Some(value) = value {
            canvas.fitted(middle, Align2::CENTER_CENTER, value, BODY, ink, (116.0, 1));
            [-1.0, 1.0]
                .into_iter()
                .for_each(|way| canvas.arrow(middle + vec2(70.0 * way, 0.0), vec2(6.0 * way, 0.0), ink));
        }
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            click = Some(value.map_or(MenuClick::Row(row), |_| {
                MenuClick::Change(row, if pointer.x < middle.x - 40.0 { -1 } else { 1 })
            }));
        }
    }
    click.or(view.levels.get(view.level).and_then(|level| card(canvas, level)))
}

/// Returns the one that was clicked.
fn tabs(canvas: &Canvas, bar: Rect, (names, chosen): (&[&str], usize)) -> Option<usize> {
    let (room, mut clicked) = (bar.shrink2(vec2(3.0 * GAP, 0.0)), None);
    canvas.arrow(bar.left_center() + vec2(1.5 * GAP, 0.0), vec2(-6.0, 0.0), MUTED);
    canvas.arrow(bar.right_center() - vec2(1.5 * GAP, 0.0), vec2(6.0, 0.0), MUTED);
    let size = vec2(room.width() / names.len() as f32, room.height());
    for (index, name) in names.iter().enumerate() {
        let tab = Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size);
        clicked = clicked.or(canvas.button(tab, false).0.clicked().then_some(index));
        let text = canvas.text(
            tab.center(),
            Align2::CENTER_CENTER,
            canvas.texts.get(name),
            BODY - 1.0,
            if index == chosen { ACCENT } else { MUTED },
        );
        if index == chosen {
            canvas.bar(
                Rect::from_min_size(text.left_bottom() + vec2(0.0, 1.0), vec2(text.width(), 3.0)),
                1.0,
                ACCENT,
            );
        }
    }
    clicked
}

fn card(canvas: &Canvas, level: &LevelCard) -> Option<MenuClick> {
    let room = Rect::from_min_max(pos2(SIDEBAR, 0.0), canvas.screen().max).shrink(3.0 * GAP);
    let width = room.width().min(680.0);
    let about = canvas.layout(&level.about, SMALL + 1.0, INK, (width - 190.0, 6));
    let panel = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), vec2(width, about.size().y + 92.0));
    let inner = panel.shrink2(vec2(2.5 * GAP, 1.5 * GAP));
    canvas.panel(panel);
    let title = canvas.fitted(inner.min, Align2::LEFT_TOP, &level.title, LARGE, ACCENT, (width - 190.0, 1));
    canvas.painter().galley(title.left_bottom() + vec2(0.0, 2.0), about, INK);
    canvas.text(inner.left_bottom(), Align2::LEFT_BOTTOM, &level.facts, SMALL, MUTED);
    let button = Align2::RIGHT_CENTER.anchor_size(inner.right_center(), vec2(128.0, 52.0));
    let (response, _) = canvas.button(button, true);
    canvas.text(button.center(), Align2::CENTER_CENTER, canvas.texts.get("menu_play"), BODY + 4.0, DARK);
    response.clicked().then_some(MenuClick::Play)
}
