//! The bridge, with the computer playing a game in each of its globes.

use crate::app::screens::show::Show;
use crate::app::screens::{Frame, Shared, Trouble};
use crate::game;
use crate::scene::{BridgeStage, Camera, Scene, Station};

pub struct Room {
    stage: BridgeStage,
    /// They are begun one to a frame, after the first. Nothing, for one whose level cannot be played.
    shows: Vec<Option<Show>>,
    has_shown: bool,
}

impl Room {
    pub fn new(shared: &Shared) -> Self {
        let stage =
            BridgeStage::new(&shared.library.interface.bridge, &shared.library.catalog, shared.quality);
        Self { stage, shows: Vec::new(), has_shown: false }
    }

    pub(super) fn scene(
        &mut self,
        station: Station,
        covered: f32,
        frame: &Frame,
        shared: &mut Shared,
    ) -> Scene {
        if self.has_shown && self.shows.len() < shared.library.interface.bridge.globes.len() {
            let level =
                shared.library.showpiece(self.shows.len(), fastrand::u16(..)).and_then(game::winnable);
            let level =
                level.map_err(|problems| shared.troubles.note(Trouble::Level, Err::<(), _>(problems)));
            self.shows.push(level.ok().map(|level| Show::new(level, shared)));
        }
        self.has_shown = true;
        let mut scene = self.stage.scene(station, covered, frame.elapsed, frame.canvas.aspect());
        for (index, show) in
            self.shows.iter_mut().enumerate().filter_map(|(index, show)| Some((index, show.as_mut()?)))
        {
            let moment = show.run(frame.elapsed, shared);
            self.stage.fill(&mut scene, index, &mut *show.viewer.stage, show.live.world(), moment);
        }
        scene
    }

    /// Each one's middle, from 0 to 1 across and down, and its radius as a share of the height.
    pub(super) fn globes_on_screen(&self, camera: &Camera) -> [[f32; 3]; 3] {
        [0, 1, 2].map(|index| {
            let (middle, radius) = self.stage.globe(index);
            let [at, top] =
                [middle, middle + camera.up() * radius].map(|it| camera.project(it).unwrap_or_default());
            [at.x, at.y, at.y - top.y]
        })
    }
}
