//! Finds the line of a value. serde_yaml tells positions only in errors, so this walks to the value and fails there.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

pub fn line(text: &str, path: &[&str]) -> Option<usize> {
    let arrived = Cell::new(false);
    let error =
        Walk { path, arrived: &arrived }.deserialize(serde_yaml::Deserializer::from_str(text)).err()?;
    error.location().filter(|_| arrived.get()).map(|at| at.line())
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    path: &'a [&'a str],
    arrived: &'a Cell<bool>,
}

impl Walk<'_> {
    fn onward(self) -> Self {
        Self { path: &self.path[1..], ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        self.arrived.set(self.path.is_empty());
        value.deserialize_any(self)
    }
}

/// Every scalar is an error, which ends the walk whether it has arrived or not.
impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a map or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if self.path.is_empty() {
            return Err(A::Error::custom("arrived"));
        }
        while let Some(matches) = map.next_key_seed(Key(self))? {
            if matches {
                return map.next_value_seed(self.onward());
            }
            map.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let position = self.path.first().and_then(|step| step.parse::<usize>().ok());
        for _ in 0..position.ok_or_else(|| A::Error::custom("no position to go to"))? {
            list.next_element::<IgnoredAny>()?;
        }
        list.next_element_seed(self.onward()).map(drop)
    }
}

/// Says whether a key is the next step, and fails on the key itself if it is the last.
struct Key<'a>(Walk<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, key: D) -> Result<bool, D::Error> {
        key.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = bool;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<bool, E> {
        // Names are kept in lower case, but the case of a one-letter symbol matters.
        let step = self.0.path[0];
        let matches = key == step || (key.len() > 1 && key.trim().to_lowercase() == step);
        self.0.arrived.set(matches && self.0.path.len() == 1);
        if self.0.arrived.get() { Err(E::custom("arrived")) } else { Ok(matches) }
    }
}
