//! YAML files merged into one tree, which still knows the file and line of every value.

mod base;
mod lenient;
mod locate;
mod patch;
mod size;
mod tidy;
mod wording;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_path_to_error::Segment;
use serde_yaml::{Mapping, Value};

use self::lenient::Lenient;
pub use self::patch::{Patch, inline};
use self::wording::{reword, syntax_problem};
use super::{Problem, Source, unknown};

/// Of the format of levels and data files.
pub const CONTENT_VERSION: u16 = 1;

pub struct Misversioned {
    pub problem: Problem,
    pub is_newer: bool,
}

/// One file's share in a document.
#[derive(Clone, Debug)]
struct Layer {
    file: String,
    text: Arc<str>,
    /// The keys that lead from the top of the file to the part that was merged.
    prefix: Vec<String>,
}

/// Values are addressed by a path of map keys and list positions.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// By top-level key. Copies of a document share these until they change.
    tree: IndexMap<String, Arc<Value>>,
    layers: Vec<Layer>,
}

impl Document {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let text = source.text();
        size::check(&source.name, &text)?;
        Self::of_text(source, text)
    }

    /// For a file that is built in, and known to be of a harmless size.
    pub fn parse_shipped(source: &Source) -> Result<Self, Problem> {
        Self::of_text(source, source.text())
    }

    fn of_text(source: &Source, text: String) -> Result<Self, Problem> {
        let layers =
            vec![Layer { file: source.name.clone(), text: text.as_str().into(), prefix: Vec::new() }];
        let problem = |error| syntax_problem(&source.name, &text, &error);
        let mut value: Value = serde_yaml::from_str(&text).map_err(problem)?;
        value.apply_merge().map_err(problem)?;
        let mut document = Self { tree: IndexMap::new(), layers };
        if let Some(line) = wording::commented_symbol(&text) {
            let cause = "`#` starts a comment here; to give the symbol a meaning, write \"#\" in quotes";
            return Err(Problem::new(&source.name, Some(line), cause));
        }
        document.check_nulls(&value, &text)?;
        let value = document.tidy(value, &mut Vec::new())?;
        if source.is_garbled() && to_text(&value).contains(char::REPLACEMENT_CHARACTER) {
            let line = wording::garbled_line(&text);
            return Err(Problem::new(
                &source.name,
                line,
                "a letter here cannot be read; save the file as UTF-8",
            ));
        }
        match value {
            Value::Mapping(tree) => document.tree = sections(tree),
            Value::Null => {}
            _ => return Err(Problem::new(&source.name, Some(1), "expected lines of the form `key: value`")),
        }
        Ok(document)
    }

    /// Takes out the key `version`. A file without it is of version 1.
    pub fn take_version(&mut self, newest: u16) -> Result<(), Misversioned> {
        #[derive(serde::Deserialize)]
        struct Head {
            version: Option<u16>,
        }
        let head = self.split_off(&["version"]).read::<Head>();
        match head.map_err(|problem| Misversioned { problem, is_newer: false })?.version {
            Some(version) if version > newest => {
                let problem = self.problem(&["version"], "this file is from a newer version of Orbarium");
                Err(Misversioned { problem, is_newer: true })
            }
            _ => Ok(()),
        }
    }

    /// A level or a data file.
    pub fn parse_content(source: &Source) -> Result<Self, Problem> {
        let mut document = Self::parse(source)?;
        document.take_version(CONTENT_VERSION).map_err(|it| it.problem).map(|()| document)
    }

    /// Of keys that are in no file.
    pub fn of(keys: &super::schema::Keys) -> Result<Self, Problem> {
        Self::parse(&Source::new("", to_text(keys)))
    }

    /// Whether a top-level key has the same value in another document.
    pub fn agrees(&self, other: &Self, key: &str) -> bool {
        self.tree.get(key) == other.tree.get(key)
    }

    /// By top-level key.
    pub fn values(&self) -> impl Iterator<Item = (String, serde_json::Value)> {
        self.tree.keys().filter_map(|key| Some((key.clone(), self.value(&[key])?)))
    }

    /// The value at a path of map keys.
    pub fn value(&self, path: &[&str]) -> Option<serde_json::Value> {
        let (first, rest) = path.split_first()?;
        serde_json::to_value(rest.iter().try_fold(&**self.tree.get(*first)?, |value, key| value.get(key))?)
            .ok()
    }

    /// Lays another document over this one: maps merge, anything else replaces, and null deletes.
    pub fn merge(&mut self, over: Self) -> Result<(), Problem> {
        let mut stray = None;
        // Only the sections that change are copied; the others stand in with nothing in them.
        let taken = |(key, value): (&String, &mut Arc<Value>)| {
            let value = over.tree.contains_key(key).then(|| Arc::unwrap_or_clone(std::mem::take(value)));
            (key.as_str().into(), value.unwrap_or_default())
        };
        let mut under: Mapping = self.tree.iter_mut().map(taken).collect();
        let changes = over.tree.iter().map(|(key, value)| (key.as_str().into(), Value::clone(value)));
        merge(&mut under, changes.collect(), &mut Vec::new(), &mut stray);
        let mut merged = sections(under);
        merged
            .iter_mut()
            .filter(|it| !over.tree.contains_key(it.0))
            .for_each(|(key, value)| *value = self.tree[key].clone());
        self.tree = merged;
        self.layers.extend(over.layers);
        let Some((path, known)) = stray else { return Ok(()) };
        let cause = unknown(
            "key to delete",
            path.last().map_or("", String::as_str),
            known.iter().map(String::as_str),
        );
        Err(self.problem(&path, cause))
    }

    /// The keys of the map under a top-level key.
    pub fn keys(&self, section: &str) -> impl Iterator<Item = &str> {
        self.tree.get(section).and_then(|it| it.as_mapping()).into_iter().flat_map(keys)
    }

    pub fn is_empty(&self) -> bool {
        self.tree.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.tree.contains_key(key)
    }

    /// Moves top-level keys to a document of their own.
    pub fn split_off(&mut self, keys: &[&str]) -> Self {
        let tree = keys.iter().filter_map(|&key| self.tree.shift_remove_entry(key)).collect();
        Self { tree, layers: self.layers.clone() }
    }

    /// Takes out the map under a top-level key, as a document of its own.
    pub fn take(&mut self, key: &str) -> Result<Option<Self>, Problem> {
        let nested = |layer: &Layer| Layer { prefix: vec![key.to_owned()], ..layer.clone() };
        match self.tree.shift_remove(key).map(Arc::unwrap_or_clone) {
            Some(Value::Mapping(tree)) => {
                Ok(Some(Self { tree: sections(tree), layers: self.layers.iter().map(nested).collect() }))
            }
            Some(_) => Err(self.problem(&[key], format!("{key}: expected lines of the form `key: value`"))),
            None => Ok(None),
        }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let given =
            self.tree.iter().filter(|it| !it.1.is_null()).map(|(key, value)| (key.as_str(), Lenient(value)));
        let mut track = serde_path_to_error::Track::new();
        let tree = serde_path_to_error::Deserializer::new(MapDeserializer::new(given), &mut track);
        T::deserialize(tree).map_err(|error| {
            let step = |segment: &Segment| match segment {
                Segment::Seq { index } => Some(index.to_string()),
                Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
                Segment::Unknown => None,
            };
            let path: Vec<String> = track.path().iter().filter_map(step).collect();
            let place = if path.is_empty() { String::new() } else { format!("{}: ", path.join(".")) };
            self.problem(&path, place + &reword(&error.to_string()))
        })
    }

    /// The merged tree as one file.
    pub fn to_source(&self, name: &str) -> Source {
        Source::new(
            name,
            to_text(&self.tree.iter().map(|(key, value)| (key, &**value)).collect::<IndexMap<_, _>>()),
        )
    }

    /// A problem with the value at a path, placed in the last file that has the most of that path.
    pub fn problem(&self, path: &[impl AsRef<str>], cause: impl std::fmt::Display) -> Problem {
        match self.find(path) {
            Some((layer, line)) => Problem::new(&layer.file, Some(line), cause),
            None => Problem::new(self.layers.last().map_or("data", |layer| &layer.file), Some(1), cause),
        }
    }

    /// The number and the text of the line where the value at a path starts.
    pub fn line(&self, path: &[impl AsRef<str>]) -> Option<(usize, &str)> {
        let (layer, line) = self.find(path)?;
        Some((line, layer.text.lines().nth(line - 1)?))
    }

    fn find(&self, path: &[impl AsRef<str>]) -> Option<(&Layer, usize)> {
        (1..=path.len()).rev().find_map(|length| {
            self.layers.iter().rev().find_map(|layer| {
                let steps =
                    layer.prefix.iter().map(String::as_str).chain(path[..length].iter().map(AsRef::as_ref));
                Some((layer, locate::line(&layer.text, &steps.collect::<Vec<_>>())?))
            })
        })
    }
}

