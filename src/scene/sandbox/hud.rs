//! What the head-up display tells of a world.

use specs::{Join, World, WorldExt};

use super::SandboxStage;
use crate::content::Rgb;
use crate::sandbox::{self, Duel, Globe, Player, team};
use crate::scene::{Standing, tints};
use crate::sim::{Mode, SubjectId, Tick};
use crate::world::life::LifeRule;

pub struct SandboxHud {
    pub title: String,
    pub status: Status,
    pub standings: Vec<Standing>,
}

pub enum Status {
    /// With the title and the number of each kind of animal that lives.
    World {
        hour: f32,
        weather: String,
        animals: Vec<(String, usize)>,
    },
    Life {
        generation: u64,
        population: u64,
        rule: LifeRule,
    },
    /// The seconds are those left of building, or else of running.
    Duel {
        is_building: bool,
        seconds: f32,
        teams: [(u32, Rgb); 2],
        own: Option<(u32, Rgb)>,
    },
}

impl SandboxStage {
    pub(super) fn display(&self, world: &World) -> SandboxHud {
        let (globe, now) = (world.fetch::<Globe>(), *world.fetch::<Tick>());
        let (ids, players, ledger) =
            (world.read_storage::<SubjectId>(), world.read_storage::<Player>(), &globe.land.ledger);
        let seated =
            || (&ids, &players).join().filter(|it| globe.mode != Mode::Solo && !it.1.seat.name.is_empty());
        let (duel, counts) = (Duel::of(&globe), globe.rivals().map(|_| Duel::counts(&globe)));
        let status = match (&duel, &globe.land.board) {
            (Some(duel), _) => Status::Duel {
                is_building: now < duel.runs,
                seconds: now.seconds_until(if now < duel.runs { duel.runs } else { duel.ends }),
                teams: [0, 1]
                    .map(|team| (counts.unwrap_or_default()[team], self.level.tuning().cell_colors[team])),
                own: seated()
                    .find(|it| Some(*it.0) == self.own)
                    .map(|it| (duel.cells_left(&globe, it.1, now), self.color_of(*it.0, it.1, &globe))),
            },
            (_, Some(board)) => Status::Life {
                generation: ledger.steps,
                population: board.population(),
                rule: board.layout().rule,
            },
            _ => Status::World {
                hour: globe.hour(),
                weather: self
                    .level
                    .nature
                    .weathers
                    .get(usize::from(ledger.weather.now))
                    .map(|it| it.1.title.clone())
                    .unwrap_or_default(),
                animals: self
                    .level
                    .nature
                    .species
                    .iter()
                    .map(|it| it.kind.title.clone())
                    .zip(sandbox::census(world))
                    .filter(|it| it.1 > 0)
                    .collect(),
            },
        };
        let score = |(&id, player): (&SubjectId, &Player)| {
            counts.map_or(player.score, |counts| counts[usize::from(team(id).0) - 1])
        };
        let mut seated: Vec<_> = seated().collect();
        seated.sort_by_key(|&it| std::cmp::Reverse(score(it)));
        let standing = |it @ (&id, player): (&SubjectId, &Player)| Standing {
            name: player.seat.name.clone(),
            color: self.color_of(id, player, &globe),
            result: score(it).to_string(),
            deaths: 0,
            own: Some(id) == self.own,
            lit: false,
        };
        SandboxHud {
            title: self.level.heading.title.clone(),
            status,
            standings: seated.into_iter().map(standing).collect(),
        }
    }

    pub(super) fn color_of(&self, hand: SubjectId, player: &Player, globe: &Globe) -> Rgb {
        match globe.rivals() {
            Some(_) => self.level.tuning().cell_colors[usize::from(team(hand).0) - 1],
            None => tints::of_seat(&player.seat, &self.level.catalog),
        }
    }
}
