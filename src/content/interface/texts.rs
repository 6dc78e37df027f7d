//! What the interface says, in each language.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

/// Everything that the interface says, by name. Each `{}` is filled in, in order, and a deleted text shows
/// as its name.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Texts {
    named: BTreeMap<String, String>,
    /// By their English, in lower case.
    #[serde(skip)]
    phrases: BTreeMap<String, String>,
}

/// A translation. What it lacks stays in English.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Language {
    /// What its speakers call it.
    pub name: String,
    /// The interface's texts, by their shipped names.
    #[serde(default)]
    pub texts: BTreeMap<String, String>,
    /// The titles and descriptions of levels, items, blocks, animals and the like, each under its English.
    #[serde(default)]
    pub phrases: BTreeMap<String, String>,
}

impl Texts {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.named.keys().map(String::as_str)
    }

    pub fn find(&self, key: &str) -> Option<&str> {
        self.named.get(key).map(String::as_str)
    }

    /// A text that was deleted shows as its key.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// The text with its `{}` replaced by the values, in order.
    pub fn fill(&self, key: &str, values: &[&dyn std::fmt::Display]) -> String {
        let mut values = values.iter();
        let mut pieces = self.get(key).split("{}");
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            text + &values.next().map(ToString::to_string).unwrap_or_default() + piece
        })
    }

    /// A title or a description from the data or a level, in the player's language if it has been translated.
    pub fn phrase<'a>(&'a self, english: &'a str) -> &'a str {
        self.phrases.get(&english.to_lowercase()).map_or(english, String::as_str)
    }

    pub(super) fn translate(&mut self, language: &Language) {
        self.named.extend(language.texts.clone());
        self.phrases = language.phrases.clone();
    }
}
