//! Saved worlds as cards with pictures, beside a form.

use egui::{Align2, Color32, Rect, TextureHandle, Vec2, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, GAP, INK, MUTED, ROUND, SMALL};
use super::form::FORM;
use crate::content::Portrait;

const CARD: Vec2 = vec2(232.0, 200.0);

pub struct WorldCard {
    pub title: String,
    pub facts: String,
    portrait: Option<Portrait>,
    /// Made when it is first shown.
    texture: Option<TextureHandle>,
}

impl WorldCard {
    pub fn new(title: String, facts: String, portrait: Option<Portrait>) -> Self {
        Self {
            title,
            facts,
            portrait: portrait.filter(|it| it.0.len() == Portrait::SIZE.iter().product::<usize>()),
            texture: None,
        }
    }
}

/// Shows the page that has the chosen one. Returns the one that was clicked, or that the wheel has turned to.
pub fn draw_gallery(canvas: &Canvas, cards: &mut [WorldCard], chosen: usize) -> Option<usize> {
    let room = Rect::from_min_max(pos2(FORM, 0.0), canvas.screen().max).shrink(2.0 * GAP);
    let [columns, rows] =
        [room.width() / CARD.x, (room.height() - 30.0) / CARD.y].map(|it| (it as usize).max(1));
    let (page, pages) = (chosen / (columns * rows), cards.len().div_ceil(columns * rows));
    let mut clicked = canvas
        .wheel_steps()
        .map(|by| chosen.saturating_add_signed(by * columns as isize).min(cards.len().saturating_sub(1)));
    clicked = clicked.filter(|&to| to != chosen);
    let corner = pos2(room.center().x - CARD.x * columns as f32 / 2.0, room.top());
    for (place, (index, card)) in
        cards.iter_mut().enumerate().skip(page * columns * rows).take(columns * rows).enumerate()
    {
        let rect = Rect::from_min_size(
            corner + vec2((place % columns) as f32, (place / columns) as f32) * CARD,
            CARD,
        )
        .shrink(GAP / 2.0);
        canvas.panel(rect);
        clicked = clicked.or(canvas.button(rect, false).0.clicked().then_some(index));
        if index == chosen {
            canvas.painter().rect_stroke(rect, ROUND, (3.0, ACCENT), egui::StrokeKind::Inside);
        }
        if let Some(portrait) = card.portrait.take() {
            let image = egui::ColorImage::from_rgba_unmultiplied(Portrait::SIZE, portrait.0.as_flattened());
            card.texture = Some(canvas.ui.ctx().load_texture("portrait", image, Default::default()));
        }
        let picture = Rect::from_min_size(rect.min + Vec2::splat(GAP), vec2(208.0, 130.0));
        card.texture.iter().for_each(|it| {
            _ = canvas.painter().image(
                it.id(),
                picture,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            )
        });
        let width = picture.width() - GAP;
        let title = canvas.fitted(
            picture.left_bottom() + vec2(4.0, 4.0),
            Align2::LEFT_TOP,
            &card.title,
            BODY,
            INK,
            (width, 1),
        );
        canvas.fitted(title.left_bottom(), Align2::LEFT_TOP, &card.facts, SMALL - 1.0, MUTED, (width, 1));
    }
    if cards.is_empty() {
        canvas.pill(room.center_top(), Align2::CENTER_TOP, canvas.texts.get("worlds_none"), BODY, INK);
    } else if pages > 1 {
        canvas.pill(
            room.center_bottom(),
            Align2::CENTER_BOTTOM,
            &format!("{} / {pages}", page + 1),
            SMALL,
            INK,
        );
    }
    clicked
}
