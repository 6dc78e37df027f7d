//! How a medal is drawn and named.

use egui::{Align2, Color32, Pos2, Stroke};

use super::Canvas;
use super::canvas::{DARK, FAINT};
use crate::content::Medal;

/// The key of the text that names a medal.
pub fn medal_key(medal: Medal) -> String {
    format!("medal_{medal:?}").to_lowercase()
}

impl Canvas<'_> {
    /// With its rank on it, so that the colour is not all that tells them apart. With none, an empty ring.
    pub(super) fn medal(&self, centre: Pos2, radius: f32, medal: Option<Medal>) {
        let Some(medal) = medal else {
            self.painter().circle_stroke(centre, radius - 1.0, Stroke::new(2.0, FAINT));
            return;
        };
        let [r, g, b] = [[255, 205, 60], [205, 215, 230], [214, 138, 84]][medal as usize];
        let metal = Color32::from_rgb(r, g, b);
        self.painter().circle(
            centre,
            radius,
            metal,
            Stroke::new(radius * 0.14, metal.lerp_to_gamma(DARK, 0.4)),
        );
        self.text(
            centre,
            Align2::CENTER_CENTER,
            medal as u8 + 1,
            radius * 1.4,
            metal.lerp_to_gamma(DARK, 0.75),
        );
    }
}
