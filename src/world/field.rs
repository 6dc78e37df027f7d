//! A landscape of square tiles. Each is four triangles that meet at its centre; where neighbours differ there is a step.

use nalgebra::{Vector2, Vector3};

use super::Direction;

/// A tile's column and row: east and south.
pub type Spot = Vector2<i32>;
/// Anticlockwise as seen from outside.
pub type Triangle = [Vector3<f32>; 3];

/// The side of the squares of tiles that are meshed together.
pub const PATCH: i32 = 8;
/// Heights that differ by no more than this are the same.
const FLUSH: f32 = 0.002;
/// Clockwise from the north-west, so that the edge towards a direction starts at the corner with its number.
const CORNERS: [[f32; 2]; 5] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 0.5]];

/// A place in a course's list of grounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroundId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// North-west, north-east, south-east, south-west and centre.
    pub heights: [f32; 5],
    pub ground: GroundId,
}

impl Tile {
    /// Where its heights are taken, in their order.
    pub fn points(spot: Spot) -> [Vector2<f32>; 5] {
        CORNERS.map(|corner| spot.cast() + Vector2::from(corner))
    }

    pub fn centre(&self) -> f32 {
        self.heights[4]
    }

    pub fn is_level(&self) -> bool {
        self.heights.iter().all(|height| (height - self.centre()).abs() <= FLUSH)
    }

    /// Whether its four triangles lie in one plane.
    pub fn is_plane(&self) -> bool {
        (0..2).all(|at| (self.heights[at] + self.heights[at + 2] - 2.0 * self.centre()).abs() <= FLUSH)
    }

    /// The heights at both ends of an edge, clockwise.
    pub fn edge(&self, way: Direction) -> [f32; 2] {
        [0, 1].map(|end| self.heights[(way as usize + end) % 4])
    }

    pub fn vertices(&self, spot: Spot) -> [Vector3<f32>; 5] {
        let points = Self::points(spot);
        std::array::from_fn(|at| Vector3::new(points[at].x, self.heights[at], points[at].y))
    }

    /// In the order of the level directions.
    pub fn faces(&self, spot: Spot) -> [Triangle; 4] {
        let vertices = self.vertices(spot);
        std::array::from_fn(|side| [vertices[4], vertices[(side + 1) % 4], vertices[side]])
    }

    /// The height and the upward normal at a point, which need not lie inside.
    pub fn at(&self, spot: Spot, point: Vector2<f32>) -> (f32, Vector3<f32>) {
        let off = point - middle(spot);
        let side = if off.x.abs() > off.y.abs() {
            [3, 1][usize::from(off.x > 0.0)]
        } else {
            [0, 2][usize::from(off.y > 0.0)]
        };
        // The face's slope across its edge and along it.
        let ([from, to], out) =
            (self.edge(Direction::LEVEL[side]), Direction::LEVEL[side].vector().xz().cast::<f32>());
        let slope = out * (from + to - 2.0 * self.centre()) + Vector2::new(-out.y, out.x) * (to - from);
        (self.centre() + slope.dot(&off), Vector3::new(-slope.x, 1.0, -slope.y).normalize())
    }
}

pub fn normal([a, b, c]: &Triangle) -> Vector3<f32> {
    (b - a).cross(&(c - a)).normalize()
}

/// The tile that a point lies in.
pub fn spot(point: Vector2<f32>) -> Spot {
    point.map(|it| it.floor() as i32)
}

pub fn middle(spot: Spot) -> Vector2<f32> {
    spot.cast().add_scalar(0.5)
}

/// Every spot from one corner to another, both included, row by row.
pub fn spots(low: Spot, high: Spot) -> impl Iterator<Item = Spot> + Clone {
    (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| Spot::new(x, z)))
}

#[derive(Clone, Debug)]
pub struct Field {
    size: Spot,
    tiles: Vec<Option<Tile>>,
    /// For each patch: its revision, and the lowest and highest that it has ever had.
    patches: Vec<(u64, Option<(f32, f32)>)>,
    heights: Option<(f32, f32)>,
}

impl Field {
    /// All void.
    pub fn new(size: Spot) -> Self {
        let patches = size.map(|side| (side + PATCH - 1) / PATCH).product() as usize;
        Self {
            size,
            tiles: vec![None; size.product() as usize],
            patches: vec![(0, None); patches],
            heights: None,
        }
    }

    pub fn size(&self) -> Spot {
        self.size
    }

    /// The place of a spot in a list of all of them, row by row.
    pub fn index(&self, spot: Spot) -> Option<usize> {
        index(self.size, spot)
    }

    pub fn spot(&self, index: usize) -> Spot {
        Spot::new(index as i32 % self.size.x, index as i32 / self.size.x)
    }

    pub fn get(&self, spot: Spot) -> Option<&Tile> {
        self.tiles[self.index(spot)?].as_ref()
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Spot, &Tile)> {
        self.tiles.iter().enumerate().filter_map(|(index, tile)| Some((self.spot(index), tile.as_ref()?)))
    }

