//! A sketch's legend. It only grows, so that undoing needs no more than cells; a file gets the entries in use.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::content::catalog::References;
use crate::content::level::{Base, Entry, Kind, Mark, Symbol, course};
use crate::content::schema::{Key, Keys, Schema};
use crate::content::yaml::Document;
use crate::content::{Catalog, Name, Problems};

/// New entries get symbols from here on, until they are written with ones that a person can type.
const PROVISIONAL: u32 = 0xF0000;
const MOST_SETS: usize = 60_000;
/// None of these means anything to YAML, to a height, or to the check on brackets.
const SPARE: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$%&@?!;:=+*()";

/// An entry of a legend. Two are equal if their keys are.
#[derive(Clone, Debug)]
pub struct Sign {
    pub keys: Keys,
    /// Teleporters, platforms and shapes belong together by their symbol, so a sign keeps its own where it can.
    pub symbol: Option<char>,
}

impl From<Keys> for Sign {
    fn from(keys: Keys) -> Self {
        Self { keys, symbol: None }
    }
}

impl PartialEq for Sign {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys
    }
}

impl Sign {
    pub fn name(&self, key: &str) -> Option<Name> {
        Some(self.keys.get(key)?.as_str()?.into())
    }
}

#[derive(Clone)]
pub(in crate::content::level) struct Signs {
    kind: Kind,
    pub legend: BTreeMap<char, Keys>,
    pub sets: Vec<Vec<char>>,
    /// The entries of the data's own legend.
    pub(super) shared: Vec<Keys>,
    /// Those that the file does not have.
    fresh: BTreeSet<char>,
}

impl Signs {
    pub(super) fn new(kind: Kind, base: &Base, own: Option<Value>, sets: Vec<Vec<char>>) -> Self {
        let read = |legend: Option<Value>| -> Vec<(char, Keys)> {
            let entries = legend.and_then(|it| serde_json::from_value::<Keys>(it).ok()).unwrap_or_default();
            let entry = |(symbol, value): (String, _)| {
                Some((symbol.parse().ok()?, spelt_out(kind, value, &base.catalog)))
            };
            entries.into_iter().filter_map(entry).collect()
        };
        let shared = read(base.written(if kind == Kind::Maze { &["legend"] } else { &["marble", "legend"] }));
        let legend = shared.iter().cloned().chain(read(own)).collect();
        Self {
            kind,
            legend,
            sets,
            shared: shared.into_iter().map(|it| it.1).collect(),
            fresh: BTreeSet::new(),
        }
    }

    /// Takes the meanings that the file's and the data's symbols have now.
    pub(super) fn follow(&mut self, now: &Self) {
        for (symbol, keys) in &mut self.legend {
            now.legend.get(symbol).into_iter().for_each(|now| keys.clone_from(now));
        }
        self.shared.clone_from(&now.shared);
    }

    pub(super) fn of(&self, set: u16) -> Vec<Sign> {
        let sign = |&symbol: &char| Sign { keys: self.legend[&symbol].clone(), symbol: Some(symbol) };
        self.sets[usize::from(set)].iter().map(sign).collect()
    }

    pub(super) fn intern(&mut self, signs: &[Sign], catalog: &Catalog) -> Result<u16, String> {
        let mut set: Vec<char> = Vec::new();
        let is_maze = self.kind == Kind::Maze;
        for sign in signs.iter().filter(|sign| is_maze || !sign.keys.is_empty()) {
            let symbol = self.symbol(sign, catalog)?;
            set.extend((!set.contains(&symbol)).then_some(symbol));
        }
        if let Some(known) = self.sets.iter().position(|it| *it == set) {
            return Ok(known as u16);
        } else if self.sets.len() >= MOST_SETS {
            return Err(
                "too many different cells have been tried; save the level, and open it again".to_owned()
            );
        } else if self.kind == Kind::Marble {
            let marks = set.iter().filter_map(|symbol| Some((*symbol, typed(&self.legend[symbol]).ok()?)));
            course::checked(&String::from_iter(&set), &marks.collect(), 0)
                .map_err(|_| "this tile has no room for that")?;
        }
        self.sets.push(set);
        Ok(self.sets.len() as u16 - 1)
    }

