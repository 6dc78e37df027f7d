//! A sandbox world or a Life board as a level: generated from a recipe, imported, or saved.

mod generate;
mod land;
mod orb;
mod order;
mod patterns;
mod portrait;
mod saved;
pub(in crate::content) mod v1;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::land::{
    Age, Beast, Creature, Doing, Forecast, Freedom, Land, Ledger, Needs, PackedChunk, Walk,
};
pub use self::orb::Cover;
pub(super) use self::orb::read as read_orb;
pub use self::order::Order;
pub use self::patterns::{Pattern as LifePattern, PatternFormat, write_pattern};
pub use self::portrait::Portrait;
pub use self::saved::Saved;
use super::{Base, Heading, Kind, Opened};
use crate::content::catalog::References;
use crate::content::values::Fraction;
use crate::content::yaml::Document;
use crate::content::{
    Catalog, Look, Name, Nature, Problem, Problems, Rgb, SandboxTuning, Source, TICKS_A_SECOND, View, Voxels,
};
use crate::world::life::{Board, Edge, Layout, LifeRule};
use crate::world::{BlockId, Extent, Grid, Pos};

/// Of a world and of a board that name none.
const SIZES: [[u16; 3]; 2] = [[80, 48, 80], [128, 1, 96]];
/// The room left around an imported model, in blocks.
const MARGIN: i32 = 8;

/// How a world is made, when it is first needed.
#[derive(Clone, Debug, PartialEq)]
enum Recipe {
    Terrain(Name),
    Soup(Layout, f32),
    Given,
}

#[derive(Debug)]
pub struct Sandbox {
    base: Base,
    pub nature: Nature,
    pub freedom: Freedom,
    pub size: Pos,
    pub sea_level: i32,
    pub is_life: bool,
    /// Absent in a world that has never been played, which is stocked as its terrain says.
    pub beasts: Option<Vec<Beast>>,
    /// Those whose species the data has lost, with its name. They sleep until it is back.
    pub strays: Vec<(String, Beast)>,
    /// The file that it is saved to again.
    pub file: Option<PathBuf>,
    /// Whether it comes from a save that is more than a generated world.
    pub is_played: bool,
    /// What it changes in the data, and the files for that which its save has held.
    pub(super) own_data: String,
    carried: BTreeMap<String, Vec<u8>>,
    recipe: Recipe,
    seed: u64,
    land: OnceLock<Land>,
}

/// A level that generates a sandbox world or a Life board.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(in crate::content) struct RecipeFile {
    /// The name shown in the menu; the file's name if left out.
    title: Option<String>,
    /// Who made the level; nobody is named if left out.
    #[serde(default)]
    author: String,
    /// A line of description, shown in the menu; none if left out.
    #[serde(default)]
    about: String,
    /// Its place in the menu, which sorts by this and then by name; last if left out.
    order: Option<u16>,
    /// The number that shapes the land or the soup; 0 if left out. What happens there afterwards also
    /// depends on the match's own seed, which `--seed` sets.
    #[serde(default)]
    seed: u64,
    /// Blocks east, up and south; if left out, `[80, 48, 80]` for a world and `[128, 1, 96]` for a Life
    /// board. Each is at least 1; a world is at most 512 a side, 256 high and 512×128×512 in all, and a
    /// board 8192 a side, 64 high and 8192×8192 in all.
    size: Option<[u16; 3]>,
    /// How freely the player can build; `creative` if left out. Not for a Life board.
    mode: Option<Freedom>,
    /// The landscape that is generated; if left out, the `terrain` of the `sandbox` section, which ships as
    /// `hilly`. Not for a Life board.
    #[schemars(extend("x-names" = "terrains"))]
    terrain: Option<Name>,
    /// A Life board's rule; if left out `B3/S23`, where a cell is born with 3 living neighbours and survives
    /// with 2 or 3. Counts over 9 need commas or a range, as in `B14-19/S13,26`.
    rule: Option<String>,
    /// A Life board's edges wrap round, though its top and bottom never do. Off if left out.
    wrap: Option<bool>,
    /// The share of a Life board's cells that begin alive; 0 if left out. A board cannot have both this and
    /// a `pattern`.
    soup: Option<Fraction>,
    /// The text of a pattern, such as `bo$2bo$3o!`, that a Life board begins with, in place of
    /// a `soup`. Its rule and bounds belong in `rule`, `size` and `wrap`.
    pattern: Option<String>,
    /// The cell, counted east and south from 0, where the north-west corner of the `pattern` lies. The
    /// pattern is centred if this is left out.
    corner: Option<[u16; 2]>,
    /// Changes to the data that hold in this level only, written as in a data file, with any section but
    /// `keys`, `cameras`, `colors`, `texts` and `plan`. A save keeps them, with the PNG and `.vox` files
    /// that they name.
    // Taken out before the rest is read; named here so that a misspelling gets its suggestion.
    #[serde(default, rename = "data")]
    #[schemars(with = "crate::content::schema::Data")]
    _data: (),
}

