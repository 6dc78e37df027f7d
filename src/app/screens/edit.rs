//! The level editor, and the matches that try its level out.

use std::path::PathBuf;

use anyhow::Result;

use super::play::Play;
use super::{Frame, Listener, Next, Screen, Shared, Trouble};
use crate::app::Desk;
use crate::app::buttons::Stroke;
use crate::content::Level;
use crate::editor::{Studio, Surroundings, Wish};
use crate::game::Controls;
use crate::scene::Scene;

pub struct Edit {
    studio: Studio,
    trial: Option<Play>,
}

impl Edit {
    pub fn new(shared: &Shared, desk: Desk) -> Result<Self> {
        let mut studio = match desk {
            Desk::New(file) => Studio::blank(&shared.library, file, shared.quality)?,
            Desk::Open(folio, sketch, amendments) => {
                let mut studio = Studio::new(folio, *sketch, shared.quality);
                studio.amend(&amendments);
                studio
            }
        };
        studio.offer_rescue();
        Ok(Self { studio, trial: None })
    }

    fn try_out(&mut self, level: Level, controls: Controls, shared: &mut Shared) {
        let trial = Play::trial(shared, level, controls);
        self.trial = shared.mention(trial);
    }

    /// Wherever a trial wants to go leads back here.
    fn follow_trial(&mut self, shared: &mut Shared) {
        let Some((mut trial, next)) = self.trial.take_if(|_| shared.next.is_some()).zip(shared.next.take())
        else {
            return;
        };
        trial.leave(shared);
        shared.troubles.forget(Trouble::Level);
        self.studio.amend(shared.tinker.as_ref().map_or(trial.amendments(), |tinker| tinker.amendments()));
        match next {
            Next::Play(level) => self.try_out(level, trial.controls(), shared),
            Next::Quit if self.studio.may_quit() => shared.next = Some(Next::Quit),
            _ => {}
        }
    }
}

impl Listener for Edit {
    fn title(&self) -> &str {
        self.trial.as_ref().map_or(self.studio.name(), Play::title)
    }

    fn keys(&self) -> &'static [&'static str] {
        self.trial.as_ref().map_or(&["editor"], Play::keys)
    }

    fn strike(&mut self, stroke: Stroke, shared: &mut Shared) {
        match (&mut self.trial, stroke) {
            (Some(trial), _) => trial.strike(stroke, shared),
            (None, Stroke::Start(action)) => self.studio.press(action),
            (None, Stroke::End(_)) => {}
        }
        self.follow_trial(shared);
    }

    fn repeats_keys(&self) -> bool {
        self.trial.is_none()
    }
}

impl Screen for Edit {
    fn frame(&mut self, frame: &Frame, shared: &mut Shared) -> Scene {
        if let Some(trial) = &mut self.trial {
            let scene = trial.frame(frame, shared);
            self.follow_trial(shared);
            return scene;
        }
        let holds = |action| frame.buttons.holds(action);
        let (scene, wish) = self.studio.frame(&Surroundings {
            canvas: &frame.canvas,
            library: &shared.library,
            holds: &holds,
            elapsed: frame.elapsed,
        });
        match wish {
            Some(Wish::Play(level, controls)) => self.try_out(level, controls, shared),
            Some(Wish::Worlds) => {
                shared.next =
                    Some(shared.first_of(&[crate::content::Kind::Sandbox]).map_or(Next::Menu, Next::Worlds))
            }
            Some(Wish::Menu) => shared.next = Some(Next::Menu),
            Some(Wish::Quit) => shared.next = Some(Next::Quit),
            None => {}
        }
        scene
    }

    fn most_scale(&self) -> f32 {
        self.trial.as_ref().map_or(1.0, Play::most_scale)
    }

    fn is_still(&self) -> bool {
        self.trial.as_ref().is_some_and(Play::is_still)
    }

    fn dropped(&mut self, file: &std::path::Path, shared: &mut Shared) {
        shared.next = self.trial.as_ref().map(|_| Next::Menu);
        self.follow_trial(shared);
        if !self.studio.take_dropped(file, &shared.library) {
            shared.open(file);
        }
    }

    fn file(&mut self) -> Option<PathBuf> {
        self.studio.file()
    }

    fn reload(&mut self, shared: &mut Shared) {
        shared.troubles.note(Trouble::Level, self.studio.reload(&shared.library));
        self.trial.iter_mut().for_each(|trial| trial.reload(shared));
    }

    fn may_close(&mut self, shared: &mut Shared) -> bool {
        shared.next = self.trial.as_ref().map(|_| Next::Menu);
        self.follow_trial(shared);
        self.studio.may_quit()
    }

    fn look_away(&mut self) {
        self.trial.iter_mut().for_each(Play::look_away);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.trial.iter_mut().for_each(|trial| trial.leave(shared));
        self.studio.close(&shared.library);
    }
}
