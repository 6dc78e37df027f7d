//! What there is to paint with: every kind that the data has.

use serde_json::Value;

use crate::content::schema::{Keys, Sort};
use crate::content::{Kind, Name, Sketch};

pub struct Swatch {
    /// The key that it sets, which is also its group.
    pub role: &'static str,
    pub name: Name,
    pub about: String,
    pub keys: Keys,
}

/// The sandbox's blocks come last, as a maze can be built of them too.
pub fn palette(sketch: &Sketch) -> Vec<Swatch> {
    let catalog = &sketch.base.catalog;
    let is_block = |name: &&Name| sketch.base.written(&["cells", name.as_str()]).is_none();
    let shapes = sketch.keys_for(&Keys::new()).into_iter().filter(|key| key.name == "shape");
    let shapes =
        shapes.flat_map(|key| if let Sort::Words(words) = key.schema.sort() { words } else { Vec::new() });
    let groups: Vec<(_, Vec<Name>)> = match sketch.kind {
        Kind::Maze => vec![
            ("start", vec!["start".into()]),
            ("cell", catalog.cells.keys().filter(|name| !is_block(name)).cloned().collect()),
            ("item", catalog.items.keys().cloned().collect()),
            ("monster", catalog.monsters.keys().cloned().collect()),
            (
                "block",
                catalog
                    .cells
                    .keys()
                    .filter(is_block)
                    .filter(|it| !catalog.cells[it].title.is_empty())
                    .cloned()
                    .collect(),
            ),
        ],
        _ => vec![
            ("start", vec!["start".into()]),
            ("surface", catalog.surfaces.keys().cloned().collect()),
            ("shape", shapes.filter_map(|word| word.0.as_str().map(Name::from)).collect()),
            ("thing", catalog.things.keys().cloned().collect()),
            ("item", catalog.items.keys().cloned().collect()),
        ],
    };
    groups
        .into_iter()
        .flat_map(|(role, names)| names.into_iter().map(move |name| swatch(sketch, role, name)))
        .collect()
}

/// Where every level has a symbol for the kind, it comes as that has it: a rail raised, a booster facing north.
fn swatch(sketch: &Sketch, role: &'static str, name: Name) -> Swatch {
    let key = if role == "block" { "cell" } else { role };
    let value = if role == "start" { true.into() } else { Value::from(name.as_str()) };
    let mut usual =
        sketch.shared_signs().iter().filter(|keys| keys.iter().next() == Some((&key.to_owned(), &value)));
    let keys = usual.next().cloned().unwrap_or_else(|| Keys::from_iter([(key.to_owned(), value.clone())]));
    let about = sketch.base.written(&[&format!("{role}s"), name.as_str(), "about"]);
    Swatch {
        about: about.as_ref().and_then(Value::as_str).unwrap_or_default().to_owned(),
        role,
        name,
        keys: sketch.tidied(keys),
    }
}