impl Deref for Sandbox {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl Sandbox {
    pub(super) fn read(opened: Opened, kind: Kind) -> Result<Self, Problems> {
        let (document, is_life) = (&opened.document, kind == Kind::Life);
        let (file, catalog): (RecipeFile, _) = (document.read()?, catalog(&opened)?);
        let mut check = References { document, problems: Problems::default() };
        let keys = [
            ("mode", false),
            ("terrain", false),
            ("rule", true),
            ("wrap", true),
            ("soup", true),
            ("pattern", true),
            ("corner", true),
        ];
        for (key, _) in keys.into_iter().filter(|&(key, for_life)| document.has(key) && for_life != is_life) {
            check.refuse(&[key], &format!("`{key}` means nothing to a level of the kind `{}`", kind.word()));
        }
        if file.soup.is_some() && file.pattern.is_some() {
            check.refuse(&["soup"], "a board begins with a `soup` or with a `pattern`, not both");
        }
        if is_life && file.corner.is_some() && file.pattern.is_none() {
            check.refuse(&["corner"], "`corner` places a `pattern`, and there is none");
        }
        check.need("terrain", &catalog.terrains, &file.terrain, &["terrain"]);
        let size = Pos::from(file.size.unwrap_or(SIZES[usize::from(is_life)]).map(i32::from));
        let rule = file
            .rule
            .map_or(Ok(LifeRule::CONWAY), |it| it.parse())
            .map_err(|cause| document.problem(&["rule"], cause))?;
        let layout = Layout { size, wraps: [file.wrap.unwrap_or(false); 2], walled: [false; 2], rule };
        if !if is_life { layout.is_playable() } else { Land::can_be(size) } {
            check.refuse(&["size"], &too_large(size, is_life));
        }
        check.problems.into_result()?;

        let placed = |text: &String| {
            let board = LifePattern::read(&Source::new("pattern.rle", text.as_str()))
                .and_then(|it| it.placed_on(layout, file.corner));
            board.map_err(|problem| document.problem(&["pattern"], problem.cause))
        };
        let board = file.pattern.as_ref().map(placed).transpose()?;
        let terrain = file.terrain.unwrap_or_else(|| tuning(&catalog).terrain.clone());
        let sea_level = if is_life { 0 } else { (*catalog.terrains[&terrain].sea * size.y as f32) as i32 };
        let recipe = if is_life {
            Recipe::Soup(layout, file.soup.map_or(0.0, |it| *it))
        } else {
            Recipe::Terrain(terrain)
        };
        let title = file.title.unwrap_or_else(|| opened.source.stem());
        let mut world = Self::new(opened, catalog, title, size, sea_level)?;
        let heading = &mut world.base.heading;
        (heading.author, heading.about, heading.order) =
            (file.author, file.about, file.order.unwrap_or(u16::MAX));
        (world.freedom, world.is_life, world.recipe, world.seed) =
            (file.mode.unwrap_or_default(), is_life, recipe, file.seed);
        board.into_iter().for_each(|board| world.land = Land::of_board(board, world.first_ledger()).into());
        Ok(world)
    }

    pub(super) fn read_pattern(mut opened: Opened) -> Result<Self, Problems> {
        let board = LifePattern::read(&opened.source)?.to_play()?;
        opened.source.name = LifePattern::unpacked_name(&opened.source.name);
        let title = opened.source.stem();
        // As the level's own data, this goes into its saves.
        if board.layout().edges().contains(&Edge::Open) && opened.data.has("sandbox") {
            opened.own_data = patterns::OPEN_EDGES.to_owned();
            opened.data.merge(Document::parse(&Source::new(&opened.source.name, patterns::OPEN_EDGES))?)?;
        }
        let catalog = catalog(&opened)?;
        let world = Self::new(opened, catalog, title, board.extent().0, 0)?;
        Ok(Self { is_life: true, land: Land::of_board(board, world.first_ledger()).into(), ..world })
    }

