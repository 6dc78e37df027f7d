//! A marble course, read and resolved: its tiles, and what stands on them.

mod build;
mod fingerprint;
mod legend;
mod map;
mod relief;

use std::collections::BTreeMap;
use std::ops::Deref;

use nalgebra::Vector3;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(in crate::content) use self::legend::Mark;
use self::map::{Map, Places};
use super::{Base, Heading, Opened, Symbol};
use crate::content::catalog::References;
use crate::content::values::Speed;
use crate::content::{
    Catalog, ItemKind, MarbleTuning, Name, Number, Problem, Problems, Rgb, Seconds, SurfaceKind, ThingKind,
    View,
};
use crate::world::{Direction, Field, GroundId, Spot};

const MOST_LEAPS: usize = 256;
/// Of the time limit, where a course names no medal times.
const MEDAL_SHARES: [f32; 3] = [0.5, 0.65, 0.8];

/// A kind of surface as one course uses it.
#[derive(Clone, Debug)]
pub struct Ground {
    pub kind: SurfaceKind,
    pub facing: Direction,
    /// Replaces the colour of the kind's paint, and leaves its texture.
    pub color: Option<Rgb>,
}

#[derive(Clone, Debug)]
pub struct Pickup {
    pub spot: Spot,
    /// Of its foot.
    pub position: Vector3<f32>,
    pub kind: ItemKind,
    /// Where it leads, if it teleports.
    pub link: Option<Spot>,
}

#[derive(Clone, Debug)]
pub struct Thing {
    pub kind: ThingKind,
    /// The tile that it is drawn on; of a platform, the north-western one.
    pub spot: Spot,
    /// In tiles. Only a platform has more than one.
    pub size: Spot,
    /// The middle of its foot; of a platform, that of its top.
    pub position: Vector3<f32>,
    pub facing: Direction,
    /// How far into its cycle it starts, from 0 to 1.
    pub phase: f32,
    /// The places that it goes to and fro between, its own first; for a catapult, its own and where the ball lands.
    pub path: Vec<Vector3<f32>>,
}

/// Touching tiles of a checkpoint or of the goal.
#[derive(Clone, Debug)]
pub struct Gate {
    pub goal: bool,
    /// Row by row.
    pub tiles: Vec<Spot>,
}

/// A waypoint for the bot and for `check`: a jump that the tiles alone do not show.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LeapEntry {
    from: [u16; 2],
    to: [u16; 2],
    speed: Speed,
}

#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub from: Spot,
    pub to: Spot,
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// The best one whose limit a time keeps to. Times count in hundredths, as they are shown.
    pub fn earned(limits: [f32; 3], seconds: f32) -> Option<Self> {
        let hundredths = |seconds: f32| (seconds * 100.0).round();
        Self::ALL.into_iter().find(|&medal| hundredths(seconds) <= hundredths(limits[medal as usize]))
    }
}

