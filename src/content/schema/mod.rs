//! What the keys of data and level files are, worked out from the types that read them. Text editors get it as a
//! JSON Schema, and the game's own forms and the reference page walk it.
//!
//! A field's doc comment is its help. `x-names` says which section a name is from, and `x-first` what a form begins with.

mod words;

use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

pub(super) use self::words::{ByWord, Data, Facing};
use super::level::{CourseFile, MazeFile, RecipeFile};
use super::yaml::CONTENT_VERSION;

/// A map as a file writes it.
pub type Keys = serde_json::Map<String, Value>;

/// The types of level files, each with its values of `kind`.
pub(super) const LEVELS: [(&str, &[&str]); 3] =
    [("MazeFile", &["maze"]), ("CourseFile", &["marble"]), ("RecipeFile", &["sandbox", "life"])];

/// By the names of their types.
static DEFINITIONS: LazyLock<Keys> = LazyLock::new(|| {
    let mut generator = SchemaSettings::draft07().into_generator();
    _ = (generator.subschema_for::<MazeFile>(), generator.subschema_for::<CourseFile>());
    _ = generator.subschema_for::<RecipeFile>();
    let mut definitions = generator.take_definitions(true);
    for (name, kinds) in LEVELS {
        let kind = json!({"description": "Which game the level is for.", "type": "string", "enum": kinds});
        definitions[name]["properties"].as_object_mut().map(|keys| keys.shift_insert(0, "kind".into(), kind));
    }
    for name in LEVELS.map(|level| level.0).into_iter().chain(["Data"]) {
        let help = "Of the file's format. A file from a newer version of Orbarium is refused.";
        definitions[name]["properties"]["version"] = json!({"description": help, "type": "integer", "minimum": 1, "maximum": CONTENT_VERSION, "default": 1});
    }
    definitions
});

/// The text of `data/schema.json`. A data file is laid over others, so it needs no key, and null deletes an entry.
pub fn published() -> String {
    let (mut definitions, to) =
        (DEFINITIONS.clone(), |name: &str| json!({"$ref": format!("#/definitions/{name}")}));
    for (name, definition) in &mut definitions {
        if !LEVELS.iter().any(|level| level.0 == name) {
            definition.as_object_mut().map(|keys| keys.shift_remove("required"));
        }
        let keys = definition.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
        for entry in keys.filter_map(|key| key.1.get_mut("additionalProperties")) {
            *entry = json!({"anyOf": [entry, {"type": "null"}]});
        }
        if ["Entry", "Mark"].contains(&name.as_str()) {
            definition["type"] = json!(["object", "string"]);
        }
    }
    let choice = LEVELS.iter().rev().fold(to("Data"), |otherwise, (name, kinds)| {
        json!({"if": {"required": ["kind"], "properties": {"kind": {"enum": kinds}}}, "then": to(name), "else": otherwise})
    });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Orbarium data and levels",
        "allOf": [choice],
        "definitions": definitions,
    });
    format!("{schema:#}\n")
}

/// Whole where it can be, as a person would write it.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}

