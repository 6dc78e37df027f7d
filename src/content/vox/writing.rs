//! Writes a grid as a MagicaVoxel file, unless that could not be opened as a world again.

use std::io;

use dot_vox::{Color, Dict, DotVoxData, Frame, Model, SceneNode, ShapeModel, Size, Voxel};

use super::Voxels;
use crate::content::{Land, Source};
use crate::world::{Extent, Pos};

/// A larger grid becomes a scene of several models.
const MODEL_SIDE: i32 = 256;
const MOST_COLORS: usize = 255;
/// A voxel takes four bytes. The palette and the scene take less than 4 KiB.
const MOST_WRITTEN_VOXELS: u64 = (Source::MOST_BYTES - 4096) / 4;

impl Voxels {
    /// Refuses a box that is too large to be written, before anything is spent on filling it.
    pub fn check_size(size: Pos) -> io::Result<()> {
        if Land::can_be(size) {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "a model of {}×{}×{} would be too large to open again: the limit is {} a side, {} high and {} in all",
            size.x,
            size.y,
            size.z,
            Land::MOST_SIDE,
            Land::MOST_HEIGHT,
            Land::MOST_BLOCKS
        )))
    }

    /// The same for a number of voxels.
    pub fn check_count(count: u64) -> io::Result<()> {
        match count {
            0 => Err(io::Error::other("there are no cubes to write, and an empty model cannot be opened")),
            1..=MOST_WRITTEN_VOXELS => Ok(()),
            _ => Err(io::Error::other(format!(
                "a model of {count} voxels would be too large to open again: the limit is {MOST_WRITTEN_VOXELS}"
            ))),
        }
    }

    pub fn write(&self) -> io::Result<Vec<u8>> {
        if self.colors.len() > MOST_COLORS {
            return Err(io::Error::other(format!(
                "there are {} colours, and a .vox file has at most {MOST_COLORS}",
                self.colors.len()
            )));
        }
        let whole = self.grid.extent().0;
        Self::check_size(whole)?;
        let mut models = Vec::new();
        let mut middles = Vec::new();
        for part in Extent(whole.add_scalar(MODEL_SIDE - 1) / MODEL_SIDE).cells() {
            let low = part * MODEL_SIDE;
            let size = (whole - low).inf(&Pos::repeat(MODEL_SIDE));
            models.push(self.model(low, size));
            middles.push(Pos::new(low.x, -low.z - size.z, low.y) + size.xzy() / 2);
        }
        Self::check_count(models.iter().map(|model| model.voxels.len() as u64).sum())?;

        let color = |at: usize| self.colors.get(at).copied().unwrap_or_default().0;
        let file = DotVoxData {
            version: 150,
            index_map: Vec::new(),
            models,
            palette: (0..256).map(color).map(|[r, g, b]| Color { r, g, b, a: 255 }).collect(),
            materials: Vec::new(),
            scenes: scene(&middles),
            layers: Vec::new(),
        };
        let mut bytes = Vec::new();
        file.write_vox(&mut bytes)?;
        Ok(bytes)
    }

    /// A box of the grid, in the file's axes: z is up, and y north.
    fn model(&self, low: Pos, size: Pos) -> Model {
        let voxel = |at: Pos| {
            let i = self.grid.get(low + at).0.checked_sub(1)? as u8;
            Some(Voxel { x: at.x as u8, y: (size.z - 1 - at.z) as u8, z: at.y as u8, i })
        };
        Model {
            size: Size { x: size.x as u32, y: size.z as u32, z: size.y as u32 },
            voxels: Extent(size).cells().filter_map(voxel).collect(),
        }
    }
}

/// A root, a group, and then a transform and a shape for each model.
fn scene(middles: &[Pos]) -> Vec<SceneNode> {
    let transform = |child, layer_id, at: Pos| SceneNode::Transform {
        attributes: Dict::default(),
        frames: vec![Frame::new(Dict::from_iter([("_t".to_owned(), format!("{} {} {}", at.x, at.y, at.z))]))],
        child,
        layer_id,
    };
    let children = (0..middles.len() as u32).map(|model_id| 2 * model_id + 2).collect();
    let mut nodes = vec![
        transform(1, u32::MAX, Pos::zeros()),
        SceneNode::Group { attributes: Dict::default(), children },
    ];
    for (model_id, &middle) in (0..).zip(middles) {
        let models = vec![ShapeModel { model_id, attributes: Dict::default() }];
        nodes.push(transform(2 * model_id + 3, 0, middle));
        nodes.push(SceneNode::Shape { attributes: Dict::default(), models });
    }
    nodes
}
