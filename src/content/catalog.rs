//! The data that a match runs on, with every name in it checked.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::files::extension;
use super::level::{Entry, Symbol};
use super::yaml::Document;
use super::{
    AnimalKind, CellKind, Effect, ItemKind, MarbleTuning, Model, MonsterKind, Name, Problems, Rgb,
    SandboxTuning, Shape, SurfaceKind, Table, TerrainKind, Theme, ThingKind, Tuning, WeatherKind, unknown,
};

/// A character that a player can be. Orbs differ only in looks.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OrbKind {
    /// The name that the player reads.
    pub title: String,
    /// The model that it is drawn with.
    #[schemars(extend("x-names" = "models"))]
    pub model: Name,
    /// The colour of its model's `own` parts, unless the player paints it another.
    pub color: Rgb,
}

/// The sections of the data that a match runs on.
// Every name that one of these holds is a key of the table that it refers to.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    /// The kinds of cell that mazes are built from, by name. `air` and `floor` cannot be deleted.
    pub cells: Table<CellKind>,
    /// The kinds of item in mazes and on courses, by name.
    pub items: Table<ItemKind>,
    /// The kinds of monster in mazes, by name.
    pub monsters: Table<MonsterKind>,
    /// The characters that a player can be, by name.
    pub orbs: Table<OrbKind>,
    /// The shapes and animations of everything that is drawn, by name.
    pub models: Table<Model>,
    /// The palettes, skies and lights that a level can choose from, by name.
    pub themes: Table<Theme>,
    /// The maze game's speeds, lives and timings.
    pub maze: Tuning,
    /// The symbols that every maze can use, each one character in quotes. A level's own legend adds to these
    /// or replaces them.
    pub(super) legend: BTreeMap<Symbol, Entry>,
    // The data in a maze's replay may lack all that follows.
    /// What a course's tiles can be made of, by name.
    #[serde(default)]
    pub surfaces: Table<SurfaceKind>,
    /// The kinds of ball, creature and machine on courses, by name.
    #[serde(default)]
    pub things: Table<ThingKind>,
    /// The marble game's gravity, steering, bounces, timings and default symbols. Every course needs it.
    pub marble: Option<MarbleTuning>,
    /// The sandbox's kinds of block, by name: at most 2048, and `air` cannot be deleted. A maze can use one
    /// as a cell, unless a cell, item or monster has its name; its rules run if the maze lives.
    // Reading copies each such block into `cells`.
    #[serde(default)]
    pub blocks: Table<CellKind>,
    /// The sandbox's kinds of animal, by name; at most 255.
    #[serde(default)]
    pub animals: Table<AnimalKind>,
    /// The sandbox's kinds of weather, by name; at most 255.
    #[serde(default)]
    pub weathers: Table<WeatherKind>,
    /// The landscapes that a new sandbox world can be generated as, by name.
    #[serde(default)]
    pub terrains: Table<TerrainKind>,
    /// The sandbox's day, its animals' habits, Life duels, and the choices for a new world. Every world and
    /// Life board needs it.
    pub sandbox: Option<SandboxTuning>,
}

/// The most parts in a model.
const MOST_PARTS: usize = 256;

/// Collects the names in a document that refer to nothing.
pub(super) struct References<'a> {
    pub document: &'a Document,
    pub problems: Problems,
}

impl References<'_> {
    pub fn need<'n, T>(
        &mut self,
        what: &str,
        table: &Table<T>,
        name: impl Into<Option<&'n Name>>,
        path: &[&str],
    ) {
        if let Some(name) = name.into().filter(|name| !table.contains_key(name) && !self.problems.is_full()) {
            self.refuse(path, &unknown(what, name.as_str(), table.keys().map(Name::as_str)));
        }
    }

    pub fn refuse(&mut self, path: &[&str], cause: &str) {
        self.problems.add(|| self.document.problem(path, cause));
    }
}

impl Catalog {
    /// The default one, if the name is unknown.
    pub fn orb(&self, name: &str) -> &OrbKind {
        self.orbs.get(&name.into()).unwrap_or(&self.orbs[&self.maze.orb])
    }

    /// Rules can turn a maze's cell into any block.
    pub fn cell_or_block(&self, name: &Name) -> Option<&CellKind> {
        self.cells.get(name).or(self.blocks.get(name))
    }

    /// Those in a section; or with `groups`, the words by which rules name many blocks at once.
    pub fn names(&self, section: &str) -> Vec<String> {
        fn of<T>(table: &Table<T>) -> Vec<String> {
            table.keys().map(Name::to_string).collect()
        }
        match section {
            "cells" => of(&self.cells),
            "items" => of(&self.items),
            "monsters" => of(&self.monsters),
            "orbs" => of(&self.orbs),
            "models" => of(&self.models),
            "themes" => of(&self.themes),
            "surfaces" => of(&self.surfaces),
            "things" => of(&self.things),
            "blocks" => of(&self.blocks),
            "animals" => of(&self.animals),
            "weathers" => of(&self.weathers),
            "terrains" => of(&self.terrains),
            _ => {
                let tags = self.blocks.values().flat_map(|block| &block.tags).map(|tag| (tag.clone(), ()));
                [super::nature::GROUPS.map(String::from).into(), of(&tags.collect())].concat()
            }
        }
    }

