//! The living cells of a Life board, as far as they are in view, and no finer than the screen can show.

use std::rc::Rc;

use super::cuboid;
use crate::content::{Pattern, Rgb, Sandbox, Texture};
use crate::sandbox::Globe;
use crate::scene::mesh::{Surface, Workshop};
use crate::scene::{Camera, Draw, Mesh, Pass, Vec3};
use crate::world::life::{Board, TILE};
use crate::world::{BlockId, Direction, Extent, Node, Pos};

/// The most squares that are drawn from: on any board, and on one with fewer cells alive than the first number.
const MOST_SQUARES: [usize; 2] = [1 << 17, 1 << 20];
/// The most squares among which cells stand as little blocks.
const MOST_BLOCKS: usize = 1 << 15;
/// On a board of one layer, in cells.
const HEIGHT: f32 = 0.35;

/// A part of the board, in squares whose side is two to the power of `coarse`.
#[derive(Clone, Copy, PartialEq)]
struct Window {
    low: Pos,
    size: Extent,
    coarse: u32,
}

pub struct Cells {
    pub is_stale: bool,
    slab: Rc<Mesh>,
    /// With the generation and the window that it is of.
    mesh: (Rc<Mesh>, Option<(u64, Window)>),
}

impl Cells {
    pub fn new(level: &Sandbox, workshop: &mut Workshop) -> Self {
        let (mut slab, size, color) = (Mesh::default(), level.size.cast::<f32>(), level.tuning().board_color);
        if level.is_life {
            let (rim, ruled) =
                (size.xz().max() * 0.012, workshop.surface(color, Some(&Texture::Pattern(Pattern::Grid))));
            cuboid(
                &mut slab,
                Vec3::zeros(),
                Vec3::new(size.x, 0.0, size.z),
                Surface { shadow: false, ..ruled },
                |way| way == Direction::Up,
            );
            let frame =
                Surface { shadow: false, ..Surface::plain(Rgb(color.0.map(|it| it.saturating_add(48)))) };
            for (x, z) in [(0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (0, 2), (2, 0), (2, 2)] {
                let edge = |at: usize, side: f32| [-rim, 0.0, side, side + rim][at];
                cuboid(
                    &mut slab,
                    Vec3::new(edge(x, size.x), -rim * 2.0, edge(z, size.z)),
                    Vec3::new(edge(x + 1, size.x), 0.0, edge(z + 1, size.z)),
                    frame,
                    |_| true,
                );
            }
        }
        Self { is_stale: true, slab: Rc::new(slab), mesh: Default::default() }
    }

    pub fn draws(&mut self, globe: &Globe, camera: &Camera, provisional: &[(Pos, BlockId)]) -> Vec<Draw> {
        let Some(board) = &globe.land.board else { return Vec::new() };
        let made_for = Some((globe.land.ledger.steps, Window::seen_by(camera, board)));
        if let Some((_, window)) =
            made_for.filter(|_| self.is_stale || self.mesh.1 != made_for || !provisional.is_empty())
        {
            let [mut counts, rivals] = [Some(board), globe.rivals()]
                .map(|board| board.map(|it| window.count(it)).unwrap_or_default());
            for (cell, block) in provisional.iter().filter(|edit| {
                window.coarse == 0 && globe.rivals().is_none() && board.extent().contains(edit.0)
            }) {
                Some(cell - window.low)
                    .filter(|&at| window.size.contains(at))
                    .into_iter()
                    .for_each(|at| counts[window.size.node(at).index()] = block.0.into());
            }
            (self.mesh, self.is_stale) =
                ((Rc::new(window.mesh(&counts, &rivals, &globe.level)), made_for), !provisional.is_empty());
        }
        [&self.mesh.0, &self.slab].map(|mesh| Draw::new(mesh, Pass::Terrain)).into()
    }
}

impl Window {
    fn seen_by(camera: &Camera, board: &Board) -> Self {
        let is_sparse = board.weight() < 1 << 12
            && board.population() < MOST_SQUARES[0] as u64
            && board.extent().0.y == 1;
        let (most, board) = (MOST_SQUARES[usize::from(is_sparse)], board.extent());
        let ground = |(eye, way): (Vec3, Vec3)| {
            Some(eye + way * (eye.y / -way.y)).filter(|_| way.y < -0.02 && eye.y > 0.0 && board.0.y == 1)
        };
        let corners: Option<Vec<Vec3>> = camera.corner_rays().into_iter().map(ground).collect();
        let area = corners
            .and_then(|all| all.into_iter().map(|it| (it, it)).reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1))));
        let (low, high) = area.unwrap_or((Vec3::zeros(), board.0.cast()));
        // In steps, so that a slight move of the camera changes nothing.
        let snapped = |at: Vec3, more: f32| {
            Pos::from_fn(|axis, _| (((at[axis] / 16.0 + more).floor() * 16.0) as i32).clamp(0, board.0[axis]))
        };
        let (low, high) = (snapped(low, -0.1), snapped(high, 1.1));
        let window = |coarse| Self {
            low: low.map(|it| it >> coarse),
            size: Extent(high.map(|it| (it + (1 << coarse) - 1) >> coarse) - low.map(|it| it >> coarse)),
            coarse,
        };
        (0..6).map(window).find(|it| it.size.volume() <= most).unwrap_or(window(6))
    }

    /// How many cells live in each square.
    fn count(self, board: &Board) -> Vec<u32> {
        let (mut counts, side) = (vec![0; self.size.volume()], 1 << self.coarse);
        let (low, high) = (self.low * side, (self.low + self.size.0) * side);
        for (corner, rows) in board
            .tiles()
            .filter(|(corner, _)| corner.xz().add_scalar(TILE) > low.xz() && corner.xz() < high.xz())
        {
            for (z, mut row) in (corner.z..).zip(*rows) {
                while row != 0 {
                    let first = row.trailing_zeros();
                    let at = Pos::new(corner.x + first as i32, corner.y, z);
                    let square = u64::MAX >> (TILE - (side - (at.x & (side - 1)))) << first;
                    let at = at.map(|it| it >> self.coarse) - self.low;
                    if self.size.contains(at) {
                        counts[self.size.node(at).index()] += (row & square).count_ones();
                    }
                    row &= !square;
                }
            }
        }
        counts
    }

    fn mesh(self, counts: &[u32], rivals: &[u32], level: &Sandbox) -> Mesh {
        let (mut mesh, side, tuning, is_flat) =
            (Mesh::default(), (1 << self.coarse) as f32, level.tuning(), level.size.y == 1);
        let is_near = self.coarse == 0 && counts.len() <= MOST_BLOCKS;
        let is_empty = |at: Pos| !self.size.contains(at) || counts[self.size.node(at).index()] == 0;
        for (index, at) in (0..counts.len())
            .filter(|&index| counts[index] > 0)
            .map(|index| (index, self.size.pos(Node(index as u32))))
        {
            let [own, other] = tuning.cell_colors.map(Rgb::vector);
            let share = if is_flat {
                rivals.get(index).map_or(0.0, |&it| it as f32 / counts[index] as f32)
            } else {
                1.0 - at.y as f32 / self.size.0.y as f32
            };
            let density = (counts[index] as f32 / (side * side) * 4.0).sqrt().clamp(0.3, 1.0);
            let color = tuning.board_color.vector().lerp(&own.lerp(&other, share), density);
            let surface =
                Surface { glow: 70, ..Surface::plain(Rgb(color.map(|it| (it * 255.0) as u8).into())) };
            let (low, gap) = (
                (self.low + at).cast() * side,
                Vec3::new(1.0, f32::from(!is_flat), 1.0) * if is_near { 0.06 } else { 0.0 },
            );
            let high = (low + Vec3::new(side, if is_flat { side * HEIGHT } else { side }, side))
                .inf(&Vec3::new(level.size.x as f32, f32::MAX, level.size.z as f32));
            let shows = |way: Direction| match is_flat {
                true => way == Direction::Up || (is_near && way.is_level()),
                false => is_near || is_empty(at + way.vector()),
            };
            cuboid(&mut mesh, low + gap, high - gap, surface, shows);
        }
        mesh
    }
}