    pub(super) fn read_vox(opened: Opened) -> Result<Self, Problems> {
        let refuse = |cause| Problem::new(&opened.source.name, None, cause);
        let voxels = Voxels::read(&opened.source.bytes).map_err(refuse)?;
        let own = voxels.grid.extent().0;
        let size = [own + Pos::repeat(2 * MARGIN), own].into_iter().find(|&size| Land::can_be(size));
        let size = size.ok_or_else(|| refuse(too_large(own, false)))?;
        let (catalog, title) = (catalog(&opened)?, opened.source.stem());
        let world = Self::new(opened, catalog, title, size, -1)?;
        let (stamp, mut grid) = (crate::content::Stamp::of_voxels(&voxels), Grid::new(Extent(size)));
        let (first, corner) =
            (world.nature.blocks.len() as u16, ((size - own) / 2).component_mul(&Pos::new(1, 0, 1)));
        stamp
            .cells
            .iter()
            .for_each(|&(cell, color)| grid.set(corner + cell, BlockId(first + u16::from(color))));
        let ledger = Ledger {
            locals: stamp.colors.iter().map(|&color| color.into()).collect(),
            ..world.first_ledger()
        };
        Ok(Self { land: Land::of_grid(grid, ledger).into(), ..world })
    }

    pub(super) fn read_saved(mut opened: Opened) -> Result<Self, Problems> {
        let name = opened.source.name.clone();
        let damaged = |cause: String| Problem::new(&name, None, cause);
        let (cover, mut body) =
            orb::read(&opened.source.bytes).map_err(|error| damaged(error.to_string()))?;
        // Changes of its own that no longer fit the data lie idle until they do.
        let mut own = opened.data.clone();
        let merged = Document::parse(&Source::new(&name, body.data.as_str())).and_then(|it| own.merge(it));
        if !body.data.is_empty() && merged.is_ok() && Catalog::read(&own).is_ok() {
            opened.data = own;
        }
        (opened.own_data, opened.carried) = (std::mem::take(&mut body.data), std::mem::take(&mut body.files));
        let catalog = catalog(&opened)?;
        let world = Self::new(opened, catalog, cover.name, cover.size, cover.sea_level)?;
        let (land, beasts, strays) =
            body.unpack(cover.size, &world.nature).ok_or_else(|| damaged(orb::DAMAGED.to_owned()))?;
        Ok(Self {
            freedom: cover.freedom,
            is_played: cover.is_played,
            is_life: land.board.is_some(),
            beasts: Some(beasts),
            strays,
            land: land.into(),
            ..world
        })
    }

    fn new(
        opened: Opened,
        catalog: Catalog,
        title: String,
        size: Pos,
        sea_level: i32,
    ) -> Result<Self, Problems> {
        let nature = Nature::new(
            &catalog,
            sea_level,
            &mut References { document: &opened.data, problems: Problems::default() },
        );
        let camera = if size.y == 1 { View::Bird } else { View::Tracker };
        let heading = Heading {
            title,
            author: String::new(),
            about: String::new(),
            order: u16::MAX,
            difficulty: None,
            theme: tuning(&catalog).theme.clone(),
            camera,
        };
        let (freedom, is_life, beasts, strays, file, seed, land) = Default::default();
        let (own_data, carried) = (opened.own_data.clone(), opened.carried.clone());
        let base = Base::new(opened, heading, catalog, &[])?;
        Ok(Self {
            base,
            nature,
            freedom,
            size,
            sea_level,
            is_life,
            beasts,
            strays,
            file,
            is_played: false,
            own_data,
            carried,
            recipe: Recipe::Given,
            seed,
            land,
        })
    }

    pub fn tuning(&self) -> &SandboxTuning {
        tuning(&self.catalog)
    }

    /// Whether it changes more in the data than what its board's edges are.
    pub fn has_own_data(&self) -> bool {
        !["", patterns::OPEN_EDGES].contains(&self.own_data.as_str())
    }

