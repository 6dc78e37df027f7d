//! What the symbols of a drawing stand for.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use crate::content::catalog::References;
use crate::content::level::symbols::{Spelt, Symbol, name_or_map};
use crate::content::values::Speed;
use crate::content::{Catalog, MonsterKind, Name, Rgb, Strategy, Texture, unknown};
use crate::world::Direction;

/// A cell with what stands in it. A bare name is short for an entry with only that cell, item or monster.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(remote = "Self", default, deny_unknown_fields)]
#[schemars(rename = "Entry")]
pub struct Entry {
    #[serde(skip)]
    pub bare: Option<Name>,
    /// The kind of cell. Without one it is a floor, or air where there is no gravity.
    #[schemars(extend("x-names" = "cells"))]
    pub cell: Option<Name>,
    /// The item that lies in the cell.
    #[schemars(extend("x-names" = "items"))]
    pub item: Option<Name>,
    /// The monster that has its home in the cell.
    #[schemars(extend("x-names" = "monsters"))]
    pub monster: Option<Name>,
    /// A player starts here. Alone, the first start counts: the lowest, then the northernmost.
    pub start: bool,
    /// Of the cell, its item and whoever starts in it. Without one, ladders and fixed items lean on a
    /// wall, and the rest look along the passage.
    #[schemars(with = "Option<crate::content::schema::Facing>")]
    pub facing: Option<Direction>,
    /// The cell's own colour, in place of its kind's.
    pub color: Option<Rgb>,
    /// The cell's own texture, in place of its kind's.
    pub texture: Option<Texture>,
    /// The colour of the item or the monster.
    pub tint: Option<Rgb>,
    /// How the monster hunts, in place of its kind's way.
    pub strategy: Option<Strategy>,
    /// The monster's speed, in cells a second.
    pub speed: Option<Speed>,
    /// The monster notices an orb this many steps away.
    pub search_radius: Option<u8>,
    /// Monsters this many cells away hear this one, through walls too.
    pub talk_radius: Option<u8>,
    /// What the monster looks like.
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
}

impl Entry {
    /// The same entry with a bare name moved to where it belongs.
    pub fn spelt_out(&self, catalog: &Catalog) -> Self {
        let mut entry = self.clone();
        if let Some(name) = entry.bare.take() {
            *match Self::role(&name, catalog) {
                "cell" => &mut entry.cell,
                "item" => &mut entry.item,
                _ => &mut entry.monster,
            } = Some(name.clone());
        }
        entry
    }

    /// The key that a bare name is short for.
    pub fn role(name: &Name, catalog: &Catalog) -> &'static str {
        let known = [("cell", catalog.cells.contains_key(name)), ("item", catalog.items.contains_key(name))];
        known.into_iter().find(|it| it.1).map_or("monster", |it| it.0)
    }

    /// Whether a key would mean anything here.
    pub fn takes(&self, key: &str) -> bool {
        match key {
            "strategy" | "speed" | "search_radius" | "talk_radius" | "model" => self.monster.is_some(),
            "tint" => self.monster.is_some() || self.item.is_some(),
            _ => true,
        }
    }

    /// The monster's kind with this entry's changes.
    pub fn monster_kind(&self, catalog: &Catalog) -> Option<MonsterKind> {
        let kind = &catalog.monsters[self.monster.as_ref()?];
        Some(MonsterKind {
            strategy: self.strategy.unwrap_or(kind.strategy),
            speed: self.speed.unwrap_or(kind.speed),
            search_radius: self.search_radius.unwrap_or(kind.search_radius),
            talk_radius: self.talk_radius.unwrap_or(kind.talk_radius),
            model: self.model.as_ref().unwrap_or(&kind.model).clone(),
            color: self.tint.unwrap_or(kind.color),
            dark_sight: kind.dark_sight,
        })
    }

    pub(in crate::content) fn check(&self, symbol: Symbol, catalog: &Catalog, check: &mut References) {
        let symbol = symbol.0.to_string();
        let at = |key| ["legend", &symbol, key];
        if let Some(name) = &self.bare {
            let known = || catalog.cells.keys().chain(catalog.items.keys()).chain(catalog.monsters.keys());
            let cause = match known().filter(|&other| other == name).count() {
                0 => unknown("cell, item or monster", name.as_str(), known().map(Name::as_str)),
                1 => return,
                _ => format!("several things are called `{name}`; say which, as in {{item: {name}}}"),
            };
            check.refuse(&at("")[..2], &cause);
        }
        check.need("cell", &catalog.cells, &self.cell, &at("cell"));
        check.need("item", &catalog.items, &self.item, &at("item"));
        check.need("monster", &catalog.monsters, &self.monster, &at("monster"));
        check.need("model", &catalog.models, &self.model, &at("model"));
        if self.facing.is_some_and(|facing| !facing.is_level()) {
            check.refuse(&at("facing"), "a facing is north, east, south or west");
        }
        let for_monsters = [
            ("strategy", self.strategy.is_some()),
            ("speed", self.speed.is_some()),
            ("search_radius", self.search_radius.is_some()),
            ("talk_radius", self.talk_radius.is_some()),
            ("model", self.model.is_some()),
            ("tint", self.tint.is_some()),
        ];
        for (key, _) in for_monsters.into_iter().filter(|&(key, given)| given && !self.takes(key)) {
            check.refuse(&at(key), &format!("`{key}` would change nothing, as this entry has no `monster`"));
        }
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        name_or_map(value, "{cell: ladder, facing: north}")
    }
}

impl From<Name> for Entry {
    fn from(name: Name) -> Self {
        Self { bare: Some(name), ..Self::default() }
    }
}

impl Spelt for Entry {
    fn from_keys<'de, D: Deserializer<'de>>(keys: D) -> Result<Self, D::Error> {
        Entry::deserialize(keys)
    }
}
