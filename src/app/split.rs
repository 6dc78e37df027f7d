//! A split screen: each further player on this machine has a seat, a pane and controls, as the first one has.

use super::buttons::Stroke;
use super::screens::{Frame, Shared};
use super::steering::{self, Steering};
use super::viewer::Viewer;
use super::{Options, console::MOST_PLAYERS};
use crate::content::{Action, Kind};
use crate::game::lan::Party;
use crate::game::{Command, Match};
use crate::scene::{Moment, Scene, panes};
use crate::sim::SubjectId;
use crate::ui::{self, Canvas, Hints};

/// The set of bindings for each player's patch of the keyboard.
pub const OWN_KEYS: [&str; MOST_PLAYERS] = ["player1", "player2", "player3", "player4"];
/// Each pane names its keys for this many seconds.
const HINT_SECONDS: f32 = 9.0;

/// Where the players on this machine have their seats.
pub enum Seats<'a> {
    Here(&'a mut dyn Match),
    Lan(&'a mut dyn Party),
}

impl Seats<'_> {
    /// Makes a player's orb the own one, and returns the match with its number.
    fn turn_to(&mut self, player: usize) -> Option<(&dyn Match, u32)> {
        match self {
            Self::Here(game) => {
                game.adopt(Some(SubjectId::seat(player)));
                Some((&**game, 0))
            }
            Self::Lan(party) => {
                party.turn_to(player);
                Some((party.game()?, party.progress().0))
            }
        }
    }

    fn command(&mut self, command: Option<Command>) {
        match (self, command) {
            (Self::Here(game), Some(command)) => game.command(command),
            (Self::Lan(party), Some(command)) => party.command(command),
            (_, None) => {}
        }
    }
}

struct Pane {
    viewer: Viewer,
    steering: Steering,
    /// Of the match that it was made for.
    number: u32,
}

/// Every method leaves the first player's orb the own one.
#[derive(Default)]
pub struct Split {
    /// For each player but the first, once that one is in a match.
    panes: Vec<Option<Pane>>,
    /// With three players, the fourth pane shows the whole level.
    spare: Option<Viewer>,
    age: f32,
}

impl Split {
    /// A sandbox is played by pointing, which only one can do.
    pub fn new(players: usize, kind: Kind) -> Self {
        let others = if matches!(kind, Kind::Maze | Kind::Marble) { players.saturating_sub(1) } else { 0 };
        Self { panes: (0..others).map(|_| None).collect(), ..Self::default() }
    }

    pub fn players(&self) -> usize {
        self.panes.len() + 1
    }

    /// Calls for each player who is in a match.
    fn each(
        &mut self,
        mut seats: Seats,
        mut call: impl FnMut(usize, &mut Pane, &dyn Match) -> Option<Command>,
    ) {
        for (player, pane) in (1..).zip(&mut self.panes) {
            let game = seats.turn_to(player);
            let found = pane.as_mut().zip(game).filter(|(pane, game)| pane.number == game.1);
            let command = found.and_then(|(pane, (game, _))| {
                pane.viewer.keep_up(game);
                call(player, pane, game)
            });
            seats.command(command);
        }
        self.panes.first().and_then(|_| seats.turn_to(0));
    }

    /// Call this once a frame, before its ticks. While the controls are not `free`, nothing steers.
    pub fn poll(&mut self, mut seats: Seats, frame: &Frame, shared: &Shared, free: bool) {
        let viewer = |game: &dyn Match| {
            let options = Options { ticks: None, ghost: None, ..shared.options.clone() };
            Viewer::new(game, &shared.library.interface, &options, shared.quality)
        };
        let has_spare = self.players() == 3;
        for (player, pane) in (1..).zip(&mut self.panes) {
            let Some((game, number)) = seats.turn_to(player) else { continue };
            if pane.as_ref().is_none_or(|pane| pane.number != number) {
                let steering = if game.level().kind() == Kind::Maze {
                    Steering::Maze(Default::default())
                } else {
                    Steering::Marble(Default::default())
                };
                *pane = Some(Pane { viewer: viewer(game), steering, number });
                self.spare = self
                    .spare
                    .take()
                    .filter(|_| player != 1)
                    .or_else(|| (has_spare && player == 1).then(|| viewer(game)));
            }
        }
        self.each(seats, |player, pane, _| {
            pane.viewer.retune(&shared.library.interface, shared.quality);
            pane.viewer.steer_camera_by(&frame.players[player], frame.elapsed);
            pane.steering.poll(&frame.players[player], None, &pane.viewer, free)
        });
    }

