//! A marble course, read and resolved: its tiles, and what stands on them.

mod build;
mod fingerprint;
mod growth;
mod legend;
mod map;
mod preview;
mod relief;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::sync::Arc;

use nalgebra::Vector3;
use schemars::JsonSchema;
use serde::Deserialize;

pub(in crate::content) use self::legend::Mark;
pub use self::map::Height;
use self::map::{Map, Places};
pub(super) use self::map::{can_be, checked};
pub use self::preview::CoursePreview;
pub(super) use self::preview::trace;
use super::{Base, Heading, Medal, Opened, Symbol};
use crate::content::catalog::References;
use crate::content::nature::NatureEntry;
use crate::content::values::Speed;
use crate::content::{
    Catalog, ItemKind, MarbleTuning, Name, Number, Problem, Problems, Rgb, Seconds, SurfaceKind, Theme,
    ThingKind, View,
};
use crate::world::{Direction, Field, GroundId, Spot};

const MOST_LEAPS: usize = 256;

/// A kind of surface as one course uses it.
#[derive(Clone, Debug)]
pub struct Ground {
    /// Of its kind.
    pub name: Name,
    pub kind: SurfaceKind,
    pub facing: Direction,
    /// Replaces the colour of the kind's paint, and leaves its texture.
    pub color: Option<Rgb>,
    /// The colour of its walls, in place of the theme's.
    pub sides: Option<Rgb>,
}

impl Ground {
    pub fn plain(name: Name, kind: SurfaceKind) -> Self {
        Self { name, kind, facing: Direction::North, color: None, sides: None }
    }

    pub fn own_color(&self, theme: &Theme) -> Rgb {
        self.color.or(theme.swatch(self.kind.color).map(|swatch| swatch.color)).unwrap_or(theme.floor.color)
    }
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
    /// The tile that the ball leaves: [column, row], counted from 1.
    #[schemars(extend("x-first" = [1, 1]))]
    from: [u16; 2],
    /// The tile that it lands on: [column, row], counted from 1.
    #[schemars(extend("x-first" = [1, 2]))]
    to: [u16; 2],
    /// What it takes off at, in tiles a second.
    #[schemars(extend("x-first" = 8))]
    speed: Speed,
}

#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub from: Spot,
    pub to: Spot,
    pub speed: f32,
}

#[derive(Debug)]
pub struct Course {
    base: Arc<Base>,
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
    /// Those that its map has.
    pub(super) symbols: BTreeSet<char>,
    growth: growth::Growth,
    places: Places,
}

/// A level with `kind: marble`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct CourseFile {
    /// What lists call the level. Without one, its file's name.
    title: Option<String>,
    /// Who has made the level.
    #[serde(default)]
    author: String,
    /// A line or two on the level, shown in the menu.
    #[serde(default)]
    about: String,
    /// Levels are listed by this, then by name. Without one, a level comes last.
    order: Option<u16>,
    /// How hard it is, from 1 to 5, for its card in the menu.
    difficulty: Option<crate::content::Number<1, 5>>,
    /// The palette, sky and light.
    #[schemars(extend("x-names" = "themes"))]
    theme: Option<Name>,
    /// The view that the level opens in.
    #[serde(default)]
    camera: View,
    /// The time limit, at least 1. Without one, that of the data's `marble` section.
    seconds: Option<Seconds>,
    /// In tiles a second, each second. Without it, that of the data's `marble` section.
    gravity: Option<Number<1, 100>>,
    /// The slowest times for gold, silver and bronze. Without them, 50, 65 and 80% of the limit.
    medals: Option<[Seconds; 3]>,
    /// The weather, the day and the pace of the rules, in a level that lives.
    nature: Option<NatureEntry>,
    /// What each symbol stands for, beside those that every course has.
    #[serde(default)]
    legend: BTreeMap<Symbol, Mark>,
    /// Jumps that the bot and `check` should count on; 256 at most.
    #[serde(default)]
    leaps: Vec<LeapEntry>,
    /// Rows of tiles under `|`, with north at the top: each a height or a ramp, and its symbols.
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

impl LeapEntry {
    fn leap(&self) -> Leap {
        let [from, to] =
            [self.from, self.to].map(|[column, row]| Spot::new(column.into(), row.into()).add_scalar(-1));
        Leap { from, to, speed: *self.speed }
    }
}

