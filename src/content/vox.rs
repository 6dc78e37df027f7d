//! MagicaVoxel files as one grid of coloured voxels.

use dot_vox::{Color, Dict, DotVoxData, Frame, Model, SceneNode, ShapeModel, Size, Voxel};
use nalgebra::Matrix3;

use super::Rgb;
use crate::world::{BlockId, Extent, Grid, Pos};

/// The most voxels in a scene, counting each use of a model, and the most cells in the box around them.
const MOST_VOXELS: usize = 4 << 20;
const MOST_CELLS: i64 = 32 << 20;
const MOST_NODES: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Voxels {
    /// Cropped to the content, with y up. Block `n` has colour `n - 1`.
    pub grid: Grid,
    pub colors: Vec<Rgb>,
}

/// Where a node of the scene stands, in the file's axes.
#[derive(Clone, Copy)]
struct Placement {
    rotation: Matrix3<i32>,
    shift: Pos,
}

impl Voxels {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let file = whole(bytes).ok_or("this is not a MagicaVoxel file, or it is damaged")?;
        let mut voxels = Vec::new();
        for (model, Placement { rotation, shift }) in placed_models(&file)? {
            let model = file.models.get(model).ok_or("the scene names a model that is not in the file")?;
            if voxels.len() + model.voxels.len() > MOST_VOXELS {
                return Err(format!("the scene has more than {MOST_VOXELS} voxels"));
            }
            let pivot =
                Pos::from([model.size.x, model.size.y, model.size.z].map(|side| side.min(256) as i32 / 2));
            voxels.extend(model.voxels.iter().map(|voxel| {
                // Doubled, so that it is the voxel's centre that turns.
                let centre =
                    (Pos::new(voxel.x.into(), voxel.y.into(), voxel.z.into()) - pivot) * 2 + Pos::repeat(1);
                let at = (rotation * centre).map(|doubled| doubled.div_euclid(2)) + shift;
                (Pos::new(at.x, at.z, -at.y), BlockId(u16::from(voxel.i) + 1))
            }));
        }
        let corners = voxels.iter().map(|&(at, _)| (at, at)).reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1)));
        let (low, high) = corners.ok_or("the file has no visible voxels")?;
        let size = (high - low).add_scalar(1);
        if size.max() > 2048 || size.cast::<i64>().product() > MOST_CELLS {
            return Err(format!("the scene spans more than 2048 voxels a side or {MOST_CELLS} in all"));
        }
        let mut grid = Grid::new(Extent(size));
        voxels.into_iter().for_each(|(at, block)| grid.set(at - low, block));
        let mut colors: Vec<Rgb> =
            file.palette.iter().map(|color| Rgb([color.r, color.g, color.b])).collect();
        colors.resize(256, Rgb::WHITE);
        Ok(Self { grid, colors })
    }

    /// A model has at most 256 voxels a side, so a larger grid becomes a scene of several. It has 255 colours at most.
    pub fn write(&self) -> std::io::Result<Vec<u8>> {
        if self.colors.len() > 255 {
            return Err(std::io::Error::other(format!(
                "there are {} colours, and a .vox file has at most 255",
                self.colors.len()
            )));
        }
        let (extent, mut models, mut nodes) = (self.grid.extent(), Vec::<Model>::new(), Vec::new());
        let transform = |child, at: Pos| SceneNode::Transform {
            attributes: Dict::default(),
            frames: vec![Frame::new(
                [("_t".to_owned(), format!("{} {} {}", at.x, at.y, at.z))].into_iter().collect(),
            )],
            child,
            layer_id: if child == 1 { u32::MAX } else { 0 },
        };
        for low in Extent(extent.0.add_scalar(255) / 256).cells().map(|part| part * 256) {
            let size = (extent.0 - low).inf(&Pos::repeat(256));
            let voxel = |at: Pos| {
                let i = self.grid.get(low + at).0.checked_sub(1)? as u8;
                Some(Voxel { x: at.x as u8, y: (size.z - 1 - at.z) as u8, z: at.y as u8, i })
            };
            let (voxels, model_id) = (Extent(size).cells().filter_map(voxel).collect(), models.len() as u32);
            models
                .push(Model { size: Size { x: size.x as u32, y: size.z as u32, z: size.y as u32 }, voxels });
            let middle = Pos::new(low.x, -low.z - size.z, low.y) + Pos::new(size.x, size.z, size.y) / 2;
            let shape = vec![ShapeModel { model_id, attributes: Dict::default() }];
            nodes.extend([
                transform(2 * model_id + 3, middle),
                SceneNode::Shape { attributes: Dict::default(), models: shape },
            ]);
        }
        let children = (0..models.len() as u32).map(|model| 2 * model + 2).collect();
        let scenes = [transform(1, Pos::zeros()), SceneNode::Group { attributes: Dict::default(), children }]
            .into_iter()
            .chain(nodes)
            .collect();
        let color = |at: usize| self.colors.get(at).copied().unwrap_or_default().0;
        let palette = (0..256).map(color).map(|[r, g, b]| Color { r, g, b, a: 255 }).collect();
        let ((index_map, materials, layers), mut bytes) = (Default::default(), Vec::new());
        DotVoxData { version: 150, index_map, models, palette, materials, scenes, layers }
            .write_vox(&mut bytes)
            .map(|()| bytes)
    }
}

/// dot_vox passes over a chunk that it cannot read, and follows chunks within chunks until the stack is full.
fn whole(bytes: &[u8]) -> Option<DotVoxData> {
    let (mut rest, mut nodes, mut models) =
        (bytes.get(20..).filter(|_| bytes[8..].starts_with(b"MAIN\0\0\0\0"))?, 0, 0);
    while let Some((head, body)) = rest.split_first_chunk::<12>() {
        let (length, children) = (u32::from_le_bytes(*head[4..].first_chunk()?) as usize, &head[8..]);
        match &head[..4] {
            _ if children != [0; 4] => return None,
            b"RGBA" if length < 1024 => return None,
            b"nTRN" | b"nGRP" | b"nSHP" => nodes += 1,
            b"XYZI" => models += 1,
            _ => {}
        }
        rest = body.get(length..)?;
    }
    dot_vox::load_bytes(bytes).ok().filter(|file| (file.scenes.len(), file.models.len()) == (nodes, models))
}

/// The visible models of the first frame. Without a scene graph, the models are the frames.
fn placed_models(file: &DotVoxData) -> Result<Vec<(usize, Placement)>, String> {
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
