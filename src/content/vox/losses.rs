//! What a MagicaVoxel file holds beyond its visible voxels and their colours.

use std::collections::BTreeSet;

use dot_vox::{DotVoxData, Material, SceneNode};

use super::{Voxels, chunks, placed_models};

impl Voxels {
    /// What [`Voxels::read`] leaves out of a file.
    pub fn losses(bytes: &[u8]) -> Vec<&'static str> {
        let Ok(file) = chunks::parse(bytes) else { return Vec::new() };
        let shown: BTreeSet<usize> =
            placed_models(&file).unwrap_or_default().into_iter().map(|(model, _)| model).collect();
        let mut is_used = [false; 256];
        for voxel in shown.iter().filter_map(|&model| file.models.get(model)).flat_map(|model| &model.voxels)
        {
            is_used[usize::from(voxel.i)] = true;
        }
        // Materials are numbered from one.
        let is_in_use =
            |material: &&Material| is_used.get(material.id.wrapping_sub(1) as usize) == Some(&true);
        let materials: Vec<&Material> = file.materials.iter().filter(is_in_use).collect();
        let has_type = |name| materials.iter().any(|material| material.material_type() == Some(name));
        // Some programs leave the palette's alpha at zero throughout.
        let has_alpha =
            file.palette.iter().zip(is_used).any(|(color, used)| used && (1..255).contains(&color.a));

        let mut lost = Vec::new();
        if has_alpha || materials.iter().any(|material| is_transparent(material)) {
            lost.push("the transparency of glass and the like, which becomes opaque");
        }
        if has_type("_emit") {
            lost.push("the light that some materials give");
        }
        if has_type("_metal") {
            lost.push("the shine of metal");
        }
        if shown.len() < file.models.len() || has_moving_parts(&file) {
            lost.push("hidden parts, and all frames but the first");
        }
        lost
    }
}

fn is_transparent(material: &Material) -> bool {
    match material.material_type() {
        Some("_glass" | "_media" | "_cloud") => true,
        Some("_blend") => material.transparency().or(material.opacity()).is_some_and(|share| share > 0.0),
        _ => false,
    }
}

fn has_moving_parts(file: &DotVoxData) -> bool {
    file.scenes.iter().any(|node| matches!(node, SceneNode::Transform { frames, .. } if frames.len() > 1))
}