fn sections(tree: Mapping) -> IndexMap<String, Arc<Value>> {
    tree.into_iter().map(|(key, value)| (key.as_str().unwrap_or_default().to_owned(), value.into())).collect()
}

/// A tree from a file must have been tidied, as not every key can be written.
pub fn to_text(value: &impl serde::Serialize) -> String {
    serde_yaml::to_string(value).expect("plain data can be written as YAML")
}

/// Notes in `stray` the path of a null that has nothing to delete, with the keys that it could have meant.
fn merge(
    under: &mut Mapping,
    over: Mapping,
    path: &mut Vec<String>,
    stray: &mut Option<(Vec<String>, Vec<String>)>,
) {
    let is_new = under.is_empty();
    for (key, value) in over {
        path.push(key.as_str().unwrap_or_default().to_owned());
        match value {
            Value::Null if under.shift_remove(&key).is_some() || is_new => {}
            Value::Null => *stray = Some((path.clone(), keys(under).map(str::to_owned).collect())),
            Value::Mapping(over) => {
                let mut merged = under
                    .get_mut(&key)
                    .and_then(Value::as_mapping_mut)
                    .map(std::mem::take)
                    .unwrap_or_default();
                merge(&mut merged, over, path, stray);
                under.insert(key, merged.into());
            }
            value => _ = under.insert(key, value),
        }
        path.pop();
    }
}

fn keys(map: &Mapping) -> impl Iterator<Item = &str> {
    map.keys().filter_map(Value::as_str)
}