    /// For each kind of block in a world, the colours of its sides and its top, if it is a cube.
    pub fn cube_colors(&self, ledger: &Ledger) -> Vec<Option<[Rgb; 2]>> {
        let colors = |look: &Look| {
            look.block.then(|| look.own_color(self.theme())).map(|own| [own, look.top.unwrap_or(own)])
        };
        let locals = ledger.locals.iter().map(|name| colors(&Nature::local_block(name).kind.look));
        self.nature.blocks.iter().map(|block| colors(&block.kind.look)).chain(locals).collect()
    }

    /// Of the file that it was read from.
    pub fn fingerprint(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.source.bytes)
    }

    /// Whether both are generated alike, but for what the rules do to them.
    pub fn has_recipe_of(&self, other: &Self) -> bool {
        let board = |world: &Self| world.is_life.then(|| world.land().board.as_ref().map(Board::pack));
        let is_imported = matches!(self.recipe, Recipe::Given);
        (self.size, self.seed, &self.recipe, board(self))
            == (other.size, other.seed, &other.recipe, board(other))
            && (self.terrain().is_none() || self.own.agrees(&other.own, "terrains"))
            && (!is_imported || self.source.bytes == other.source.bytes)
    }

    /// As it is before the first tick.
    pub fn land(&self) -> &Land {
        self.land.get_or_init(|| match self.recipe {
            Recipe::Soup(layout, share) => {
                Land::of_board(soup(layout, share, self.seed), self.first_ledger())
            }
            _ => generate::land(self, self.first_ledger()),
        })
    }

    pub fn life_rule(&self) -> Option<LifeRule> {
        match self.recipe {
            Recipe::Soup(layout, _) => Some(layout.rule),
            _ => self.land.get()?.board.as_ref().map(|board| board.layout().rule),
        }
    }

    /// What it is generated as, if it is.
    pub fn terrain(&self) -> Option<&crate::content::TerrainKind> {
        self.catalog.terrains.get(self.terrain_name()?)
    }

    pub(super) fn terrain_name(&self) -> Option<&Name> {
        if let Recipe::Terrain(name) = &self.recipe { Some(name) } else { None }
    }

    /// The first weather lasts as long as it can.
    fn first_ledger(&self) -> Ledger {
        let (tuning, ticks) = (self.tuning(), |seconds: f32| (seconds * TICKS_A_SECOND as f32) as u32);
        let first = &self.terrain().unwrap_or(&self.catalog.terrains[&tuning.terrain]).weather;
        let (now, until) = (
            self.nature.weather_id(first).unwrap_or(0),
            ticks(*self.catalog.weathers[first].seconds[1]).into(),
        );
        let clock = ticks(*tuning.first_hour / 24.0 * *tuning.day_seconds);
        Ledger {
            seed: self.seed,
            clock,
            weather: Forecast { before: now, now, since: 0, until },
            ..Ledger::default()
        }
    }
}

fn catalog(opened: &Opened) -> Result<Catalog, Problems> {
    let catalog = Catalog::read(&opened.data)?;
    let missing = || opened.data.problem(&["sandbox"], "a world needs the data's `sandbox` section").into();
    if catalog.sandbox.is_some() { Ok(catalog) } else { Err(missing()) }
}

fn tuning(catalog: &Catalog) -> &SandboxTuning {
    catalog.sandbox.as_ref().expect("a world is not read without it")
}

fn too_large(size: Pos, is_life: bool) -> String {
    let limit = match is_life {
        true => format!(
            "{} cells a side, {} layers and {} cells in all",
            Layout::MOST_SIDE,
            Layout::MOST_LAYERS,
            Layout::MOST_CELLS
        ),
        false => format!(
            "{} blocks a side, {} high and {} in all",
            Land::MOST_SIDE,
            Land::MOST_HEIGHT,
            Land::MOST_BLOCKS
        ),
    };
    format!("{}×{}×{} is outside the limits of at least 1 and at most {limit}", size.x, size.y, size.z)
}

/// A board of which a share is alive.
fn soup(layout: Layout, share: f32, seed: u64) -> Board {
    let (mut board, mut random) = (Board::new(layout), fastrand::Rng::with_seed(seed));
    let size = board.extent().0;
    for row in Extent::new(1, size.y, size.z).cells().take_while(|_| share > 0.0) {
        for x in (0..size.x).step_by(64) {
            let bits =
                (0..(size.x - x).min(64)).fold(0, |bits, bit| bits | u64::from(random.f32() < share) << bit);
            board.sow(Pos::new(x, row.y, row.z), bits);
        }
    }
    board
}
