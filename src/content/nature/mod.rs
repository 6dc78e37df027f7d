//! What lives, with every name turned into a number: blocks, rules, animals and weathers.

mod climate;
mod country;
mod kinds;
mod rules;
mod stock;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::climate::{Climate, Conditions, NatureEntry};
pub use self::country::{Column, Country, POST, STEEPEST};
pub use self::kinds::{AnimalKind, Biome, Curve, Fall, Gait, SandboxTuning, TerrainKind, WeatherKind};
use self::rules::Compiler;
pub use self::rules::RuleEntry;
pub use self::stock::{BALL, Stock};
pub(super) use self::{kinds::WrittenRule, rules::Names};
use super::catalog::References;
use super::{Admits, Block, Catalog, CellKind, Look, Name, Paint, Rgb, unknown};
use crate::content::Land;
use crate::world::BlockId;
use crate::world::Pos;
use crate::world::life::{Layout, LifeRule};
use crate::world::rules::{Kinds, Rulebook};

/// Words that stand for many kinds of block.
pub(super) const GROUPS: [&str; 3] = ["anything", "something", "solid"];
/// The most kinds of block in a world, its own colours included.
pub const MOST_BLOCKS: usize = 4096;
/// How a block looks that the data no longer has.
const UNKNOWN: Rgb = Rgb([200, 90, 200]);

/// Something that a rule can ask of the whole world.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// Places in the list of weathers.
    Weather(Vec<u16>),
    /// From one hour to another, perhaps over midnight.
    Hours(f32, f32),
}

#[derive(Clone, Debug)]
pub struct Species {
    pub name: Name,
    pub kind: AnimalKind,
    pub walks_on: Option<Kinds>,
    pub lives_in: Kinds,
    /// What is left of each block that it eats.
    pub eats: BTreeMap<BlockId, BlockId>,
    pub hunts: Vec<u16>,
    pub nest: Option<BlockId>,
}

#[derive(Debug)]
pub struct Nature {
    /// Air, and then the rest by name.
    pub blocks: Vec<Block>,
    pub book: Arc<Rulebook>,
    /// By bit.
    pub facts: Vec<Fact>,
    pub species: Vec<Species>,
    pub weathers: Vec<(Name, WeatherKind)>,
}

impl Nature {
    /// Heights in rules count from `sea_level`.
    pub(super) fn new(catalog: &Catalog, sea_level: i32, check: &mut References) -> Self {
        let blocks =
            catalog.blocks.iter().map(|(name, kind)| Block::plain(name.clone(), kind.clone())).collect();
        Self::compile(catalog, ("blocks", blocks), |_| true, sea_level, check)
    }

    /// Of the kinds in one section of the data. Only among `blocks` are there animals.
    fn compile(
        catalog: &Catalog,
        (section, mut blocks): (&str, Vec<Block>),
        is_ruled: impl Fn(&Name) -> bool,
        sea_level: i32,
        check: &mut References,
    ) -> Self {
        blocks.sort_by_key(|block| block.name.as_str() != "air");
        let (book, facts) = Default::default();
        let mut compiler = Compiler { catalog, section, blocks: &blocks, sea_level, check, book, facts };
        let ruled = (0..).map(BlockId).zip(&blocks).filter(|it| is_ruled(&it.1.name));
        ruled.for_each(|(id, block)| compiler.block(id, block));
        let animals = catalog.animals.iter().filter(|_| section == "blocks");
        let species = animals.map(|(name, kind)| compiler.species(name, kind)).collect();
        let Compiler { book, facts, .. } = compiler;
        Self {
            blocks,
            book: book.into(),
            facts,
            species,
            weathers: catalog.weathers.clone().into_iter().collect(),
        }
    }

    /// A bit for each of the facts that the rules ask about.
    pub fn facts_under(&self, Conditions { weather, hour }: Conditions) -> u64 {
        let holds = |fact: &Fact| match *fact {
            Fact::Weather(ref any) => any.contains(&weather),
            Fact::Hours(from, to) => is_between(hour, [from, to]),
        };
        self.facts.iter().take(64).rev().fold(0, |bits, fact| bits << 1 | u64::from(holds(fact)))
    }

