//! MagicaVoxel files as one grid of coloured voxels.

mod chunks;
mod losses;
mod scene;
mod writing;

use self::scene::{Placement, placed_models};
use super::Rgb;
use crate::world::{BlockId, Extent, Grid, Pos};

/// The most voxels in a scene, counting each use of a model, and the most cells in the box around them.
const MOST_VOXELS: usize = 4 << 20;
const MOST_CELLS: i64 = 32 << 20;

#[derive(Clone, Debug)]
pub struct Voxels {
    /// Cropped to the content, with y up. Block `n` has colour `n - 1`.
    pub grid: Grid,
    pub colors: Vec<Rgb>,
}

impl Voxels {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let file = chunks::parse(bytes)?;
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
}
