//! Loads the pictures and voxel models that a level and its data name.

use std::collections::BTreeMap;

use super::Draft;
use crate::content::assets::Shelf;
use crate::content::{Asset, Problem, Problems, Shape, Texture};

const MOST_ASSETS: usize = 64;

/// Every file that the data and the legend name, decoded and as bytes.
pub(super) fn load(
    draft: &Draft,
    shelf: Shelf,
    problems: &mut Problems,
) -> (BTreeMap<String, Asset>, BTreeMap<String, Vec<u8>>) {
    let (mut assets, mut files) = (BTreeMap::new(), BTreeMap::new());
    let mut load = |file: Option<&str>, place: &dyn Fn(String) -> Problem| {
        let Some(name) = file.filter(|&name| !files.contains_key(name)) else { return };
        let within_limit = files.len() < MOST_ASSETS;
        let bytes =
            if within_limit { shelf.fetch(name) } else { Err(format!("over {MOST_ASSETS} files are named")) };
        match bytes.and_then(|bytes| Ok((Asset::decode(name, &bytes)?, bytes))) {
            Ok((asset, bytes)) => {
                assets.insert(name.to_owned(), asset);
                files.insert(name.to_owned(), bytes);
            }
            Err(cause) => problems.add(|| place(format!("{name}: {cause}"))),
        }
    };
    let Draft { catalog, data, document, legend, .. } = draft;
    for (name, cell) in &catalog.cells {
        let path = ["cells", name.as_str(), "look", "texture"];
        load(cell.look.texture.as_ref().and_then(Texture::file), &|cause| data.problem(&path, cause));
    }
    for swatch in catalog.themes[&draft.heading.theme].swatches() {
        let path = ["themes", draft.heading.theme.as_str()];
        load(swatch.texture.as_ref().and_then(Texture::file), &|cause| data.problem(&path, cause));
    }
    for (name, model) in &catalog.models {
        for (index, part) in model.parts.iter().enumerate() {
            let file = if let Shape::Vox(file) = &part.shape { Some(file.as_str()) } else { None };
            load(file, &|cause| data.problem(&["models", name.as_str(), "parts", &index.to_string()], cause));
        }
    }
    for (symbol, entry) in legend {
        let path = ["legend".to_owned(), symbol.0.to_string(), "texture".to_owned()];
        let place = if document.keys("legend").any(|key| key == path[1]) { document } else { data };
        load(entry.texture.as_ref().and_then(Texture::file), &|cause| place.problem(&path, cause));
    }
    (assets, files)
}
