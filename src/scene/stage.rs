//! What puts a match of any game on show: it follows the match tick by tick, and makes a scene of it frame by frame.

use std::sync::Arc;

use specs::World;

use super::{Camera, Rig, Scene, Vec3, Wardrobe, marble, maze, sandbox};
use crate::content::{Action, Cameras, Level, Rgb, View};
use crate::game::{Ghost, Match};
use crate::scene::Quality;
use crate::sim::{SubjectId, Tick};

pub trait Stage {
    fn rig(&self) -> &Rig;

    fn rig_mut(&mut self) -> &mut Rig;

    fn wardrobe(&self) -> &Wardrobe;

    /// Call this after every tick.
    fn follow(&mut self, game: &dyn Match);

    /// Call this when the match has leapt to another tick.
    fn catch_up(&mut self, game: &dyn Match);

    /// For a watcher: turns the camera to the next player.
    fn follow_next(&mut self);

    /// Turns the camera to a monster, or with none back to the player.
    fn watch(&mut self, _: Option<SubjectId>) {}

    /// Goes on from the view of the stage that it replaces.
    fn take_over(&mut self, old: &mut dyn Stage) {
        std::mem::swap(self.rig_mut(), old.rig_mut());
    }

    /// Shows a ghost, if it is of this level.
    fn race(&mut self, _: Option<Arc<Ghost>>) {}

    fn scene(&mut self, world: &World, moment: Moment, aspect: f32) -> Scene;

    /// The level from outside, as it is behind the menus: its middle is `shift` of the view's width to the right.
    fn overview(&mut self, world: &World, moment: Moment, aspect: f32, shift: f32) -> Scene;

    /// For its card in the menu.
    fn portrait(&mut self, world: &World, moment: Moment, aspect: f32) -> Scene {
        let (middle, radius) = self.bounds();
        let camera = circling(middle, (radius * 1.75).min(60.0), 0.0, aspect, 0.0);
        let mut scene = self.seen_by(world, moment, Camera { reach: 1000.0, ..camera });
        scene.mist = scene.mist.map(|_| [0.2, 0.6].map(|depth| middle.y - depth * radius));
        scene
    }

    /// The middle and the radius of a ball that holds all of the level.
    fn bounds(&self) -> (Vec3, f32);

    /// The level from anywhere outside it, in silence.
    fn seen_by(&mut self, world: &World, moment: Moment, camera: Camera) -> Scene;

    fn hud(&self, world: &World) -> Option<Hud>;

    /// For pointing into it.
    fn as_sandbox(&mut self) -> Option<&mut sandbox::SandboxStage> {
        None
    }

    /// Actions that are worth a reminder where the player is now.
    fn prompts(&self, _: &World) -> Vec<Action> {
        Vec::new()
    }
}

pub fn stage(game: &dyn Match, cameras: &Cameras, view: View, quality: Quality) -> Box<dyn Stage> {
    let rig = Rig::new(cameras.clone(), view);
    match game.level() {
        Level::Maze(level) => Box::new(maze::MazeStage::new(level, game, rig, quality)),
        Level::Sandbox(level) => Box::new(sandbox::SandboxStage::new(level, game, rig, quality)),
        Level::Marble(course) => Box::new(marble::MarbleStage::new(course, game, rig, quality)),
    }
}

/// What the head-up display shows.
pub enum Hud {
    Maze(maze::MazeHud),
    Marble(marble::MarbleHud),
    Sandbox(sandbox::SandboxHud),
}

impl Hud {
    /// On the LAN, everyone who has had a seat, the best first.
    pub fn standings(&self) -> &[Standing] {
        match self {
            Self::Maze(hud) => &hud.standings,
            Self::Marble(hud) => &hud.standings,
            Self::Sandbox(hud) => &hud.standings,
        }
    }
}

pub struct Standing {
    pub name: String,
    pub color: Rgb,
    /// A score or a time.
    pub result: String,
    pub deaths: u32,
    pub own: bool,
    /// In a chase, whether it is the orb; in a race, whether it has arrived.
    pub lit: bool,
}

/// Where a frame falls in time.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// From 0 to 1, between the last tick but one and the last.
    pub between: f32,
    /// Seconds since the last frame, on the wall clock and in the game.
    pub elapsed: f32,
    pub played: f32,
}

impl Moment {
    /// Seconds of the match.
    pub(super) fn time(self, world: &World) -> f32 {
        world.fetch::<Tick>().seconds() + self.between / Tick::PER_SECOND as f32
    }
}

/// Whom the camera follows.
pub(super) struct Spotlight {
    pub followed: SubjectId,
    /// The orbs that somebody plays.
    present: Vec<SubjectId>,
}

impl Default for Spotlight {
    fn default() -> Self {
        Self { followed: SubjectId::seat(0), present: Vec::new() }
    }
}

impl Spotlight {
    pub fn update(&mut self, present: Vec<SubjectId>, own: Option<SubjectId>) {
        self.present = present;
        match own {
            Some(own) => self.followed = own,
            None if !self.present.contains(&self.followed) => self.next(),
            None => {}
        }
    }

    pub fn next(&mut self) {
        let next = self.present.iter().find(|&&orb| orb > self.followed).or(self.present.first());
        self.followed = *next.unwrap_or(&self.followed);
    }
}

/// A camera that slowly circles something `span` cells across, which it keeps a little above the centre of the view.
pub(super) fn circling(focus: Vec3, span: f32, time: f32, aspect: f32, shift: f32) -> Camera {
    const FIELD: f32 = 0.55;
    let half_height = span * 0.47 * (1.7 / aspect).max(1.0);
    let (distance, bearing) = (half_height / (FIELD / 2.0).tan(), -0.5 + time * 0.06);
    let camera = Camera { focus, distance, bearing, pitch: 0.72, field: FIELD, aspect, ..Camera::default() };
    Camera {
        focus: focus - (camera.right() * (shift * 2.0 * aspect) + camera.up() * 0.16) * half_height,
        ..camera
    }
}
