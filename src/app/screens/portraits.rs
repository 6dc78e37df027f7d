//! The pictures on the levels' cards, made one at a time so that the menu never waits long.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::thread::JoinHandle;

use egui::{ColorImage, TextureHandle};
use image::RgbImage;

use crate::content::{Level, Library, Name, Portrait, Quality, View};
use crate::game::{self, Controls};
use crate::scene::{self, Figure, Moment, Scene};
use crate::sim::{Seat, Setup};

/// In pixels.
pub const PORTRAIT: (u32, u32) = (416, 260);

#[derive(Default)]
pub struct Portraits {
    /// For the renderer.
    pub sitter: Option<Scene>,
    /// By level. Nothing, while it is being made or if it cannot be.
    made: BTreeMap<String, Option<TextureHandle>>,
    /// The level that the renderer has, and the world that another thread is painting.
    sitting: Option<String>,
    painting: Option<(String, JoinHandle<Portrait>)>,
    figure: Option<(Name, Rc<Figure>)>,
}

impl Portraits {
    /// Asks for it, if it has not been made.
    pub fn of(
        &mut self,
        name: &str,
        library: &Library,
        quality: Quality,
        context: &egui::Context,
    ) -> Option<TextureHandle> {
        if let Some((name, painter)) = self.painting.take_if(|it| it.1.is_finished()) {
            self.made.insert(
                name,
                painter.join().ok().and_then(|portrait| crate::ui::texture_of(&portrait, context)),
            );
        }
        if !self.made.contains_key(name) && self.sitter.is_none() && self.painting.is_none() {
            self.made.insert(name.to_owned(), None);
            match library.level(name).ok()? {
                Level::Sandbox(world) => {
                    self.painting = Some((
                        name.to_owned(),
                        std::thread::spawn(move || Portrait::of(&world, world.land())),
                    ))
                }
                level => {
                    (self.sitting, self.sitter) = (Some(name.to_owned()), Some(pose(level, library, quality)))
                }
            }
        }
        self.made.get(name)?.clone()
    }

    pub fn finish(&mut self, picture: &RgbImage, context: &egui::Context) {
        let image =
            ColorImage::from_rgb([picture.width(), picture.height()].map(|it| it as usize), picture.as_raw());
        self.made.extend(
            self.sitting
                .take()
                .map(|name| (name, Some(context.load_texture("level", image, Default::default())))),
        );
    }

    /// Of an orb.
    pub fn figure(&mut self, model: &Name, library: &Library) -> Rc<Figure> {
        let kept = self.figure.take().filter(|kept| kept.0 == *model);
        self.figure
            .insert(kept.unwrap_or_else(|| (model.clone(), Figure::of(model, library).into())))
            .1
            .clone()
    }
}

fn pose(level: Level, library: &Library, quality: Quality) -> Scene {
    let live = game::start(level, Setup::solo(Seat::default(), 0, None), Controls::Person);
    let mut stage = scene::stage(&*live, &library.interface.cameras, View::Tracker, quality);
    let moment = Moment { between: 1.0, elapsed: 0.0, played: 0.0 };
    stage.portrait(live.world(), moment, PORTRAIT.0 as f32 / PORTRAIT.1 as f32)
}