    /// One of the data's, or else of the world's own, whose names are the `locals`.
    pub fn block<'a>(&'a self, id: BlockId, locals: &[String]) -> Cow<'a, Block> {
        let local = || locals.get(usize::from(id.0) - self.blocks.len()).map_or("", String::as_str);
        self.blocks
            .get(usize::from(id.0))
            .map_or_else(|| Cow::Owned(Self::local_block(local())), Cow::Borrowed)
    }

    /// Whether every block, animal and weather has the same number in both.
    pub fn numbers_like(&self, other: &Self) -> bool {
        let names = |it: &Self| -> [Vec<Name>; 3] {
            [
                it.blocks.iter().map(|it| it.name.clone()).collect(),
                it.species.iter().map(|it| it.name.clone()).collect(),
                it.weathers.iter().map(|it| it.0.clone()).collect(),
            ]
        };
        names(self) == names(other)
    }

    pub fn block_id(&self, name: &Name) -> Option<BlockId> {
        self.blocks.iter().position(|block| block.name == *name).map(|at| BlockId(at as u16))
    }

    pub fn species_id(&self, name: &Name) -> Option<u16> {
        self.species.iter().position(|species| species.name == *name).map(|at| at as u16)
    }

    pub fn weather_id(&self, name: &Name) -> Option<u16> {
        self.weathers.iter().position(|weather| weather.0 == *name).map(|at| at as u16)
    }

    /// A solid block that only one world has: a colour such as `#ffcc00`, or a kind that the data has lost.
    pub fn local_block(name: &str) -> Block {
        let color = Paint::Color(Rgb::try_from(name.to_owned()).unwrap_or(UNKNOWN));
        Block::plain(
            name.into(),
            CellKind {
                admits: Admits::Nobody,
                look: Look { block: true, color, ..Look::default() },
                ..CellKind::default()
            },
        )
    }
}

/// Whether an hour is in a span, which may run over midnight.
pub fn is_between(hour: f32, [from, to]: [f32; 2]) -> bool {
    if from <= to { (from..to).contains(&hour) } else { !(to..from).contains(&hour) }
}

impl Compiler<'_, '_> {
    fn id(&mut self, name: &Name, path: &[&str]) -> BlockId {
        let place = self.blocks.iter().position(|block| block.name == *name);
        if place.is_none() {
            let known = self.blocks.iter().map(|block| block.name.as_str());
            self.check.refuse(path, &unknown(self.section.trim_end_matches('s'), name.as_str(), known));
        }
        BlockId(place.unwrap_or(0) as u16)
    }

    fn animal(&mut self, name: &Name, path: &[&str]) -> u16 {
        self.check.need("animal", &self.catalog.animals, name, path);
        self.catalog.animals.keys().position(|it| it == name).unwrap_or(0) as u16
    }

    /// Each name is a block, a tag or a group, and `not` before one stands for all the others.
    fn kinds(&mut self, names: &Names, path: &[&str]) -> Kinds {
        let mut kinds = Kinds { listed: vec![false; self.blocks.len()], rest: false };
        for word in names.0.iter().map(Name::as_str) {
            let (name, wanted) = word.strip_prefix("not ").map_or((word, true), |name| (name.trim(), false));
            let is_named = |block: &Block| {
                block.name.as_str() == name || block.kind.tags.iter().any(|tag| tag.as_str() == name)
            };
            if !GROUPS.contains(&name) && !self.blocks.iter().any(is_named) && !self.check.problems.is_full()
            {
                let known = self
                    .blocks
                    .iter()
                    .flat_map(|block| block.kind.tags.iter().chain([&block.name]))
                    .map(Name::as_str);
                let what = format!("{} or tag", self.section.trim_end_matches('s'));
                self.check.refuse(path, &unknown(&what, name, known.chain(GROUPS)));
            }
            for (at, (listed, block)) in kinds.listed.iter_mut().zip(self.blocks).enumerate() {
                *listed |= wanted
                    == match name {
                        "anything" => true,
                        "something" => at > 0,
                        "solid" => block.kind.is_solid(),
                        _ => is_named(block),
                    };
            }
            kinds.rest |= GROUPS.contains(&name) == wanted;
        }
        kinds
    }

