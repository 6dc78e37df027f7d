//! A world that is played alone, and the courses and mazes that the player makes of it.

use std::path::{Path, PathBuf};

use super::play::Play;
use super::{Frame, Listener, Next, Screen, Shared};
use crate::app::buttons::Stroke;
use crate::scene::Scene;

/// The world waits, just as it was left, until the player comes back.
pub struct World {
    home: Play,
    away: Option<Play>,
}

impl World {
    pub fn new(home: Play) -> Self {
        Self { home, away: None }
    }

    fn current(&mut self) -> &mut Play {
        self.away.as_mut().unwrap_or(&mut self.home)
    }

    fn shown(&self) -> &Play {
        self.away.as_ref().unwrap_or(&self.home)
    }

    /// Wherever an outing wants to go leads back to the world.
    fn follow(&mut self, shared: &mut Shared) {
        let level = match self.away.take_if(|_| shared.next.is_some()) {
            Some(mut away) => {
                away.leave(shared);
                (shared.tinker, shared.teacher) = (None, None);
                match shared.next.take() {
                    Some(Next::Play(level)) => Some(level),
                    Some(Next::Quit) if self.home.may_close(shared) => return shared.next = Some(Next::Quit),
                    _ => None,
                }
            }
            None => self.home.outing.take(),
        };
        if let Some(level) = level {
            let away = Play::outing(shared, level);
            (self.away, shared.has_stalled) = (shared.mention(away), true);
        }
    }

    fn come_home(&mut self, shared: &mut Shared) {
        self.away.take().into_iter().for_each(|mut away| away.leave(shared));
    }
}

impl Listener for World {
    fn title(&self) -> &str {
        self.shown().title()
    }

    fn keys(&self) -> &'static [&'static str] {
        self.shown().keys()
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        self.current().strike(stroke, shared);
        self.follow(shared);
    }
}

impl Screen for World {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        let scene = self.current().frame(frame, shared);
        self.follow(shared);
        scene
    }

    fn most_scale(&self) -> f32 {
        self.shown().most_scale()
    }

    fn is_still(&self) -> bool {
        self.shown().is_still()
    }

    fn file(&mut self) -> Option<PathBuf> {
        self.home.file()
    }

    fn reload(&mut self, shared: &mut Shared) {
        self.away.iter_mut().for_each(|away| away.reload(shared));
        self.follow(shared);
        self.home.reload(shared);
    }

    fn may_close(&mut self, shared: &mut Shared) -> bool {
        self.come_home(shared);
        self.home.may_close(shared)
    }

    fn dropped(&mut self, file: &Path, shared: &mut Shared) {
        self.come_home(shared);
        self.home.dropped(file, shared);
    }

    fn look_away(&mut self) {
        self.current().look_away();
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.come_home(shared);
        self.home.leave(shared);
    }
}