    /// A space cannot stand at either end of a row, so it is never chosen.
    fn symbol(&mut self, sign: &Sign, catalog: &Catalog) -> Result<char, String> {
        let fits = |symbol: &char| !symbol.is_whitespace() && self.legend.get(symbol) == Some(&sign.keys);
        if let Some(known) = sign.symbol.iter().chain(self.legend.keys()).copied().find(fits) {
            return Ok(known);
        }
        match self.kind {
            Kind::Maze => drop(entry(&sign.keys, catalog)?),
            _ => drop(mark(&sign.keys, catalog)?),
        }
        let mut symbols = (PROVISIONAL + self.fresh.len() as u32..).map_while(char::from_u32);
        let symbol = symbols.find(|it| !self.legend.contains_key(it)).ok_or("there are no symbols left")?;
        let order = self.schema().keys().into_iter();
        self.legend.insert(
            symbol,
            order.filter_map(|key| Some((key.name.into(), sign.keys.get(key.name)?.clone()))).collect(),
        );
        self.fresh.insert(symbol);
        Ok(symbol)
    }

    fn schema(&self) -> Schema {
        Schema::of(if self.kind == Kind::Maze { "Entry" } else { "Mark" })
    }

    pub(super) fn keys_for(&self, keys: &Keys, catalog: &Catalog) -> Vec<Key> {
        let (entry, mark) =
            (typed::<Entry>(keys).unwrap_or_default(), typed::<Mark>(keys).unwrap_or_default());
        let thing = mark.thing_kind(catalog);
        let takes = |key: &Key| {
            if self.kind == Kind::Maze { entry.takes(key.name) } else { mark.takes(key.name, thing.as_ref()) }
        };
        self.schema().keys().into_iter().filter(takes).collect()
    }

    /// What each new symbol in some sets is written as: the initial of what it stands for, if that is free.
    pub(super) fn spelling(&self, sets: impl Iterator<Item = u16>) -> BTreeMap<char, char> {
        let used = sets.collect::<BTreeSet<u16>>().into_iter().flat_map(|set| &self.sets[usize::from(set)]);
        let mut others =
            SPARE.chars().chain(('À'..'ɏ').chain('А'..'я').chain('一'..'龥').filter(|it| it.is_alphabetic()));
        let mut taken: BTreeSet<char> = self.legend.keys().copied().collect();
        let spell = |&symbol: &char| {
            let keys = &self.legend[&symbol];
            let names = ["monster", "thing", "item", "shape", "surface", "cell"]
                .iter()
                .filter_map(|key| keys.get(*key)?.as_str());
            let initials = names.filter_map(|name| name.chars().next()).filter(char::is_ascii_alphabetic);
            let mut wishes = initials.flat_map(|it| [it, it.to_ascii_uppercase()]).chain(&mut others);
            (symbol, wishes.find(|&it| taken.insert(it)).unwrap_or(symbol))
        };
        used.filter(|symbol| self.fresh.contains(symbol))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(spell)
            .collect()
    }
}

/// A bare name moves to where it belongs, and what is not given goes.
fn spelt_out(kind: Kind, value: Value, catalog: &Catalog) -> Keys {
    match value {
        Value::String(name) => {
            let role = if kind == Kind::Maze {
                Entry::role(&(&name).into(), catalog)
            } else {
                Mark::role(&(&name).into(), catalog)
            };
            Keys::from_iter([(role.to_owned(), Name::from(name).to_string().into())])
        }
        Value::Object(keys) => keys.into_iter().filter(|it| !it.1.is_null() && it.1 != false).collect(),
        _ => Keys::new(),
    }
}

fn typed<T: DeserializeOwned>(keys: &Keys) -> Result<T, String> {
    serde_json::from_value(Value::Object(keys.clone())).map_err(|error| error.to_string())
}

fn checked<T>(value: T, check: impl FnOnce(&T, &mut References)) -> Result<T, String> {
    let mut references = References { document: &Document::default(), problems: Problems::default() };
    check(&value, &mut references);
    references.problems.into_result().map(|()| value).map_err(|problems| problems.causes())
}

/// Of a maze, unless something in it is wrong.
pub(in crate::content::level) fn entry(keys: &Keys, catalog: &Catalog) -> Result<Entry, String> {
    checked(typed(keys)?, |entry: &Entry, check| entry.check(Symbol('x'), catalog, check))
}

/// The same for a course.
pub(in crate::content::level) fn mark(keys: &Keys, catalog: &Catalog) -> Result<Mark, String> {
    checked(typed(keys)?, |mark: &Mark, check| mark.check(&[], Symbol('x'), catalog, check))
}
