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
    #[schemars(extend("x-names" = "cells"))]
    pub cell: Option<Name>,
    #[schemars(extend("x-names" = "items"))]
    pub item: Option<Name>,
    #[schemars(extend("x-names" = "monsters"))]
    pub monster: Option<Name>,
    pub start: bool,
    #[schemars(with = "Option<crate::content::schema::Facing>")]
    pub facing: Option<Direction>,
    /// Of the cell.
    pub color: Option<Rgb>,
    pub texture: Option<Texture>,
    /// The colour of the item or monster.
    pub tint: Option<Rgb>,
    pub strategy: Option<Strategy>,
    pub speed: Option<Speed>,
    pub search_radius: Option<u8>,
    pub talk_radius: Option<u8>,
    #[schemars(extend("x-names" = "models"))]
    pub model: Option<Name>,
}

impl Entry {
    /// The same entry with a bare name moved to where it belongs.
    pub fn spelt_out(&self, catalog: &Catalog) -> Self {
        let mut entry = self.clone();
        match entry.bare.take() {
            Some(name) if catalog.cells.contains_key(&name) => entry.cell = Some(name),
            Some(name) if catalog.items.contains_key(&name) => entry.item = Some(name),
            Some(name) => entry.monster = Some(name),
            None => {}
        }
        entry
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
            ("tint", self.tint.is_some() && self.item.is_none()),
        ];
        for (key, _) in for_monsters.into_iter().filter(|&(_, given)| given && self.monster.is_none()) {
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
