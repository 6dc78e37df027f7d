//! The menus and the head-up display, laid out with egui in one look.

mod canvas;
mod dialog;
mod hud;
mod icon;
mod map;
mod menu;
mod timeline;

pub use canvas::{Canvas, context, zoom_for};
pub use dialog::Dialog;
pub use hud::{Hints, draw_banner, draw_binoculars, draw_hints, draw_hud, draw_labels, draw_notice};
pub use menu::{LevelCard, MenuClick, MenuView, draw_menu};
pub use timeline::draw_timeline;
