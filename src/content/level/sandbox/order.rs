//! What somebody asks of a new world, written as the level that generates it.

use serde::Serialize;

use super::Freedom;
use crate::content::{Kind, Source, yaml};

/// Whatever is absent has its default.
#[derive(Clone, Debug, Serialize)]
pub struct Order {
    pub kind: Kind,
    pub title: String,
    pub seed: u64,
    pub size: Option<[u16; 3]>,
    pub mode: Option<Freedom>,
    pub terrain: Option<String>,
    pub rule: Option<String>,
    pub wrap: Option<bool>,
    pub soup: Option<f64>,
}

impl Order {
    pub fn source(&self, name: &str) -> Source {
        let mut keys: serde_yaml::Mapping =
            serde_yaml::to_value(self).and_then(serde_yaml::from_value).unwrap_or_default();
        keys.retain(|_, value| !value.is_null());
        Source::new(format!("{name}.yaml"), yaml::to_text(&keys))
    }
}
