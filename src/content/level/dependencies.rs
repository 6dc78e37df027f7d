//! Works out what a level can reach in its data, so that replays and guests get that and nothing else of a player's
//! folder.
//!
//! It goes by the words in the YAML and not by types: a word that happens to be some entry's name costs only a little
//! room. A new table, or a new key that names a model or a file, must be added to the lists here.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{Level, Opened};
use crate::content::schema::Keys;
use crate::content::yaml::Document;
use crate::content::{Catalog, Freedom, Land, Name, Nature, Source};

/// Who can come to play a level.
#[derive(Clone, Copy, Debug)]
pub enum Audience<'a> {
    Alone {
        orb: &'a str,
    },
    /// Others can choose any orb, and play a maze's monsters.
    Anyone,
}

/// The sections that have entries by name. The others are kept whole, but for their legends.
const TABLES: [&str; 12] = [
    "cells", "items", "monsters", "orbs", "models", "themes", "surfaces", "things", "blocks", "animals",
    "weathers", "terrains",
];
const TUNINGS: [&str; 3] = ["maze", "marble", "sandbox"];
/// The keys that name a model. No others do.
const MODEL_KEYS: [&str; 4] = ["model", "scenery", "plinth", "pennant"];
/// Those whose values are for people, or are drawings.
const TEXT_KEYS: [&str; 6] = ["title", "author", "about", "hint", "floors", "map"];
/// Those whose values are paints and patterns, which share their names with some cells and blocks.
const LOOK_KEYS: [&str; 3] = ["color", "floor", "texture"];
/// Those whose values only ask about something, and never bring it into play.
const CONDITION_KEYS: [&str; 7] = ["when", "after", "with", "tags", "walks_on", "lives_in", "hunts"];
/// Those under which the keys are names too.
const NAME_MAPS: [&str; 4] = ["eats", "scatter", "veins", "animals"];
/// Those by which an entry makes a word mean something: a tag, or a tool.
const DEFINING_KEYS: [&str; 2] = ["tags", "open"];

/// The data and the files for a level's bundle. An entry is there if the rest is not sound without it, and keeps its
/// pictures and models only if a player can come to see it.
pub(super) fn trimmed(level: &Level, audience: Audience) -> (Keys, BTreeMap<String, Vec<u8>>) {
    // A bundle has the data before the level's own changes, and the level plays on what it is after them.
    let mut before_changes: Keys = level.data.values().collect();
    let mut after_changes: Keys = level.own.values().collect();
    let symbols = match level {
        Level::Maze(maze) => maze.symbols(),
        Level::Marble(course) => course.symbols.clone(),
        Level::Sandbox(_) => BTreeSet::new(),
    };
    let is_drawn = |symbol: &str| symbol.chars().any(|symbol| symbols.contains(&symbol));
    // The level's own data may change or delete a symbol that it does not draw.
    let is_used = |symbol: &str| is_drawn(symbol) || level.mentions.contains(&symbol.into());
    for legend in legends(&mut before_changes).chain(legends(&mut after_changes)) {
        legend.retain(|symbol, _| is_used(symbol));
    }

    let visible = visible(level, audience, &after_changes, is_drawn);
    let needed = needed(level, &after_changes, &visible);
    // No replay may be lost to a dependency that the words do not show.
    remove_others(&mut after_changes, &needed);
    if Document::of(&after_changes).is_ok_and(|data| Catalog::read(&data).is_ok()) {
        remove_others(&mut before_changes, &needed);
    }
    for table in TABLES {
        let Some(Value::Object(entries)) = before_changes.get_mut(table) else { continue };
        for (name, entry) in entries {
            let name = Name::from(name);
            if !level.mentions.contains(&name) && !visible.contains(&(table, name)) {
                remove_files(entry, &|file| level.asset_files.contains_key(file));
            }
        }
    }
    let mut words = level.mentions.clone();
    before_changes
        .values()
        .for_each(|section| visit(section, "", &[], &mut |_, word| _ = words.insert(word.into())));
    let files = level.asset_files.iter().filter(|(name, _)| words.contains(&name.into()));
    (before_changes, files.map(|(name, bytes)| (name.clone(), bytes.clone())).collect())
}

fn remove_others(data: &mut Keys, kept: &Entries) {
    for table in TABLES {
        if let Some(Value::Object(entries)) = data.get_mut(table) {
            entries.retain(|name, _| kept.contains(&(table, name.into())));
        }
    }
}

