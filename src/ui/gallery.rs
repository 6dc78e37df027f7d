//! Cards with pictures, and those of the saved worlds beside a form.

use egui::{Align2, Color32, Rect, TextureHandle, Vec2, pos2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, FAINT, GAP, INK, MUTED, ROUND, SMALL};
use super::form::FORM;
use crate::content::{Medal, Portrait};

const RAISED: Color32 = Color32::from_rgb(36, 40, 68);
/// Behind a picture.
const SKY: Color32 = Color32::from_rgb(74, 110, 170);

pub(super) const CARD: Vec2 = vec2(232.0, 200.0);

/// Of a level or a world.
#[derive(Default)]
pub struct Card {
    /// The title of the levels that it stands among.
    pub set: String,
    pub title: String,
    /// What it is about, or what is wrong with it.
    pub about: String,
    pub facts: String,
    pub size: String,
    /// From 1 to 5.
    pub difficulty: Option<u8>,
    pub best: Option<String>,
    pub medal: Option<Medal>,
    /// Over the top of its picture. With a best result, only while it is chosen.
    pub note: Option<String>,
    pub picture: Option<TextureHandle>,
    /// The name of a drawing, for one that has no picture.
    pub sign: &'static str,
}

pub struct WorldCard {
    pub card: Card,
    /// It becomes the card's picture when that is first shown.
    pub portrait: Option<Portrait>,
}

pub fn texture_of(portrait: &Portrait, context: &egui::Context) -> Option<TextureHandle> {
    let pixels = Some(portrait.0.as_flattened())
        .filter(|it| it.len() == 4 * Portrait::SIZE.iter().product::<usize>())?;
    Some(context.load_texture(
        "portrait",
        egui::ColorImage::from_rgba_unmultiplied(Portrait::SIZE, pixels),
        Default::default(),
    ))
}

impl Canvas<'_> {
    /// One that is `chosen` has a frame, which is bright if the keys are on it.
    pub(super) fn card(&self, rect: Rect, card: &Card, chosen: Option<bool>) -> egui::Response {
        self.painter().rect_filled(rect, ROUND, RAISED);
        let (response, picture) =
            (self.button(rect, false).0, rect.shrink(GAP).with_max_y(rect.bottom() - 54.0));
        let mut ground = egui::epaint::RectShape::filled(picture, ROUND / 2.0, SKY);
        self.painter().add(ground.clone());
        if let Some(texture) = &card.picture {
            let shown = picture.size() / texture.resolution_vec2();
            ground.fill = Color32::WHITE;
            self.painter().add(ground.with_texture(
                texture.id(),
                Rect::from_center_size(pos2(0.5, 0.5), shown / shown.max_elem()),
            ));
        } else if !card.sign.is_empty() {
            super::glyphs::draw(
                self.painter(),
                Rect::from_center_size(picture.center(), Vec2::splat(64.0)),
                card.sign,
                INK,
            );
        }
        let (mut line, corner) =
            (picture.right_bottom() + vec2(-4.0, 36.0), picture.left_bottom() + vec2(4.0, 4.0));
        self.fitted(corner, Align2::LEFT_TOP, &card.title, BODY, INK, (picture.width() - GAP, 1));
        // Rising bars, so that it is not told by colour alone.
        for step in card.difficulty.iter().flat_map(|_| (1..=5).rev()) {
            let bar = Align2::RIGHT_BOTTOM
                .anchor_size(line + vec2(0.0, 7.0), vec2(5.0, 3.0 + 2.4 * f32::from(step)));
            self.painter().rect_filled(bar, 1.5, if Some(step) <= card.difficulty { ACCENT } else { FAINT });
            line.x -= 8.0;
        }
        self.fitted(
            pos2(corner.x, line.y),
            Align2::LEFT_CENTER,
            &card.size,
            SMALL - 1.0,
            MUTED,
            (line.x - corner.x, 1),
        );
        if let Some(best) = &card.best {
            let best =
                self.pill(picture.right_bottom() - vec2(4.0, 4.0), Align2::RIGHT_BOTTOM, best, SMALL, ACCENT);
            card.medal
                .iter()
                .for_each(|&medal| self.medal(best.left_center() - vec2(16.0, 0.0), 13.0, Some(medal)));
        }
        if let Some(note) = card.note.as_ref().filter(|_| card.best.is_none() || chosen.is_some()) {
            self.pill(picture.min + vec2(4.0, 4.0), Align2::LEFT_TOP, note, SMALL - 2.0, INK);
        }
        if let Some(has_keys) = chosen {
            self.painter().rect_stroke(
                rect,
                ROUND,
                (3.0, if has_keys { ACCENT } else { MUTED }),
                egui::StrokeKind::Inside,
            );
        }
        response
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
        .filter(|_| canvas.ui.rect_contains_pointer(room))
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
        card.portrait
            .take()
            .iter()
            .for_each(|portrait| card.card.picture = texture_of(portrait, canvas.ui.ctx()));
        clicked = clicked
            .or(canvas.card(rect, &card.card, (index == chosen).then_some(true)).clicked().then_some(index));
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