    pub(super) fn read(document: &Document) -> Result<Self, Problems> {
        let mut catalog: Self = document.read()?;
        let mut check = References { document, problems: Problems::default() };
        catalog.check_kinds(&mut check);
        catalog.check_models(&mut check);
        catalog.check_tuning(&mut check);
        catalog.check_marble(&mut check);
        super::nature::check(&catalog, &mut check);
        for (name, block) in &catalog.blocks {
            if !catalog.items.contains_key(name) && !catalog.monsters.contains_key(name) {
                catalog.cells.entry(name.clone()).or_insert_with(|| block.clone());
            }
        }
        catalog.legend.iter().for_each(|(symbol, entry)| entry.check(*symbol, &catalog, &mut check));
        check.problems.into_result().map(|()| catalog)
    }

    fn check_kinds(&self, check: &mut References) {
        let effects = self.items.values().flat_map(|item| &item.effects);
        let tools: Table<()> = effects
            .filter_map(
                |effect| if let Effect::Open(tool) = effect { Some((tool.clone(), ())) } else { None },
            )
            .collect();
        for (name, cell) in &self.cells {
            let at = |key, field| ["cells", name.as_str(), key, field];
            check.need("model", &self.models, &cell.look.model, &at("look", "model"));
            check.need("tool", &tools, cell.opens.as_ref().map(|it| &it.with), &at("opens", "with"));
            check.need("cell", &self.cells, cell.opens.as_ref().map(|it| &it.into), &at("opens", "into"));
            check.need(
                "cell",
                &self.cells,
                cell.crumbles.as_ref().map(|it| &it.into),
                &at("crumbles", "into"),
            );
        }
        for (name, item) in &self.items {
            check.need("model", &self.models, &item.model, &["items", name.as_str(), "model"]);
            if item.pellet && item.fixed {
                check.refuse(&["items", name.as_str()], "a pellet cannot be fixed: it could never be eaten");
            }
            if item.teleports() && !item.fixed {
                check.refuse(&["items", name.as_str()], "an item that teleports needs `fixed: true`");
            }
        }
        for (name, monster) in &self.monsters {
            check.need("model", &self.models, &monster.model, &["monsters", name.as_str(), "model"]);
        }
        for (name, orb) in &self.orbs {
            check.need("model", &self.models, &orb.model, &["orbs", name.as_str(), "model"]);
        }
        for (name, theme) in &self.themes {
            check.need("model", &self.models, &theme.scenery, &["themes", name.as_str(), "scenery"]);
        }
    }

    fn check_models(&self, check: &mut References) {
        for (name, model) in &self.models {
            if model.parts.len() > MOST_PARTS {
                check.refuse(&["models", name.as_str()], &format!("a model has at most {MOST_PARTS} parts"));
            }
            for (index, part) in model.parts.iter().enumerate() {
                let path = ["models", name.as_str(), "parts", &index.to_string(), "limb"];
                check.need("limb", &model.limbs, &part.limb, &path);
                if matches!(&part.shape, Shape::Vox(file) if extension(file) != "vox") {
                    check.refuse(&path[..4], "a voxel model's file must end in .vox");
                }
                if part.size.vector().min() <= 0.0 {
                    check.refuse(&path[..4], "every side of a part's size must be more than 0");
                }
            }
            for (pose, movements) in &model.animations {
                let pose = format!("{pose:?}").to_lowercase();
                for (index, movement) in movements.iter().enumerate() {
                    let path = ["models", name.as_str(), "animations", &pose, &index.to_string(), "limb"];
                    check.need("limb", &model.limbs, &movement.limb, &path);
                }
            }
        }
    }

    fn check_marble(&self, check: &mut References) {
        for (name, surface) in &self.surfaces {
            check.need("model", &self.models, &surface.model, &["surfaces", name.as_str(), "model"]);
        }
        for (name, thing) in &self.things {
            check.need("model", &self.models, &thing.model, &["things", name.as_str(), "model"]);
            thing.flaw().into_iter().for_each(|cause| check.refuse(&["things", name.as_str()], &cause));
        }
        let Some(tuning) = &self.marble else { return };
        check.need("surface", &self.surfaces, &tuning.surface, &["marble", "surface"]);
        check.need("model", &self.models, &tuning.model, &["marble", "model"]);
        check.need("model", &self.models, &tuning.pennant, &["marble", "pennant"]);
        check.need("theme", &self.themes, &tuning.theme, &["marble", "theme"]);
        tuning
            .legend
            .iter()
            .for_each(|(symbol, mark)| mark.check(&["marble", "legend"], *symbol, self, check));
    }

    fn check_tuning(&self, check: &mut References) {
        check.need("cell", &self.cells, &Name::from("air"), &["cells", "air"]);
        check.need("cell", &self.cells, &Name::from("floor"), &["cells", "floor"]);
        check.need("orb", &self.orbs, &self.maze.orb, &["maze", "orb"]);
        check.need("theme", &self.themes, &self.maze.theme, &["maze", "theme"]);
        for name in &self.maze.lay_monsters {
            check.need("monster", &self.monsters, name, &["maze", "lay_monsters"]);
        }
        if self.maze.lay_monsters.is_empty() {
            check.refuse(&["maze", "lay_monsters"], "name at least one monster");
        }
        if self.maze.lives == 0 {
            check.refuse(&["maze", "lives"], "an orb needs at least one life");
        }
    }
}
