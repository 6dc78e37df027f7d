//! A picture of a match, with no window.

use anyhow::Result;
use image::RgbImage;

use super::Options;
use super::viewer::Viewer;
use crate::content::Library;
use crate::game::Match;
use crate::render::{self, Overlay, Renderer};
use crate::scene::Moment;
use crate::sim::Tick;
use crate::ui::{self, Canvas, Hints};

/// Only this many of the last ticks are staged: enough for cameras and particles to be as they would be in play.
const STAGED: u32 = 2 * Tick::PER_SECOND;

/// Runs the match for `options.ticks`, and draws it with or without the head-up display.
pub fn shot(library: &Library, game: &mut dyn Match, options: &Options, hud: bool) -> Result<RgbImage> {
    let mut renderer = Renderer::new(render::headless_context()?, &library.files, options.settings.quality)?;
    renderer.palette = options.palette(library);
    let (ticks, size) = (options.ticks.unwrap_or(0), options.window());
    while game.tick().0 + STAGED < ticks && !game.is_over() {
        game.step()?;
    }
    let options = Options { ticks: Some(ticks - game.tick().0), ..options.clone() };
    let mut viewer = Viewer::new(game, &library.interface, &options, renderer.quality);
    let aspect = size.0 as f32 / size.1 as f32;
    let mut moment = Moment { between: 1.0, elapsed: 0.0, played: 0.0 };
    while !viewer.is_out_of_ticks() && !game.is_over() {
        viewer.scene(game, moment, aspect);
        let (next, failure) = viewer.run(game, 1.0 / Tick::PER_SECOND as f32, 1.0);
        moment = failure.map_or(Ok(next), Err)?;
    }
    moment.between = 1.0;

    let (mut scene, mut overlay) = (None, Overlay::default());
    if hud {
        let (context, zoom) = (ui::context(&library.files)?, ui::zoom_for(size));
        let screen =
            egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.0 as f32, size.1 as f32) / zoom);
        let mut input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(zoom);
        let output = context.run_ui(input, |ui| {
            let hints = Hints {
                interface: &library.interface,
                on_pad: false,
                sets: super::steering::keys(game.level().kind(), false),
            };
            scene = Some(viewer.show(game, moment, &Canvas::new(ui, &library.interface.texts), hints));
        });
        overlay = Overlay::new(&context, output);
    }
    let scene = scene.unwrap_or_else(|| viewer.scene(game, moment, aspect));
    for problem in renderer.stale_shaders().0 {
        log::warn!("{problem}");
    }
    render::photograph(&mut renderer, size, &scene, overlay.clone()).or_else(|error| {
        log::warn!("{}; the shaders are set aside for the built-in ones", renderer.recover(error)?);
        render::photograph(&mut renderer, size, &scene, overlay)
    })
}
