//! Loads the files that a level and its data name.

use std::collections::{BTreeMap, BTreeSet};

use super::{Opened, Symbol};
use crate::content::{Asset, Catalog, Name, Problem, Problems, Shape, Texture};

const MOST_ASSETS: usize = 64;

/// By name: decoded, and as bytes.
type Loaded = (BTreeMap<String, Asset>, BTreeMap<String, Vec<u8>>);

/// Every file that the data and the legend name.
pub(super) fn load(
    opened @ Opened { document, data, .. }: &Opened,
    catalog: &Catalog,
    theme: &Name,
    pictures: &[(Symbol, &str)],
) -> Result<Loaded, Problems> {
    let (mut assets, mut files, mut problems) = (BTreeMap::new(), BTreeMap::new(), Problems::default());
    let mut tried = BTreeSet::new();
    let mut load = |file: Option<&str>, place: &dyn Fn(String) -> Problem| {
        let Some(name) = file.filter(|&name| tried.insert(name.to_owned())) else { return };
        let bytes = if tried.len() <= MOST_ASSETS {
            opened.fetch(name)
        } else {
            Err(format!("over {MOST_ASSETS} files are named"))
        };
        match bytes.and_then(|bytes| Ok((Asset::decode(name, &bytes)?, bytes))) {
            Ok((asset, bytes)) => {
                assets.insert(name.to_owned(), asset);
                files.insert(name.to_owned(), bytes);
            }
            Err(cause) => problems.add(|| place(format!("{name}: {cause}"))),
        }
    };
    let blocks = catalog.blocks.iter().map(|it| ("blocks", it));
    let cells = catalog.cells.iter().filter(|it| data.keys("cells").any(|key| Name::from(key) == *it.0));
    for (section, (name, cell)) in blocks.chain(cells.map(|it| ("cells", it))) {
        let path = [section, name.as_str(), "look", "texture"];
        load(cell.look.texture.as_ref().and_then(Texture::file), &|cause| data.problem(&path, cause));
    }
    for (name, surface) in &catalog.surfaces {
        let path = ["surfaces", name.as_str(), "texture"];
        load(surface.texture.as_ref().and_then(Texture::file), &|cause| data.problem(&path, cause));
    }
    for swatch in catalog.themes[theme].swatches() {
        let path = ["themes", theme.as_str()];
        load(swatch.texture.as_ref().and_then(Texture::file), &|cause| data.problem(&path, cause));
    }
    for (name, model) in &catalog.models {
        for (index, part) in model.parts.iter().enumerate() {
            let file = if let Shape::Vox(file) = &part.shape { Some(file.as_str()) } else { None };
            load(file, &|cause| data.problem(&["models", name.as_str(), "parts", &index.to_string()], cause));
        }
    }
    for &(symbol, file) in pictures {
        let path = ["legend".to_owned(), symbol.0.to_string(), "texture".to_owned()];
        let place = if document.keys("legend").any(|key| key == path[1]) { document } else { data };
        load(Some(file), &|cause| place.problem(&path, cause));
    }
    // A world is read with the level's rules, and here only kept for when the level travels.
    if let Some(serde_json::Value::String(name)) = document.value(&["nature", "world"]) {
        files.extend(opened.fetch(&name).map(|bytes| (name, bytes)));
    }
    problems.into_result().map(|()| (assets, files))
}
