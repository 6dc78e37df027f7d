//! Words that come and go over a screen: banners, notices, and what is wrong with a file.

use egui::{Align2, Vec2, vec2};

use super::Canvas;
use super::canvas::{ACCENT, BODY, DARK, GAP, INK, LARGE, MARGIN, ROUND, SMALL, WRONG};

/// The level's name, as a match begins.
pub fn draw_banner(canvas: &Canvas, title: &str) {
    canvas.pill(
        canvas.screen().center_top() + vec2(0.0, MARGIN),
        Align2::CENTER_TOP,
        &title.chars().take(24).collect::<String>(),
        LARGE,
        ACCENT,
    );
}

pub fn draw_notice(canvas: &Canvas, text: &str) {
    canvas.pill(canvas.screen().center_top() + vec2(0.0, 110.0), Align2::CENTER_TOP, text, BODY, INK);
}

/// From the program rather than the match: in the corner that no menu uses, under a builder's buttons.
pub fn draw_message(canvas: &Canvas, text: &str) {
    canvas.pill_on(
        &canvas.foreground(),
        (canvas.screen().right_top() + vec2(-MARGIN, MARGIN + 46.0), Align2::RIGHT_TOP),
        text,
        BODY,
        ACCENT,
    );
}

/// What is wrong with the files that have just been saved, over everything else.
pub fn draw_troubles(canvas: &Canvas, lines: &[String]) {
    let width = canvas.screen().width().min(1100.0) * 0.62;
    let heading = canvas.layout(canvas.texts.get("reload_broken"), SMALL, WRONG, (width, 1));
    let lines = lines.iter().map(|line| canvas.layout(line, SMALL + 1.0, INK, (width, 4)));
    let rows: Vec<_> = std::iter::once(heading).chain(lines).collect();
    let size =
        rows.iter().fold(Vec2::ZERO, |size, row| vec2(size.x.max(row.size().x), size.y + row.size().y + 2.0));
    let card = Align2::CENTER_BOTTOM
        .anchor_size(canvas.screen().center_bottom() - vec2(0.0, 120.0), size + Vec2::splat(2.0 * GAP));
    let (painter, mut corner) = (canvas.foreground(), card.min + Vec2::splat(GAP));
    painter.rect(card, ROUND, DARK, (1.5, WRONG), egui::StrokeKind::Inside);
    for row in rows {
        painter.galley(corner, row.clone(), INK);
        corner.y += row.size().y + 2.0;
    }
}
