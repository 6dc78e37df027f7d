//! The menus and the head-up display, laid out with egui in one look.

mod bench;
pub mod canvas;
mod dialog;
mod fields;
mod form;
mod gallery;
mod glyphs;
mod hud;
mod icon;
mod levels;
mod map;
mod marble;
mod maze;
mod menu;
mod plan;
mod roster;
mod sandbox;
mod swatch;
mod timeline;
mod veils;
pub mod widgets;

pub use bench::{Bench, Button, Entry, Mouse, draw_journal};
pub use canvas::{Canvas, context, set_font, zoom_for};
pub use dialog::Dialog;
pub use fields::{Fields, one_of};
pub use form::{Field, FormClick, Value, draw_form};
pub use gallery::{Card, WorldCard, draw_gallery, texture_of};
pub use hud::{
    Hints, draw_all_hints, draw_banner, draw_binoculars, draw_hints, draw_hud, draw_labels, draw_message,
    draw_notice, draw_troubles, standings,
};
pub use levels::{LevelsClick, LevelsView, Shelf, draw_levels};
pub use menu::{MainClick, draw_credits, draw_intro, draw_invitation, draw_main};
pub use plan::PlanView;
pub use roster::{RosterRow, draw_lobby, draw_progress};
pub use swatch::swatch;
pub use timeline::draw_timeline;
pub use veils::{draw_fade, draw_lesson, draw_pause_button, draw_pointer, draw_seams};

/// The key of the text that names a medal.
pub fn medal_key(medal: crate::content::Medal) -> String {
    format!("medal_{medal:?}").to_lowercase()
}
