//! What every legend is made of: symbols, and entries that are either a bare name or a map of keys.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::content::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Symbol(pub char);

impl TryFrom<String> for Symbol {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self).map_err(|_| format!("a symbol is one character, and `{text}` is not"))
    }
}

/// An entry of a legend, for which a bare name is short.
pub(super) trait Spelt: From<Name> {
    fn from_keys<'de, D: Deserializer<'de>>(keys: D) -> Result<Self, D::Error>;
}

/// `example` shows a user what the keys look like.
pub(super) fn name_or_map<'de, T: Spelt, D: Deserializer<'de>>(
    value: D,
    example: &'static str,
) -> Result<T, D::Error> {
    value.deserialize_any(NameOrMap(example, PhantomData))
}

struct NameOrMap<T>(&'static str, PhantomData<T>);

impl<'de, T: Spelt> Visitor<'de> for NameOrMap<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a name, or keys such as {}", self.0)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<T, E> {
        Ok(Name::from(name).into())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::from_keys(MapAccessDeserializer::new(map))
    }
}