/// What one value can be.
#[derive(Clone, Copy, Debug)]
pub struct Schema(&'static Value);

pub enum Sort {
    Flag,
    Number {
        least: f64,
        most: f64,
        is_whole: bool,
    },
    Text,
    /// With the words that can stand for one.
    Color(Vec<&'static str>),
    /// A PNG file, or one of these patterns.
    Texture(Vec<&'static str>),
    /// Each with its help.
    Words(Vec<(&'static Value, &'static str)>),
    /// From a section of the data.
    Name(&'static str),
    /// One or a list, from a section; with none, of blocks, tags and groups.
    Names(Option<&'static str>),
    /// A list with a fixed length.
    Row(Vec<Schema>),
    List(Schema),
    /// A map from names that the file makes up.
    Table(Schema),
    Keys(Vec<Key>),
    /// One of some words, or a map with one of some keys.
    Either(Vec<(&'static Value, &'static str)>, Vec<Key>),
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub schema: Schema,
    pub is_required: bool,
}

impl Schema {
    /// By the name of a type.
    pub fn of(name: &str) -> Self {
        Self(&DEFINITIONS[name])
    }

    /// The name of its type, unless that is a plain one.
    pub fn type_name(self) -> Option<&'static str> {
        self.find("$ref")?.as_str()?.rsplit('/').next()
    }

    pub fn help(self) -> String {
        self.find("description").and_then(Value::as_str).unwrap_or_default().replace('\n', " ")
    }

    /// What holds where a file leaves the value out, if that is known.
    pub fn default(self) -> Option<&'static Value> {
        self.find("default").filter(|value| !value.is_null())
    }

    /// What a form begins with, if the type says.
    pub fn first(self) -> Option<&'static Value> {
        self.find("x-first").or(self.default())
    }

    pub fn keys(self) -> Vec<Key> {
        let required = self.find("required").and_then(Value::as_array);
        let key = |(name, schema): (&'static String, _)| Key {
            name,
            schema: Self(schema),
            is_required: required.is_some_and(|names| names.iter().any(|it| it == name)),
        };
        self.find("properties").and_then(Value::as_object).into_iter().flatten().map(key).collect()
    }

    pub fn sort(self) -> Sort {
        let (text, number) = (|key| self.find(key)?.as_str(), |key| self.find(key)?.as_f64());
        let list = |key| self.find(key).and_then(Value::as_array).into_iter().flatten();
        let is = |name: &str| text("type") == Some(name) || list("type").any(|it| it == name);
        let examples = || list("examples").filter_map(Value::as_str).collect();
        let (words, items) = (self.layers().flat_map(words_of).collect::<Vec<_>>(), self.find("items"));
        let variants: Vec<Key> = list("oneOf").flat_map(|it| Self(it).variant()).collect();
        match text("x-sort") {
            Some("color") => Sort::Color(examples()),
            Some("texture") => Sort::Texture(examples()),
            Some(_) => Sort::Names(text("x-names")),
            None if !variants.is_empty() => Sort::Either(words, variants),
            None if !words.is_empty() => Sort::Words(words),
            None if is("boolean") => Sort::Flag,
            None if is("number") || is("integer") => Sort::Number {
                least: number("minimum").unwrap_or(f64::MIN),
                most: number("maximum").unwrap_or(f64::MAX),
                is_whole: is("integer"),
            },
            None if is("string") => text("x-names").map_or(Sort::Text, Sort::Name),
            None if let Some(Value::Array(items)) = items => Sort::Row(items.iter().map(Self).collect()),
            None if let Some(item) = items.map(Self) => {
                number("maxItems").map_or(Sort::List(item), |count| Sort::Row(vec![item; count as usize]))
            }
            None => match self.find("additionalProperties").filter(|it| it.is_object()) {
                Some(entry) => Sort::Table(Self(entry)),
                None => Sort::Keys(self.keys()),
            },
        }
    }

    /// The one key of an enum's variant that has a value. It takes the variant's help.
    pub fn variant(self) -> Option<Key> {
        self.keys().pop()
    }

    /// The help of an enum's variant that has a value.
    pub fn variant_help(self, key: &str) -> String {
        let mut variants = self.find("oneOf").and_then(Value::as_array).into_iter().flatten().map(Self);
        variants.find(|it| it.variant().is_some_and(|it| it.name == key)).map(Self::help).unwrap_or_default()
    }

    /// Itself, and then what it wraps or refers to.
    fn layers(self) -> impl Iterator<Item = &'static Value> {
        std::iter::successors(Some(self.0), |node| match node["$ref"].as_str() {
            Some(path) => DEFINITIONS.get(path.rsplit('/').next()?),
            None => node["allOf"].get(0).or(node["anyOf"].get(0)),
        })
    }

    fn find(self, key: &str) -> Option<&'static Value> {
        self.layers().find_map(|node| node.get(key))
    }
}

/// The values that a schema lists, each with its help.
fn words_of(node: &Value) -> Vec<(&Value, &str)> {
    let list = |key| node[key].as_array().into_iter().flatten();
    let own = list("enum").chain(node.get("const")).filter(|word| !word.is_null());
    let help = node.get("const").and(node["description"].as_str()).unwrap_or_default();
    own.map(|word| (word, help)).chain(list("oneOf").flat_map(words_of)).collect()
}