    fn species(&mut self, name: &Name, kind: &AnimalKind) -> Species {
        let at = |key| ["animals", name.as_str(), key];
        self.check.need("model", &self.catalog.models, &kind.model, &at("model"));
        if matches!(kind.gait, Gait::Walk | Gait::Hop) != kind.walks_on.is_some() {
            self.check
                .refuse(&at("gait"), "an animal that walks or hops needs `walks_on`, and no other takes it");
        }
        let species = Species {
            name: name.clone(),
            kind: kind.clone(),
            walks_on: kind.walks_on.as_ref().map(|names| self.kinds(names, &at("walks_on"))),
            lives_in: self.kinds(&kind.lives_in, &at("lives_in")),
            eats: kind
                .eats
                .iter()
                .map(|(food, left)| (self.id(food, &at("eats")), self.id(left, &at("eats"))))
                .collect(),
            hunts: kind.hunts.iter().map(|prey| self.animal(prey, &at("hunts"))).collect(),
            nest: kind.nest.as_ref().map(|nest| self.id(nest, &at("nest"))),
        };
        for block in species.eats.keys().chain(&species.nest).filter(|&&block| !species.lives_in.has(block)) {
            let cause = format!(
                "it could never reach `{}`, which is not among the blocks that it `lives_in`",
                self.blocks[usize::from(block.0)].name
            );
            self.check.refuse(&at("lives_in"), &cause);
        }
        species
    }
}

/// Checks all rules, and all of the sandbox's data.
pub(super) fn check(catalog: &Catalog, check: &mut References) {
    [Stock::Cells, Stock::Surfaces].into_iter().for_each(|stock| stock.check(catalog, check));
    let Some(tuning) = &catalog.sandbox else {
        return catalog
            .blocks
            .keys()
            .take(1)
            .for_each(|_| check.refuse(&["blocks"], "blocks need the data's `sandbox` section"));
    };
    if catalog.blocks.len() > MOST_BLOCKS / 2 || catalog.weathers.len().max(catalog.animals.len()) > 255 {
        return check.refuse(
            &["sandbox"],
            &format!("the sandbox has at most {} blocks, 255 animals and 255 weathers", MOST_BLOCKS / 2),
        );
    }
    Nature::new(catalog, 0, check);
    let extent = |size: &[u16; 3]| Pos::from(size.map(i32::from));
    let board = |size| Layout { size, wraps: [false; 2], walled: [false; 2], rule: LifeRule::CONWAY };
    if !tuning.sizes.iter().map(extent).all(Land::can_be) {
        check.refuse(&["sandbox", "sizes"], "no world can have one of these sizes");
    }
    if !tuning.board_sizes.iter().map(extent).all(|size| board(size).is_playable()) {
        check.refuse(&["sandbox", "board_sizes"], "no board can have one of these sizes");
    }
    check.need("block", &catalog.blocks, &Name::from("air"), &["blocks"]);
    check.need("animal", &catalog.animals, &tuning.first_animal, &["sandbox", "first_animal"]);
    check.need("theme", &catalog.themes, &tuning.theme, &["sandbox", "theme"]);
    check.need("terrain", &catalog.terrains, &tuning.terrain, &["sandbox", "terrain"]);
    check.need("model", &catalog.models, &tuning.plinth, &["sandbox", "plinth"]);
    tuning.hotbar.iter().for_each(|name| check.need("block", &catalog.blocks, name, &["sandbox", "hotbar"]));
    for (name, kind) in &catalog.blocks {
        let at = |key| ["blocks", name.as_str(), key];
        check.need("model", &catalog.models, &kind.look.model, &at("look"));
        if kind.opens.is_some() || kind.crumbles.is_some() {
            check.refuse(
                &at("")[..2],
                "a block changes by its `rules`; `opens` and `crumbles` are for `cells`",
            );
        }
        check.need("block", &catalog.blocks, &kind.gives, &at("gives"));
        check.need("surface", &catalog.surfaces, &kind.rolls_as, &at("rolls_as"));
        check.need("cell", &catalog.cells, &kind.walks_as, &at("walks_as"));
        check.need("block", &catalog.blocks, &kind.after, &at("after"));
    }
    catalog.animals.iter().for_each(|(name, it)| {
        check.need("block", &catalog.blocks, &it.after, &["animals", name.as_str(), "after"])
    });
    for (name, terrain) in &catalog.terrains {
        let at = |key| ["terrains", name.as_str(), key];
        let scattered = terrain
            .biomes
            .iter()
            .chain([&terrain.seabed])
            .flat_map(|it| it.scatter.keys().chain([&it.top, &it.under]));
        let named = scattered.chain(terrain.veins.keys()).chain([&terrain.rock, &terrain.liquid]);
        named.for_each(|block| check.need("block", &catalog.blocks, block, &at("")[..2]));
        terrain
            .animals
            .keys()
            .for_each(|animal| check.need("animal", &catalog.animals, animal, &at("animals")));
        check.need("weather", &catalog.weathers, &terrain.weather, &at("weather"));
    }
}
