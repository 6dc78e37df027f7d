//! Lets a whole set of data, perhaps from an earlier version, stand in for the built-in one.

use std::sync::Arc;

use serde_yaml::Value;

use super::Document;
use crate::content::schema::{Schema, Sort};

/// The sections where a missing key can only be a later addition, such as an action or a text.
const FILLED_IN: [&str; 3] = ["keys", "presets", "languages"];

impl Document {
    /// Takes out of the built-in data whatever would mix with the entries that a base has, so that those stand as they
    /// are written once it is merged. What the base lacks stays: other entries, and keys that it cannot do without.
    pub fn make_way_for(&mut self, base: &Self) {
        for section in Schema::of("Data").keys().iter().filter(|it| !FILLED_IN.contains(&it.name)) {
            let (Some(own), Some(theirs)) = (self.tree.get_mut(section.name), base.tree.get(section.name))
            else {
                continue;
            };
            let own = Arc::make_mut(own);
            if let Sort::Table(_) = section.schema.sort() {
                make_way(own, theirs, section.schema);
                continue;
            }
            // A game's tuning keeps all its numbers, but may hold entries too, as in a legend.
            for key in section.schema.keys() {
                if let (Some(own), Some(theirs)) = (own.get_mut(key.name), theirs.get(key.name)) {
                    make_way(own, theirs, key.schema);
                }
            }
        }
    }
}

/// For one entry, or for each of a table's.
fn make_way(own: &mut Value, theirs: &Value, schema: Schema) {
    let Sort::Table(entry_schema) = schema.sort() else {
        drop_optional_keys(own, theirs, schema);
        return;
    };
    for (name, entry) in own.as_mapping_mut().into_iter().flatten() {
        if let Some(replacement) = theirs.get(name) {
            drop_optional_keys(entry, replacement, entry_schema);
        }
    }
}

/// Those that the replacement leaves out. A table within an entry, such as an animal's food, is all optional.
fn drop_optional_keys(own: &mut Value, replacement: &Value, schema: Schema) {
    let (Some(own), Some(replacement)) = (own.as_mapping_mut(), replacement.as_mapping()) else { return };
    let keys = schema.keys();
    own.retain(|name, value| {
        let key = keys.iter().find(|key| name.as_str() == Some(key.name));
        match (replacement.get(name), key) {
            (Some(replacement), Some(key)) => drop_optional_keys(value, replacement, key.schema),
            (Some(replacement), None) => *value = replacement.clone(),
            (None, _) => return key.is_some_and(|key| key.is_required),
        }
        true
    });
}
