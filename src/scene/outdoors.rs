//! What a living maze or course has beside its play: a sky, and all that stands on the world that it is laid over.

use std::collections::BTreeSet;

use specs::World;

use super::blocks::Blocks;
use super::mesh::Workshop;
use super::sky::Sky;
use super::{Camera, Mix, Moment, Scene, Vec3, ease};
use crate::content::{Base, Column, Living, POST};
use crate::sim::{Tick, Wilds};
use crate::world::{BlockId, Grid, Pos, Spot, spot, spots};

/// The time constant with which the look follows the weather, in seconds; short, as the weather matters to the play.
const BLEND: f32 = 0.7;
/// The box around the focus that rain and snow fall in.
const FALL: Vec3 = Vec3::new(34.0, 16.0, 34.0);
/// A change of weather is told this many seconds before it comes.
const WARNING: f32 = 8.0;

/// In blocks: how far treetops make way for a camera, and from how far away it no longer needs that.
const CLEARING: f32 = 5.5;
const FOLLOWING: f32 = 24.0;

#[derive(Default)]
pub struct Outdoors {
    sky: Option<Sky>,
    cover: Option<Cover>,
}

/// A world without its ground, which the tiles stand for, and with only the surface of its water.
struct Cover {
    blocks: Blocks,
    grid: Grid,
    /// The world as it was when that was last brought up to date.
    seen: Grid,
    /// The columns whose treetops are left out.
    lopped: BTreeSet<[i32; 2]>,
}

/// What the head-up display tells of the sky.
pub struct Outlook {
    /// Unless it stands still.
    pub hour: Option<f32>,
    /// These are titles. The next comes in so many seconds.
    pub weather: String,
    pub next: Option<(String, f32)>,
}

impl Outlook {
    pub(super) fn of(level: &Base, now: Tick) -> Option<Self> {
        let Living { climate, nature, .. } = level.living.as_ref().filter(|it| it.climate.has_sky)?;
        let title = |weather: u16| nature.weathers[usize::from(weather)].1.title.clone();
        let next = climate.forecast(now.0).map(|(weather, wait)| (title(weather), Tick(wait).seconds()));
        Some(Self {
            hour: climate.day.map(|_| climate.at(now.0).hour),
            weather: title(climate.at(now.0).weather),
            next: next.filter(|next| next.1 <= WARNING),
        })
    }
}

impl Outdoors {
    pub fn new(level: &Base, now: Tick, workshop: &mut Workshop) -> Self {
        let Some((living, tuning)) = level.living.as_ref().zip(level.catalog.sandbox.as_ref()) else {
            return Self::default();
        };
        let cover = living.world.map(|_| {
            let grid = Grid::new(living.land.extent());
            Cover {
                blocks: Blocks::new(&living.nature.blocks, &grid, workshop),
                seen: grid.clone(),
                lopped: BTreeSet::new(),
                grid,
            }
        });
        let mut outdoors =
            Self { sky: living.climate.has_sky.then(|| Sky::new(&living.nature, tuning)), cover };
        outdoors.catch_up(level, now);
        outdoors
    }

    pub fn catch_up(&mut self, level: &Base, now: Tick) {
        self.sky
            .iter_mut()
            .zip(&level.living)
            .for_each(|(sky, living)| sky.catch_up(living.climate.at(now.0)));
    }

    /// `shows` says which of the blocks over the ground of a world are drawn.
    pub fn add_to(
        &mut self,
        scene: &mut Scene,
        (level, world, moment): (&Base, &World, Moment),
        shows: impl Fn(Pos, Column, BlockId) -> bool,
    ) {
        let Some(living) = &level.living else { return };
        if let Some((cover, wilds)) = self.cover.as_mut().zip(world.try_fetch::<Wilds>()) {
            cover.keep_up(&wilds, in_the_way(&scene.camera), shows);
            cover.blocks.learn(&living.land.ledger.locals, level.theme());
            scene.draws.extend(cover.blocks.draws(&cover.grid, &scene.camera, &[]));
        }
        if let Some(sky) = &mut self.sky {
            sky.follow(
                living.climate.at(world.fetch::<Tick>().0),
                ease(moment.elapsed, BLEND),
                moment.elapsed,
            );
            scene.lighting = sky.lighting();
            sky.add_stars(scene, (!scene.sky).then_some(0.0));
            sky.add_fall(scene, scene.camera.focus - FALL.component_mul(&Vec3::new(0.5, 0.2, 0.5)), FALL);
        }
    }

    pub fn sound(&self, mix: &mut Mix) {
        self.sky.iter().for_each(|sky| _ = sky.sound(mix));
    }
}

/// The columns around the focus and towards the eye, for a camera that follows somebody.
fn in_the_way(camera: &Camera) -> BTreeSet<[i32; 2]> {
    let middle = camera.focus.lerp(&camera.eye(), 0.2).xz();
    let around = spots(spot(middle.add_scalar(-CLEARING)), spot(middle.add_scalar(CLEARING)));
    let is_near =
        |it: &Spot| (2.0..FOLLOWING).contains(&camera.distance) && (it.cast() - middle).norm() < CLEARING;
    around.filter(is_near).map(Into::into).collect()
}

impl Cover {
    fn keep_up(
        &mut self,
        wilds: &Wilds,
        lopped: BTreeSet<[i32; 2]>,
        shows: impl Fn(Pos, Column, BlockId) -> bool,
    ) {
        let (world, Some(country)) = (wilds.grid(), wilds.country()) else { return };
        let changed = world.changes_since(&std::mem::replace(&mut self.seen, world.clone()));
        let mut stale = &lopped ^ &self.lopped;
        stale.extend(changed.iter().map(|cell| <[i32; 2]>::from(cell.xz())));
        self.lopped = lopped;
        for spot in stale {
            let column = country.column(Spot::from(spot));
            for cell in (0..world.extent().0.y).map(|y| Pos::new(spot[0], y, spot[1])) {
                let block = world.get(cell);
                let is_shown = column.is_none_or(|column| {
                    let top = if self.lopped.contains(&spot) {
                        column.level.max(column.height + POST)
                    } else {
                        i32::MAX
                    };
                    (column.height.max(column.level - 1)..top).contains(&cell.y) && shows(cell, column, block)
                });
                self.grid.set(cell, if is_shown { block } else { BlockId(0) });
            }
        }
    }
}
