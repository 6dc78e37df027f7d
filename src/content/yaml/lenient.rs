//! Reads a tree into types as people write them: an enum is a word in any letter case, or a map with one key.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, IntoDeserializer, Unexpected, Visitor};
use serde_yaml::{Error, Mapping, Value};

#[derive(Clone, Copy)]
pub struct Lenient<'a>(pub &'a Value);

impl<'de> IntoDeserializer<'de, Error> for Lenient<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries(map: &Mapping) -> MapDeserializer<'_, impl Iterator<Item = (Lenient<'_>, Lenient<'_>)>, Error> {
    MapDeserializer::new(map.iter().map(|(key, value)| (Lenient(key), Lenient(value))))
}

/// Methods that look into one sort of value, and leave any other to serde_yaml.
macro_rules! methods {
    ($sort:pat => $($method:ident($($argument:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $type,)* visitor: V) -> Result<V::Value, Error> {
            if matches!(self.0, $sort) { self.deserialize_any(visitor) } else { self.0.$method($($argument,)* visitor) }
        }
    )*};
}

type Words = &'static [&'static str];

impl<'de> Deserializer<'de> for Lenient<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Sequence(list) => SeqDeserializer::new(list.iter().map(Lenient)).deserialize_any(visitor),
            Value::Mapping(map) => entries(map).deserialize_any(visitor),
            plain => plain.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        words: Words,
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(given) => {
                let word = words.iter().copied().find(|word| word.eq_ignore_ascii_case(given.trim()));
                visitor.visit_enum(word.unwrap_or(given).into_deserializer())
            }
            Value::Mapping(map) if map.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(map)))
            }
            _ => Err(Error::invalid_type(
                Unexpected::Other("something else"),
                &"a word, or one key with its value",
            )),
        }
    }

    methods!(Value::Mapping(_) => deserialize_map() deserialize_struct(name: &'static str, fields: Words));
    methods!(Value::Sequence(_) =>
        deserialize_seq() deserialize_tuple(length: usize) deserialize_tuple_struct(name: &'static str, length: usize));

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct identifier ignored_any
    }
}
