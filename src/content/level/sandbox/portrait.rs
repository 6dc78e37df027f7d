//! A small picture of a world, painted from its blocks with no renderer.

use nalgebra::Vector2;
use serde::{Deserialize, Serialize};

use super::{Land, Sandbox};
use crate::content::Rgb;
use crate::world::Pos;

/// Row by row, with an alpha of zero where there is nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Portrait(pub Vec<[u8; 4]>);

impl Portrait {
    pub const SIZE: [usize; 2] = [192, 120];

    pub fn of(level: &Sandbox, land: &Land) -> Self {
        let [width, height] = Self::SIZE;
        let pixel = |at: usize| {
            Vector2::new(
                (at % width) as f32 / width as f32 - 0.5,
                ((at / width) as f32 - height as f32 / 2.0) / width as f32,
            )
        };
        let paint = |Rgb(color): Rgb, light: f32| {
            [0, 1, 2, 3].map(|at| color.get(at).map_or(255, |&it| (f32::from(it) * light) as u8))
        };
        if let Some(board) = &land.board {
            let (tuning, (low, high)) = (level.tuning(), board.bounds().unwrap_or_default());
            let (middle, span) =
                ((low + high).xz().cast::<f32>() / 2.0, (high - low).xz().cast::<f32>().add_scalar(8.0));
            let cell =
                |at| middle.add_scalar(0.5) + pixel(at) * span.x.max(span.y * width as f32 / height as f32);
            let is_alive = |at: Vector2<f32>| {
                (low.y..=high.y).any(|y| board.get(Pos::new(at.x.floor() as i32, y, at.y.floor() as i32)))
            };
            return Self(
                (0..width * height)
                    .map(|at| {
                        paint(
                            if is_alive(cell(at)) { tuning.cell_colors[0] } else { tuning.board_color },
                            1.0,
                        )
                    })
                    .collect(),
            );
        }
        let cubes = level.cube_colors(&land.ledger);
        let cube = |cell| cubes[usize::from(land.grid.get(cell).0)];
        let (extent, size) = (land.grid.extent(), land.extent().0.cast::<f32>());
        let forward = nalgebra::Vector3::<f32>::new(-1.0, -0.9, -1.0).normalize();
        let (right, span) =
            (nalgebra::Vector3::new(1.0, 0.0, -1.0).normalize(), size.xz().norm().max(size.y * 1.5) * 1.25);
        let look = |at| {
            let origin = nalgebra::Vector3::new(size.x * 0.5, size.y * 0.22, size.z * 0.5)
                + (right * pixel(at).x + forward.cross(&right) * pixel(at).y - forward) * span;
            let (cell, face) =
                extent.cast(origin, forward, |cell| cube(cell).is_some()).filter(|it| it.0.y >= 0)?;

            Some(paint(cube(cell)?[usize::from(!face.is_level())], [0.68, 1.0, 0.82][face.axis()]))
        };
        Self((0..width * height).map(|at| look(at).unwrap_or_default()).collect())
    }
}