    /// A neighbour's walls change too, so its patch counts as changed.
    pub fn set(&mut self, spot: Spot, tile: Option<Tile>) {
        let Some(index) = self.index(spot) else { return };
        let revision = super::grid::next_revision();
        self.tiles[index] = tile;
        for patch in spots(Self::patch(spot.add_scalar(-1)), Self::patch(spot.add_scalar(1))) {
            let Some(index) = self.patch_index(patch) else { continue };
            self.patches[index].0 = revision;
            for &height in tile.iter().filter(|_| patch == Self::patch(spot)).flat_map(|tile| &tile.heights) {
                for range in [&mut self.patches[index].1, &mut self.heights] {
                    *range = Some(range.map_or((height, height), |it| (it.0.min(height), it.1.max(height))));
                }
            }
        }
    }

    pub fn patch(spot: Spot) -> Spot {
        spot.map(|it| it.div_euclid(PATCH))
    }

    pub fn patch_tiles(&self, patch: Spot) -> impl Iterator<Item = (Spot, &Tile)> {
        spots(patch * PATCH, (patch * PATCH).add_scalar(PATCH - 1))
            .filter_map(|spot| Some((spot, self.get(spot)?)))
    }

    pub fn revision(&self, patch: Spot) -> u64 {
        self.patch_index(patch).map_or(0, |index| self.patches[index].0)
    }

    /// The lowest and the highest that a patch has ever had.
    pub fn patch_heights(&self, patch: Spot) -> Option<(f32, f32)> {
        self.patches[self.patch_index(patch)?].1
    }

    /// The same for the whole field.
    pub fn heights(&self) -> (f32, f32) {
        self.heights.unwrap_or_default()
    }

    /// The height and the upward normal at a point.
    pub fn at(&self, point: Vector2<f32>) -> Option<(f32, Vector3<f32>)> {
        Some(self.get(spot(point))?.at(spot(point), point))
    }

    /// The middle of a tile's top.
    pub fn top(&self, spot: Spot) -> Option<Vector3<f32>> {
        Some(Vector3::new(middle(spot).x, self.get(spot)?.centre(), middle(spot).y))
    }

    /// How far the neighbour lies above a tile at both ends of their edge.
    pub fn rise(&self, spot: Spot, way: Direction) -> Option<[f32; 2]> {
        let (own, other) =
            (self.get(spot)?.edge(way), self.get(spot + way.vector().xz())?.edge(way.opposite()));
        Some([other[1] - own[0], other[0] - own[1]].map(|rise| if rise.abs() <= FLUSH { 0.0 } else { rise }))
    }

    /// The side that a tile shows towards a direction: both ends of its top, then those of its foot, in the same order.
    /// Beside the void it reaches down to `base`.
    pub fn wall(&self, spot: Spot, way: Direction, base: f32) -> Option<[Vector3<f32>; 4]> {
        let vertices = self.get(spot)?.vertices(spot);
        let mut top = [0, 1].map(|end| vertices[(way as usize + end) % 4]);
        let mut drop = self.rise(spot, way).map_or(top.map(|end| end.y - base), |rise| rise.map(|it| -it));
        if drop[0] <= 0.0 && drop[1] <= 0.0 {
            return None;
        }
        // Where the two edges cross, the rest is the neighbour's wall.
        if let Some(end) = drop.iter().position(|&drop| drop < 0.0) {
            (top[end], drop[end]) = (top[0].lerp(&top[1], drop[0] / (drop[0] - drop[1])), 0.0);
        }
        Some([top[0], top[1], top[0] - Vector3::y() * drop[0], top[1] - Vector3::y() * drop[1]])
    }

    fn patch_index(&self, patch: Spot) -> Option<usize> {
        index(self.size.map(|side| (side + PATCH - 1) / PATCH), patch)
    }
}

fn index(size: Spot, spot: Spot) -> Option<usize> {
    ((0..size.x).contains(&spot.x) && (0..size.y).contains(&spot.y))
        .then(|| (spot.y * size.x + spot.x) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crossing_edges_give_each_tile_the_part_of_the_wall_where_it_is_higher() {
        let mut field = Field::new(Spot::new(2, 1));
        field.set(Spot::new(0, 0), Some(Tile { heights: [2.0, 2.0, 0.0, 0.0, 1.0], ground: GroundId(0) }));
        field.set(Spot::new(1, 0), Some(Tile { heights: [0.5; 5], ground: GroundId(0) }));
        let wall = |x, way| field.wall(Spot::new(x, 0), way, -9.0).unwrap().map(|it| (it.y, it.z));
        assert_eq!(wall(0, Direction::East), [(2.0, 0.0), (0.5, 0.75), (0.5, 0.0), (0.5, 0.75)]);
        assert_eq!(wall(1, Direction::West), [(0.5, 1.0), (0.5, 0.75), (0.0, 1.0), (0.5, 0.75)]);
        assert_eq!(field.at(Vector2::new(0.1, 0.25)).unwrap().0, 1.5);
    }
}
