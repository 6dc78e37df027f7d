//! The schemas of values that are written as text, and read by code of our own.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;

use crate::content::level::Symbol;
use crate::content::nature::{Names, WrittenRule};
use crate::content::{Catalog, Chord, Interface, Name, Number, Paint, Pattern, Rgb, Texture};

/// A level direction.
pub struct Facing;

/// All that a data file can hold.
pub struct Data;

const COLOR: &str = "^#([0-9a-fA-F]{3}){1,2}$";

macro_rules! inline {
    ($type:ty, |$generator:pat_param| $schema:tt) => {
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

inline!(Name, |_| {"type": "string"});
inline!(Symbol, |_| {"type": "string"});
inline!(Chord, |_| {"type": "string", "examples": ["KeyA", "Digit1", "Ctrl+ArrowUp", "Space", "F1"]});
inline!(WrittenRule, |_| {"type": "string", "examples": ["B3/S23"]});
inline!(Facing, |_| {"type": "string", "enum": ["north", "east", "south", "west"]});
inline!(Rgb, |_| {"type": "string", "pattern": COLOR, "x-sort": "color"});
inline!(Paint, |_| {"type": "string", "x-sort": "color", "examples": ["own", "wall", "floor", "trim"]});
inline!(Names, |_| {"type": ["string", "array"], "items": {"type": "string"}, "x-sort": "names"});
inline!(Texture, |generator| {"type": "string", "x-sort": "texture", "examples": patterns(generator)});

fn patterns(generator: &mut SchemaGenerator) -> Vec<Value> {
    super::words_of(Pattern::json_schema(generator).as_value()).into_iter().map(|it| it.0.clone()).collect()
}

impl<const MIN: i32, const MAX: i32> JsonSchema for Number<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Number from {MIN} to {MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "number", "minimum": MIN, "maximum": MAX})
    }
}

impl JsonSchema for Data {
    fn schema_name() -> Cow<'static, str> {
        "Data".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let halves = [Catalog::json_schema(generator), Interface::json_schema(generator)];
        let keys = halves.iter().filter_map(|half| half.get("properties")?.as_object().cloned()).flatten();
        json_schema!({
            "description": "A data file. It may hold any of these sections, and of each only what it changes.",
            "type": "object",
            "properties": Value::Object(keys.collect()),
            "additionalProperties": false,
        })
    }
}

/// A map whose keys are the words of an enum.
pub struct ByWord<K, V>(K, V);

impl<K: JsonSchema, V: JsonSchema> JsonSchema for ByWord<K, V> {
    fn schema_name() -> Cow<'static, str> {
        format!("By{}", K::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let (words, value) = (K::json_schema(generator), generator.subschema_for::<V>());
        let key = |(word, help): (&Value, &str)| {
            let mut value = value.clone();
            value.insert("description".to_owned(), help.into());
            (word.as_str().unwrap_or_default().to_owned(), value.to_value())
        };
        json_schema!({
            "description": words.get("description"),
            "type": "object",
            "properties": Value::Object(super::words_of(words.as_value()).into_iter().map(key).collect()),
            "additionalProperties": false,
        })
    }
}
