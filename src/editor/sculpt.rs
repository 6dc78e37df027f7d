//! Shapes a course's ground. Every change is to a tile's own heights, under whatever shape lies on it.

use nalgebra::Vector2;

use super::{Area, Editor};
use crate::content::{Cell, Height};
use crate::world::{Pos, Spot, Tile, middle, spots};

/// From a tile's middle to its corners, and a little more.
const CORNER: f32 = 0.71;
/// Corners that differ by less than this are joined.
const FLUSH: f32 = 0.01;

impl Editor {
    /// Moves one of a tile's five points. A corner takes those that it is `joined` to along.
    pub fn lift_point(&mut self, spot: Spot, point: usize, by: f32, joined: bool) {
        let Some(base) = self.course().and_then(|course| course.base(spot)) else { return };
        if point == 4 {
            let lifted = std::array::from_fn(|at| base[at] + if at == 4 { by } else { 0.0 });
            return self.set_heights(vec![(spot, lifted)]);
        }
        let corner = Tile::points(spot)[point];
        self.move_corners(spot, joined.into(), |_, at, height| {
            if at == corner && (height - base[point]).abs() < FLUSH { by } else { 0.0 }
        });
    }

    /// As a soft hill if its tiles are `joined` to the others, or else as a terrace.
    pub fn raise(&mut self, centre: Spot, radius: i32, by: f32, joined: bool) {
        self.move_corners(centre, radius + 1, |spot, at, _| match joined {
            true => by * weight(centre, radius, at),
            false => by * f32::from((spot - centre).dot(&(spot - centre)) <= radius * radius + radius),
        });
    }

    /// Draws every corner towards the ground around it, which also closes steps.
    pub fn smooth(&mut self, centre: Spot, radius: i32) {
        let Some(course) = self.course() else { return };
        let mean = |corner: Spot| {
            let around: Vec<f32> =
                spots(corner.add_scalar(-1), corner).filter_map(|spot| Some(course.base(spot)?[4])).collect();
            around.iter().sum::<f32>() / around.len().max(1) as f32
        };
        let corners = spots(centre.add_scalar(-radius - 1), centre.add_scalar(radius + 2));
        let means: std::collections::HashMap<Spot, f32> =
            corners.map(|corner| (corner, mean(corner))).collect();
        self.move_corners(centre, radius + 1, |_, at, height| {
            (means[&crate::world::spot(at)] - height) * weight(centre, radius, at).sqrt()
        });
    }

    /// An even slope from one tile to another, along the longer side of the box between them and as wide as that.
    /// It bridges the void, where an end is taken to be at a `height`.
    pub fn ramp(&mut self, from: Spot, to: Spot, height: f32) {
        let Some(course) = self.course() else { return };
        let axis = usize::from((to - from).y.abs() > (to - from).x.abs());
        let [first, last] = [from, to].map(|end| course.base(end).map_or(height, |base| base[4]));
        let (way, gap) = ((to - from)[axis].signum() as f32, ((to - from)[axis].abs() - 1).max(1) as f32);
        let slope = |at: Vector2<f32>| {
            first + (last - first) * (((at - middle(from))[axis] * way - 0.5) / gap).clamp(0.0, 1.0)
        };
        let is_end = |spot: Spot| spot[axis] == from[axis] || spot[axis] == to[axis];
        let area = Area::between(Pos::new(from.x, 0, from.y), Pos::new(to.x, 0, to.y));
        let tiles =
            area.cells().map(|at| at.xz()).filter(|&spot| !is_end(spot) || course.base(spot).is_none());
        self.set_heights(tiles.map(|spot| (spot, Tile::points(spot).map(slope))).collect());
    }

    /// Makes some tiles as high all over as the first of them is in its middle.
    pub(super) fn level(&mut self, tiles: &[Pos]) {
        let first = self.course().and_then(|course| tiles.iter().find_map(|at| course.base(at.xz())));
        self.set_heights(
            first
                .into_iter()
                .flat_map(|first| tiles.iter().map(move |at| (at.xz(), [first[4]; 5])))
                .collect(),
        );
    }

    /// Moves all the tiles of an area, as they are.
    pub fn shift_heights(&mut self, area: Area, by: f32) {
        let Some(course) = self.course() else { return };
        let moved = |at: Pos| Some((at.xz(), course.base(at.xz())?.map(|height| height + by)));
        self.set_heights(area.cells().filter_map(moved).collect());
    }

    /// Asks how far each corner within a reach moves, by its tile, its place and its height. A centre follows its corners.
    fn move_corners(&mut self, centre: Spot, reach: i32, by: impl Fn(Spot, Vector2<f32>, f32) -> f32) {
        let Some(course) = self.course() else { return };
        let moved = |spot: Spot| {
            let (base, points) = (course.base(spot)?, Tile::points(spot));
            let moves: [f32; 4] = std::array::from_fn(|at| by(spot, points[at], base[at]));
            let heights = std::array::from_fn(|at| {
                base[at] + moves.get(at).copied().unwrap_or(moves.iter().sum::<f32>() / 4.0)
            });
            moves.iter().any(|by| by.abs() > 5e-4).then_some((spot, heights))
        };
        self.set_heights(
            spots(centre.add_scalar(-reach), centre.add_scalar(reach)).filter_map(moved).collect(),
        );
    }

    fn set_heights(&mut self, tiles: Vec<(Spot, [f32; 5])>) {
        let tile = |(spot, heights): (Spot, _)| {
            let at = Pos::new(spot.x, 0, spot.y);
            Some((at, Cell { height: Height::rounded(heights), ..self.sketch.sheet.get(at)? }))
        };
        self.put(tiles.into_iter().filter_map(tile).collect::<Vec<_>>());
    }
}

/// All of it on the middle tile, and nothing beyond the radius.
fn weight(centre: Spot, radius: i32, at: Vector2<f32>) -> f32 {
    let share = (1.0 - ((at - middle(centre)).norm() - CORNER).max(0.0) / (radius as f32 + 0.5)).max(0.0);
    share * share * (3.0 - 2.0 * share)
}
