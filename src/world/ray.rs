//! What a line of sight meets first.

use nalgebra::Vector3;

use super::{Direction, Extent, Pos};

impl Extent {
    /// The first cell inside that `stops` a ray, and the face that it enters by. A ray that gets through to the bottom
    /// meets the cell under it.
    pub fn cast(
        self,
        origin: Vector3<f32>,
        way: Vector3<f32>,
        stops: impl Fn(Pos) -> bool,
    ) -> Option<(Pos, Direction)> {
        let way = way.map(|part| if part.abs() < 1e-6 { 1e-6 } else { part });
        let entries = Vector3::from_fn(|axis, _| {
            (self.0[axis] as f32 * f32::from(way[axis] < 0.0) - origin[axis]) / way[axis]
        });
        let (mut axis, entry) = entries.argmax();
        let start = origin + way * (entry.max(0.0) + 1e-3);
        let (mut cell, step) = (start.map(|it| it.floor() as i32), way.map(|part| part.signum() as i32));
        let mut exits =
            Vector3::from_fn(|axis, _| ((cell[axis] + step[axis].max(0)) as f32 - start[axis]) / way[axis]);
        let face = |axis: usize| Direction::ALL.into_iter().find(|it| it.vector()[axis] == -step[axis]);
        let entered = self.contains(cell);
        while self.contains(cell) {
            if stops(cell) {
                return Some((cell, face(axis)?));
            }
            axis = exits.argmin().0;
            cell[axis] += step[axis];
            exits[axis] += 1.0 / way[axis].abs();
        }
        (entered && cell.y < 0).then_some((cell, Direction::Up))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ray_stops_at_the_face_that_it_meets_from_inside_or_outside() {
        let cast = |origin: [f32; 3], way: [f32; 3]| {
            Extent::new(8, 8, 8).cast(origin.into(), way.into(), |cell| cell == Pos::new(4, 2, 4))
        };
        assert_eq!(cast([4.5, 30.0, 4.5], [0.0, -1.0, 0.0]), Some((Pos::new(4, 2, 4), Direction::Up)));
        assert_eq!(cast([1.5, 3.9, 4.5], [1.0, -0.5, 0.0]), Some((Pos::new(4, 2, 4), Direction::West)));
        assert_eq!(cast([1.5, 30.0, 1.5], [0.0, -1.0, 0.0]), Some((Pos::new(1, -1, 1), Direction::Up)));
        assert_eq!(cast([9.5, 30.0, 1.5], [0.0, -1.0, 0.0]), None);
    }
}