/// The words in a level's own YAML, its changes to the data included.
pub(super) fn mentions(opened: &Opened) -> BTreeSet<Name> {
    let mut words = BTreeSet::new();
    let changes = Document::parse(&Source::new("", opened.own_data.as_str())).unwrap_or_default();
    let settings =
        opened.document.values().filter(|(key, _)| !TEXT_KEYS.contains(&key.as_str()) && key != "pattern");
    for (key, value) in settings.chain(changes.values()) {
        visit(&value, &key, &[], &mut |_, word| _ = words.insert(word.into()));
    }
    for (_, section) in changes.values() {
        let legend = section.get("legend").and_then(Value::as_object);
        words.extend(section.as_object().into_iter().chain(legend).flat_map(Keys::keys).map(Name::from));
    }
    words
}

/// Each with its table.
type Entries = BTreeSet<(&'static str, Name)>;

/// What can show in a match.
fn visible(level: &Level, audience: Audience, data: &Keys, is_drawn: impl Fn(&str) -> bool) -> Entries {
    let (catalog, laid_over) = (&level.catalog, level.living_world());
    let own_tables: &[&str] = match level {
        Level::Maze(_) => &["cells", "blocks", "items", "monsters"],
        Level::Marble(_) if laid_over.is_some() => &["surfaces", "things", "items", "blocks"],
        Level::Marble(_) => &["surfaces", "things", "items"],
        Level::Sandbox(_) => &["blocks", "animals", "terrains"],
    };
    let mut search = Search::new(data, own_tables, [&TEXT_KEYS[..], &LOOK_KEYS, &CONDITION_KEYS].concat());
    for word in &level.mentions {
        search.add("models", word);
        search.add_word("", word.as_str());
    }
    search.add("themes", &level.heading.theme);
    search.add("orbs", &catalog.maze.orb);
    match audience {
        Audience::Alone { orb } => search.add("orbs", &orb.into()),
        Audience::Anyone => search.add_table("orbs"),
    }
    if let Some(living) = laid_over {
        search.add_blocks_of(&living.land, &living.nature);
    }
    let legend = match level {
        Level::Maze(maze) => {
            maze.blocks.iter().for_each(|block| search.add_word("", block.name.as_str()));
            maze.items.iter().for_each(|item| search.add("items", &item.name));
            maze.monsters.iter().for_each(|monster| search.add("models", &monster.kind.model));
            if matches!(audience, Audience::Anyone) {
                catalog.maze.lay_monsters.iter().for_each(|name| search.add("monsters", name));
            }
            data.get("legend")
        }
        Level::Marble(course) => {
            let tuning = course.tuning();
            search.add("surfaces", &tuning.surface);
            [&tuning.model, &tuning.pennant].into_iter().for_each(|model| search.add("models", model));
            data.get("marble").and_then(|tuning| tuning.get("legend"))
        }
        Level::Sandbox(world) => {
            search.add("models", &world.tuning().plinth);
            if world.is_life {
                return search.finish();
            }
            match (world.freedom, world.terrain_name()) {
                (Freedom::Creative, _) => search.add_table("blocks"),
                (Freedom::Adventure, None) => search.add_blocks_of(world.land(), &world.nature),
                (Freedom::Adventure, Some(_)) => {}
            }
            if let Some(terrain) = world.terrain_name() {
                search.add("terrains", terrain);
            }
            for beast in world.beasts.iter().flatten() {
                search.add("animals", &world.nature.species[usize::from(beast.creature.species)].name);
            }
            None
        }
    };
    for (_, meaning) in
        legend.and_then(Value::as_object).into_iter().flatten().filter(|(symbol, _)| is_drawn(symbol))
    {
        search.follow(meaning);
    }
    search.finish()
}

/// What the data is not sound without, and what the numbers of a world's blocks, animals and weathers and the dice of
/// its rules depend on.
fn needed(level: &Level, data: &Keys, visible: &Entries) -> Entries {
    let mut search = Search::new(data, &TABLES, TEXT_KEYS.into());
    search.follows_definitions = true;
    for word in level.mentions.iter().map(Name::as_str).chain(["air", "floor"]) {
        search.add("models", &word.into());
        search.add_word("", word);
    }
    for (table, name) in visible {
        search.add(table, name);
    }
    for section in TUNINGS.into_iter().chain(["legend"]).filter_map(|section| data.get(section)) {
        search.follow(section);
    }
    let whole_tables: &[&str] = match level {
        Level::Sandbox(world) if world.is_life => &["weathers", "terrains"],
        Level::Sandbox(_) => &["blocks", "animals", "weathers", "terrains"],
        _ if level.living_world().is_some() => &["blocks"],
        _ => &[],
    };
    whole_tables.iter().for_each(|table| search.add_table(table));
    search.finish()
}

/// Finds the entries that some entries name, and those that they name in turn.
struct Search<'a> {
    entries: BTreeMap<(&'static str, Name), &'a Value>,
    /// Where a word is looked up, unless it is under one of the [`MODEL_KEYS`].
    tables: &'static [&'static str],
    skipped_keys: Vec<&'static str>,
    /// Whether a tag or a tool counts as naming the first entry of each table that has it.
    follows_definitions: bool,
    definitions: BTreeMap<(&'static str, Name), Name>,
    found: Entries,
    unfollowed: Vec<&'a Value>,
}

impl<'a> Search<'a> {
    fn new(data: &'a Keys, tables: &'static [&'static str], skipped_keys: Vec<&'static str>) -> Self {
        let (mut entries, mut definitions) = (BTreeMap::new(), BTreeMap::new());
        for table in TABLES {
            for (name, entry) in data.get(table).and_then(Value::as_object).into_iter().flatten() {
                entries.insert((table, name.into()), entry);
                visit(entry, "", &TEXT_KEYS, &mut |key, word| {
                    if DEFINING_KEYS.contains(&key) {
                        definitions.entry((table, word.into())).or_insert_with(|| name.into());
                    }
                });
            }
        }
        Self {
            entries,
            tables,
            skipped_keys,
            follows_definitions: false,
            definitions,
            found: Entries::new(),
            unfollowed: Vec::new(),
        }
    }

    fn add(&mut self, table: &'static str, name: &Name) {
        let key = (table, name.clone());
        let entry = self.entries.get(&key).copied();
        // A model names no other entry.
        if self.found.insert(key) && table != "models" {
            self.unfollowed.extend(entry);
        }
    }

    fn add_table(&mut self, table: &'static str) {
        let names: Vec<Name> =
            self.entries.keys().filter(|(own, _)| *own == table).map(|(_, name)| name.clone()).collect();
        names.iter().for_each(|name| self.add(table, name));
    }

    fn add_blocks_of(&mut self, land: &Land, nature: &Nature) {
        for block in land.kinds_in_use().into_iter().filter_map(|id| nature.blocks.get(usize::from(id.0))) {
            self.add("blocks", &block.name);
        }
    }

    /// A word that stands under a key.
    fn add_word(&mut self, key: &str, word: &str) {
        let name = Name::from(word);
        if MODEL_KEYS.contains(&key) {
            self.add("models", &name);
            return;
        }
        let name = name.as_str().strip_prefix("not ").map_or(name.clone(), Name::from);
        for &table in self.tables.iter().filter(|&&table| table != "models") {
            self.add(table, &name);
            if self.follows_definitions
                && let Some(holder) = self.definitions.get(&(table, name.clone())).cloned()
            {
                self.add(table, &holder);
            }
        }
    }

    fn follow(&mut self, value: &Value) {
        let (skipped_keys, mut words) = (self.skipped_keys.clone(), Vec::new());
        visit(value, "", &skipped_keys, &mut |key, word| words.push((key, word)));
        words.into_iter().for_each(|(key, word)| self.add_word(key, word));
    }

    fn finish(mut self) -> Entries {
        while let Some(entry) = self.unfollowed.pop() {
            self.follow(entry);
        }
        self.found
    }
}

/// Shows each word within a value, with the key that it stands under.
fn visit<'a>(value: &'a Value, key: &'a str, skipped_keys: &[&str], see: &mut impl FnMut(&'a str, &'a str)) {
    match value {
        Value::String(word) => see(key, word),
        Value::Array(items) => items.iter().for_each(|item| visit(item, key, skipped_keys, see)),
        Value::Object(map) if NAME_MAPS.contains(&key) => {
            for (name, inner) in map {
                see("", name);
                visit(inner, "", skipped_keys, see);
            }
        }
        Value::Object(map) => {
            for (key, inner) in map.iter().filter(|(key, _)| !skipped_keys.contains(&key.as_str())) {
                visit(inner, key, skipped_keys, see);
            }
        }
        _ => {}
    }
}

/// The mazes' and the courses'.
fn legends(data: &mut Keys) -> impl Iterator<Item = &mut Keys> {
    data.iter_mut().filter_map(|(name, section)| match name.as_str() {
        "legend" => section.as_object_mut(),
        "marble" => section.get_mut("legend")?.as_object_mut(),
        _ => None,
    })
}

/// Takes an entry's pictures out, and those of a model's parts that are files.
fn remove_files(value: &mut Value, is_file: &impl Fn(&str) -> bool) {
    match value {
        Value::Object(map) => {
            map.retain(|key, inner| key != "texture" || !inner.as_str().is_some_and(is_file));
            map.values_mut().for_each(|inner| remove_files(inner, is_file));
        }
        Value::Array(parts) => parts.retain(|part| !part["shape"]["vox"].as_str().is_some_and(is_file)),
        _ => {}
    }
}