/// A course's file, before its symbols are resolved.
struct Outline {
    heading: Heading,
    catalog: Catalog,
    legend: legend::Legend,
    map: Map,
    nature: Option<NatureEntry>,
    leaps: Vec<Leap>,
    /// The limit, and those for medals.
    times: (Seconds, [f32; 3]),
}

impl Outline {
    /// An editor must open a course whose times are wrong, or nobody could mend them there.
    fn read(opened: &Opened, checks_times: bool) -> Result<Self, Problems> {
        let document = &opened.document;
        let (file, mut catalog): (CourseFile, _) = (document.read()?, Catalog::read(&opened.data)?);
        catalog.marble.iter_mut().for_each(|tuning| tuning.gravity = file.gravity.unwrap_or(tuning.gravity));
        let no_tuning = || opened.data.problem(&["marble"], "a course needs the data's `marble` section");
        let tuning = catalog.marble.as_ref().ok_or_else(no_tuning)?;
        let seconds = file.seconds.unwrap_or(tuning.seconds);
        let medals = file.medals.map_or(Medal::usual_times(*seconds), |times| times.map(|it| *it));

        let mut check = References { document, problems: Problems::default() };
        check.need("theme", &catalog.themes, &file.theme, &["theme"]);
        file.legend.iter().for_each(|(symbol, mark)| mark.check(&["legend"], *symbol, &catalog, &mut check));
        if checks_times && *seconds < 1.0 {
            check.refuse(&["seconds"], "a course needs at least a second");
        }
        Medal::check(file.medals.filter(|_| checks_times), &mut check);
        if file.leaps.len() > MOST_LEAPS {
            check.refuse(&["leaps"], &format!("a course has at most {MOST_LEAPS} leaps"));
        }
        check.problems.into_result()?;

        let legend = tuning
            .legend
            .iter()
            .chain(&file.legend)
            .map(|(symbol, mark)| (symbol.0, mark.spelt_out(&catalog)))
            .collect();
        let map = Map::read(&opened.source, document, &file.map, &legend)?;
        let heading = Heading {
            title: file.title.unwrap_or_else(|| opened.source.stem()),
            author: file.author,
            about: file.about,
            order: file.order.unwrap_or(u16::MAX),
            difficulty: file.difficulty.map(|it| it.round() as u8),
            theme: file.theme.unwrap_or_else(|| tuning.theme.clone()),
            camera: file.camera,
        };
        let seconds = Seconds::near((*seconds * *tuning.clock).max(1.0));
        let leaps = file.leaps.iter().map(LeapEntry::leap).collect();
        Ok(Self { heading, catalog, legend, map, nature: file.nature, leaps, times: (seconds, medals) })
    }
}

impl Course {
    pub(super) fn read(opened: Opened) -> Result<Self, Problems> {
        let Outline { heading, catalog, legend, map, nature, leaps, times } = Outline::read(&opened, true)?;
        let (built, living, growth) = growth::build(&map, &legend, &catalog, nature, &opened)?;
        let mut check = References { document: &opened.document, problems: Problems::default() };
        for (index, &Leap { from, to, .. }) in leaps.iter().enumerate() {
            if from == to || built.field.get(from).and(built.field.get(to)).is_none() {
                check.refuse(
                    &["leaps", &index.to_string()],
                    "a leap goes from one tile to another, each given as [column, row] counted from 1",
                );
            }
        }
        check.problems.into_result()?;
        let base = Base { living, ..Base::new(opened, heading, catalog, &[])? };
        let symbols = map.sets.iter().flatten().copied().collect();
        Ok(Self { growth, symbols, ..Self::new(base.into(), built, leaps, times, map.places) })
    }

    fn new(
        base: Arc<Base>,
        built: build::Built,
        leaps: Vec<Leap>,
        (seconds, medals): (Seconds, [f32; 3]),
        places: Places,
    ) -> Self {
        let build::Built { field, grounds, start, pickups, things, gates } = built;
        let (start, facing) = start.unwrap_or_default();
        let gate_of = (0..).zip(&gates).flat_map(|(id, gate)| gate.tiles.iter().map(move |&spot| (spot, id)));
        let gate_of = gate_of.filter_map(|(spot, id)| Some((field.index(spot)?, id))).collect();
        Self {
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
            symbols: BTreeSet::new(),
            growth: Default::default(),
            places,
        }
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
