//! YAML files merged into one tree, which still knows the file and line of every value.
//! Nothing outside this module uses serde_yaml.

mod locate;
mod size;

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use serde_yaml::{Mapping, Value};

use super::{Problem, Source, unknown};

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
    tree: Mapping,
    layers: Vec<Layer>,
}

impl Document {
    pub fn parse(source: &Source) -> Result<Self, Problem> {
        let text = source.text();
        let layers =
            vec![Layer { file: source.name.clone(), text: text.as_str().into(), prefix: Vec::new() }];
        let problem = |error| syntax_problem(&source.name, &text, &error);
        size::check(&source.name, &text)?;
        let mut value: Value = serde_yaml::from_str(&text).map_err(problem)?;
        value.apply_merge().map_err(problem)?;
        let mut document = Self { tree: Mapping::new(), layers };
        if let Some(line) = text.lines().position(|line| line.starts_with(' ') && is_symbol_comment(line)) {
            let cause = "`#` starts a comment here; to give the symbol a meaning, write \"#\" in quotes";
            return Err(Problem::new(&source.name, Some(line + 1), cause));
        }
        match document.tidy(value, &mut Vec::new())? {
            Value::Mapping(tree) => document.tree = tree,
            Value::Null => {}
            _ => return Err(Problem::new(&source.name, Some(1), "expected lines of the form `key: value`")),
        }
        Ok(document)
    }

    /// Lays another document over this one: maps merge, anything else replaces, and null deletes.
    pub fn merge(&mut self, over: Self) {
        merge(&mut self.tree, over.tree);
        self.layers.extend(over.layers);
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
        match self.tree.shift_remove(key) {
            Some(Value::Mapping(tree)) => {
                Ok(Some(Self { tree, layers: self.layers.iter().map(nested).collect() }))
            }
            Some(_) => Err(self.problem(&[key], format!("{key}: expected lines of the form `key: value`"))),
            None => Ok(None),
        }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let mut track = serde_path_to_error::Track::new();
        let tree = serde_path_to_error::Deserializer::new(Value::Mapping(self.tree.clone()), &mut track);
        serde_yaml::with::singleton_map_recursive::deserialize(tree).map_err(|error| {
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
        Source::new(name, serde_yaml::to_string(&self.tree).expect("a tree that was read can be written"))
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

    /// Makes every key a string, and refuses empty values that were not meant as null.
    fn tidy(&self, value: Value, path: &mut Vec<String>) -> Result<Value, Problem> {
        let within = |step: String, value, path: &mut Vec<String>| {
            path.push(step);
            let tidied = self.tidy(value, path);
            path.pop();
            tidied
        };
        Ok(match value {
            Value::Mapping(entries) => {
                let mut tidied = Mapping::new();
                for (key, value) in entries {
                    let key = match key {
                        Value::String(key) => key,
                        Value::Number(key) => key.to_string(),
                        Value::Null => "~".to_owned(),
                        _ => return Err(self.problem(path, "a key must be a word or a symbol in quotes")),
                    };
                    if tidied.insert(key.as_str().into(), within(key.clone(), value, path)?).is_some() {
                        return Err(self.problem(path, format!("the key `{key}` is given twice")));
                    }
                }
                Value::Mapping(tidied)
            }
            Value::Sequence(values) => {
                let values =
                    values.into_iter().enumerate().map(|(at, value)| within(at.to_string(), value, path));
                Value::Sequence(values.collect::<Result<_, _>>()?)
            }
            Value::Null if !path.is_empty() => return self.intended_null(path),
            other => other,
        })
    }

    fn intended_null(&self, path: &[String]) -> Result<Value, Problem> {
        let key = path.last().map_or("", String::as_str);
        let line = self.line(path).map_or("", |(_, text)| text);
        let (code, comment) = line.split_once(" #").unwrap_or((line, ""));
        let cause = if code.to_lowercase().contains("null") || code.contains(" ~") {
            return Ok(Value::Null);
        } else if line.contains(&format!(",{key}")) && key.parse::<u32>().is_ok() {
            "write decimals with a point, not a comma".to_owned()
        } else if comment.starts_with(|c: char| !c.is_whitespace()) {
            "`#` starts a comment here; put a colour in quotes, and a drawing under `- |`".to_owned()
        } else {
            format!("`{key}` has no value; give it one, or write `null` to delete it")
        };
        Err(self.problem(path, cause))
    }
}

/// Whether a line reads `#: something`, which YAML would drop without a word.
fn is_symbol_comment(line: &str) -> bool {
    let meaning = line.trim_start().strip_prefix("#: ").map(str::trim);
    meaning.is_some_and(|rest| rest.starts_with('{') || rest.chars().all(|c| c.is_alphabetic() || c == '_'))
}

fn merge(under: &mut Mapping, over: Mapping) {
    for (key, value) in over {
        match (under.get_mut(&key), value) {
            (_, Value::Null) => _ = under.shift_remove(&key),
            (Some(Value::Mapping(under)), Value::Mapping(over)) => merge(under, over),
            (_, value) => _ = under.insert(key, value),
        }
    }
}

fn syntax_problem(file: &str, text: &str, error: &serde_yaml::Error) -> Problem {
    let (message, mut line) = (error.to_string(), error.location().map(|at| at.line()));
    let mut cause = message.split(" at line ").next().unwrap_or_default().to_owned();
    let from_there = || text.lines().zip(1..).skip(line.unwrap_or(1) - 1);
    if let Some((_, key)) = cause.split_once("duplicate entry with key ") {
        // The error points at the map; its keys are the lines indented like its first.
        let key = key.trim_matches('"').to_owned();
        let indent = |text: &str| text.len() - text.trim_start().len();
        let depth = from_there().next().map(|(text, _)| indent(text));
        let names_key =
            |text: &str| text.split(':').next().map(|it| it.trim().trim_matches(['"', '\''])) == Some(&key);
        let again = from_there().filter(|(text, _)| Some(indent(text)) == depth && names_key(text)).nth(1);
        line = again.map(|(_, number)| number).or(line);
        cause = format!("the key `{key}` is given twice");
    } else if from_there().next().is_some_and(|(text, _)| text.trim_start_matches(' ').starts_with('\t')) {
        cause = "this line is indented with a tab; YAML needs spaces".to_owned();
    }
    Problem::new(file, line, cause)
}

/// Turns serde's messages into ones for people.
fn reword(message: &str) -> String {
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let text = message.split('"').nth(1).unwrap_or_default();
    match quoted.split_first() {
        Some((name, known)) if message.starts_with("unknown field") => unknown("key", name, known.to_vec()),
        Some((name, known)) if message.starts_with("unknown variant") => {
            unknown("word", name, known.to_vec())
        }
        Some((name, _)) if message.starts_with("missing field") => format!("the key `{name}` is missing"),
        _ if text.contains(',') && text.replace(',', ".").parse::<f32>().is_ok() => {
            format!("`{text}` has a comma; write decimals with a point, and thousands with nothing")
        }
        _ => [
            ("invalid type: ", "found "),
            ("invalid value: ", "found "),
            ("unit value", "nothing"),
            ("f32", "a number"),
            ("u8", "a whole number from 0 to 255"),
            ("u16", "a whole number from 0 to 65535"),
            ("a boolean", "true or false"),
            ("a string", "text (quotes make anything text)"),
            ("a sequence", "a list"),
        ]
        .iter()
        .fold(message.to_owned(), |message, (from, to)| message.replace(from, to)),
    }
}