#[derive(Debug)]
pub struct Course {
    base: Base,
    pub field: Field,
    pub grounds: Vec<Ground>,
    pub start: Spot,
    /// Where the camera looks at first, if the course says.
    pub facing: Option<Direction>,
    pub pickups: Vec<Pickup>,
    pub things: Vec<Thing>,
    /// At least one is the goal.
    pub gates: Vec<Gate>,
    /// By the index of a tile.
    gate_of: BTreeMap<usize, u16>,
    pub leaps: Vec<Leap>,
    pub seconds: Seconds,
    /// The slowest times that earn each medal.
    pub medals: [f32; 3],
    places: Places,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct CourseFile {
    title: Option<String>,
    #[serde(default)]
    author: String,
    #[serde(default)]
    about: String,
    order: Option<u16>,
    #[schemars(extend("x-names" = "themes"))]
    theme: Option<Name>,
    #[serde(default)]
    camera: View,
    seconds: Option<Seconds>,
    gravity: Option<Number<1, 100>>,
    medals: Option<[Seconds; 3]>,
    #[serde(default)]
    legend: BTreeMap<Symbol, Mark>,
    #[serde(default)]
    leaps: Vec<LeapEntry>,
    map: String,
    /// Changes to the data that hold in this level only, written as in a data file.
    // Taken out before the rest is read; named here so that a misspelling gets its suggestion.
    #[serde(default, rename = "data")]
    #[schemars(with = "crate::content::schema::Data")]
    _data: (),
}

impl Deref for Course {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl Course {
    pub(super) fn read(opened: Opened) -> Result<Self, Problems> {
        let document = &opened.document;
        let (file, mut catalog): (CourseFile, _) = (document.read()?, Catalog::read(&opened.data)?);
        catalog.marble.iter_mut().for_each(|tuning| tuning.gravity = file.gravity.unwrap_or(tuning.gravity));
        let no_tuning = || opened.data.problem(&["marble"], "a course needs the data's `marble` section");
        let tuning = catalog.marble.as_ref().ok_or_else(no_tuning)?;
        let seconds = file.seconds.unwrap_or(tuning.seconds);
        let medals =
            file.medals.map_or(MEDAL_SHARES.map(|share| share * *seconds), |times| times.map(|it| *it));

        let mut check = References { document, problems: Problems::default() };
        check.need("theme", &catalog.themes, &file.theme, &["theme"]);
        file.legend.iter().for_each(|(symbol, mark)| mark.check(&["legend"], *symbol, &catalog, &mut check));
        if *seconds < 1.0 {
            check.refuse(&["seconds"], "a course needs at least a second");
        }
        if !medals.is_sorted() {
            check.refuse(&["medals"], "list the times for gold, silver and bronze, the shortest first");
        }
        if file.leaps.len() > MOST_LEAPS {
            check.refuse(&["leaps"], &format!("a course has at most {MOST_LEAPS} leaps"));
        }
        std::mem::take(&mut check.problems).into_result()?;

        let legend = tuning
            .legend
            .iter()
            .chain(&file.legend)
            .map(|(symbol, mark)| (symbol.0, mark.spelt_out(&catalog)))
            .collect();
        let map = Map::read(&opened.source, document, &file.map, &legend)?;
        let built = build::build(&map, &legend, &catalog, tuning)?;
        let mut leaps = Vec::new();
        for (index, leap) in file.leaps.iter().enumerate() {
            let [from, to] =
                [leap.from, leap.to].map(|[column, row]| Spot::new(column.into(), row.into()).add_scalar(-1));
            if from == to || built.field.get(from).and(built.field.get(to)).is_none() {
                check.refuse(
                    &["leaps", &index.to_string()],
                    "a leap goes from one tile to another, each given as [column, row] counted from 1",
                );
            }
            leaps.push(Leap { from, to, speed: *leap.speed });
        }
        check.problems.into_result()?;

        let heading = Heading {
            title: file.title.unwrap_or_else(|| opened.source.stem()),
            author: file.author,
            about: file.about,
            order: file.order.unwrap_or(u16::MAX),
            theme: file.theme.unwrap_or_else(|| tuning.theme.clone()),
            camera: file.camera,
        };
        let build::Built { field, grounds, start: (start, facing), pickups, things, gates } = built;
        let gate_of = (0..).zip(&gates).flat_map(|(id, gate)| gate.tiles.iter().map(move |&spot| (spot, id)));
        let gate_of = gate_of.filter_map(|(spot, id)| Some((field.index(spot)?, id))).collect();
        let (base, places) = (Base::new(opened, heading, catalog, &[])?, map.places);
        Ok(Self {
            base,
            field,
            grounds,
            start,
            facing,
            pickups,
            things,
            gates,
            gate_of,
            leaps,
            seconds,
            medals,
            places,
        })
    }

    pub fn tuning(&self) -> &MarbleTuning {
        self.catalog.marble.as_ref().expect("a course is not read without it")
    }

    pub fn ground(&self, id: GroundId) -> &Ground {
        &self.grounds[usize::from(id.0)]
    }

    /// Of a tile as it is drawn, whether or not it has crumbled since.
    pub fn ground_at(&self, spot: Spot) -> Option<&Ground> {
        Some(self.ground(self.field.get(spot)?.ground))
    }

    /// The place in `gates` of the one that a tile belongs to.
    pub fn gate_at(&self, spot: Spot) -> Option<u16> {
        self.gate_of.get(&self.field.index(spot)?).copied()
    }

    pub fn medal(&self, seconds: f32) -> Option<Medal> {
        Medal::earned(self.medals, seconds)
    }

    /// Columns, the span of heights, and rows.
    pub fn size(&self) -> [i32; 3] {
        let (size, (lowest, highest)) = (self.field.size(), self.field.heights());
        [size.x, ((highest - lowest).ceil() as i32).max(1), size.y]
    }

    /// A problem with a tile, placed where the file draws it.
    pub fn problem_at(&self, spot: Spot, cause: &str) -> Problem {
        self.places.problem_at(spot, cause)
    }
}
