//! Where the models of a MagicaVoxel file stand in its scene.

use dot_vox::{Dict, DotVoxData, SceneNode};
use nalgebra::Matrix3;

use crate::world::Pos;

const MOST_NODES: usize = 100_000;

/// Where a node of the scene stands, in the file's axes.
#[derive(Clone, Copy)]
pub struct Placement {
    pub rotation: Matrix3<i32>,
    pub shift: Pos,
}

/// The visible models of the first frame. Without a scene graph, the models are the frames.
pub fn placed_models(file: &DotVoxData) -> Result<Vec<(usize, Placement)>, String> {
    let origin = Placement { rotation: Matrix3::identity(), shift: Pos::zeros() };
    if file.scenes.is_empty() {
        return Ok(vec![(0, origin)]);
    }
    let (mut pending, mut models, mut seen) = (vec![(0, origin)], Vec::new(), 0);
    while let Some((node, outer)) = pending.pop() {
        seen += 1;
        if seen + pending.len() > MOST_NODES || outer.shift.abs().max() > 1 << 20 {
            return Err("the scene contains itself, or is far too large".to_owned());
        }
        match file.scenes.get(node as usize).ok_or("the scene names a node that is not in the file")? {
            SceneNode::Transform { attributes, frames, child, layer_id } => {
                let layer_hidden = file.layers.get(*layer_id as usize).is_some_and(|layer| layer.hidden());
                if !layer_hidden && attributes.get("_hidden").is_none_or(|hidden| hidden != "1") {
                    let inner = frames.first().map_or(Some(origin), |frame| placement(&frame.attributes));
                    let inner = inner.ok_or("a part of the scene has an impossible position or rotation")?;
                    let shift = outer.rotation * inner.shift + outer.shift;
                    pending.push((*child, Placement { rotation: outer.rotation * inner.rotation, shift }));
                }
            }
            SceneNode::Group { children, .. } => {
                pending.extend(children.iter().rev().map(|&child| (child, outer)))
            }
            SceneNode::Shape { models: frames, .. } => {
                models.extend(frames.first().map(|frame| (frame.model_id as usize, outer)));
            }
        }
    }
    Ok(models)
}

/// A rotation is one byte: two bits each for the column of the first two rows' entries, then the three signs.
fn placement(frame: &Dict) -> Option<Placement> {
    let code: usize = frame.get("_r").map_or(Some(4), |code| code.parse().ok())?;
    let (first, second) = (code & 3, code >> 2 & 3);
    let third = 3usize.checked_sub(first + second).filter(|_| first != second && first.max(second) < 3)?;
    let mut rotation = Matrix3::zeros();
    for (row, column) in [first, second, third].into_iter().enumerate() {
        rotation[(row, column)] = if code >> (4 + row) & 1 == 0 { 1 } else { -1 };
    }
    let numbers = frame.get("_t").map_or("0 0 0", String::as_str).split_whitespace();
    let shift: Vec<i32> =
        numbers.map(|number| number.parse::<i16>().ok().map(i32::from)).collect::<Option<_>>()?;
    (shift.len() == 3).then(|| Placement { rotation, shift: Pos::from_vec(shift) })
}