    pub fn strike(&mut self, seats: Seats, striker: usize, stroke: Stroke, shared: &Shared) {
        self.each(seats, |player, pane, _| {
            if let (true, Stroke::Start(action)) = (player == striker, stroke) {
                pane.viewer.act(action, &shared.library.interface);
            }
            (player == striker).then(|| pane.steering.strike(stroke, &pane.viewer))?
        });
    }

    /// Call this after every tick.
    pub fn follow(&mut self, seats: Seats) {
        let mut spare = self.spare.take();
        self.each(seats, |player, pane, game| {
            pane.viewer.follow(game);
            spare.iter_mut().filter(|_| player == 1).for_each(|spare| spare.follow(game));
            None
        });
        self.spare = spare;
    }

    /// Draws what `first` draws into the first player's pane.
    pub fn first<T>(
        &self,
        canvas: &Canvas,
        shared: &Shared,
        kind: Kind,
        first: impl FnOnce(&Canvas, Hints) -> T,
    ) -> T {
        self.within(canvas, shared, kind, 0, first)
    }

    fn within<T>(
        &self,
        canvas: &Canvas,
        shared: &Shared,
        kind: Kind,
        player: usize,
        draw: impl FnOnce(&Canvas, Hints) -> T,
    ) -> T {
        if self.players() == 1 {
            return draw(canvas, shared.hints(steering::keys(kind, false)));
        }
        let on_pad = shared.players_with_pads.contains(&player);
        let sets = if on_pad { steering::keys(kind, false) } else { &OWN_KEYS[player..=player] };
        let (hints, area) =
            (Hints { on_pad, ..shared.hints(sets) }, panes(self.players().next_multiple_of(2))[player]);
        canvas.within(area, |canvas| {
            let drawn = draw(canvas, hints);
            let rows: &[(&[Action], &str)] = match kind {
                _ if self.age > HINT_SECONDS => &[],
                Kind::Maze => &[
                    (&[Action::Forward, Action::Left, Action::Back, Action::Right], "hint_move"),
                    (&[Action::Climb, Action::Descend], "hint_vertical"),
                    (&[Action::Run], "hint_run"),
                    (&[Action::NextItem, Action::Use], "hint_items"),
                ],
                _ => &[
                    (&[Action::Forward, Action::Left, Action::Back, Action::Right], "hint_move"),
                    (&[Action::Recall], "hint_recall"),
                ],
            };
            ui::draw_hints(canvas, hints, rows);
            drawn
        })
    }

    /// Adds the other panes to the first player's scene.
    pub fn show(
        &mut self,
        seats: Seats,
        scene: &mut Scene,
        moment: Moment,
        canvas: &Canvas,
        shared: &Shared,
    ) {
        self.age += moment.played;
        let layout = Self { panes: self.panes.iter().map(|_| None).collect(), spare: None, age: self.age };
        let (count, mut spare) =
            (if self.players() == 1 { 0 } else { self.players().next_multiple_of(2) - 1 }, self.spare.take());
        scene.beside =
            (0..count).map(|_| Scene::new(scene.camera, scene.lighting, scene.textures.clone())).collect();
        self.each(seats, |player, pane, game| {
            let show = |canvas: &Canvas, hints: Hints| pane.viewer.show(game, moment, canvas, hints);
            scene.beside[player - 1] = layout.within(canvas, shared, game.level().kind(), player, show);
            if let Some(spare) = spare.as_mut().filter(|_| player == 1) {
                spare.keep_up(game);
                scene.beside[2] = spare.stage.overview(game.world(), moment, scene.camera.aspect, 0.0);
            }
            None
        });
        self.spare = spare;
        ui::draw_seams(canvas, count + 1);
    }
}
