//! What is drawn into the level to help: its grid, the selection, the pointer and the problems.

use super::Studio;
use crate::content::{Height, Rgb};
use crate::editor::{Area, Tool};
use crate::scene::{Camera, Ink, Marks, Vec3, square};
use crate::world::{Direction, Pos, spots};

const GRID: Ink = (Rgb::WHITE, 0.2, 1.2);
const EDGE: Ink = (Rgb::WHITE, 0.75, 2.0);
const POINTED: Ink = (Rgb::WHITE, 1.0, 3.2);
const SELECTED: Ink = (Rgb([255, 196, 61]), 1.0, 4.0);
const WRONG: Ink = (Rgb([255, 70, 60]), 1.0, 4.0);
/// The grid reaches this many cells from the middle of the view, and is left out where it would be finer than this.
const GRID_REACH: (i32, f32) = (48, 70.0);

/// How many tiles around the pointer show their facets.
const FACETS: (i32, Ink) = (7, (Rgb([22, 24, 44]), 0.55, 1.6));
const MOST_PASTED: usize = 4096;

impl Studio {
    pub(super) fn marks(&self, camera: Camera) -> Marks {
        let (mut marks, size) = (Marks::new(camera), self.editor.extent().0);
        let height = self.editor.course().map_or(self.floor as f32, |_| self.hand.height);
        if let Some(area) = self.editor.selection {
            self.mark(&mut marks, area, SELECTED);
        }
        if let Some(pointer) = self.pointer {
            let area = self.hand.reach(pointer);
            if self.editor.extent().contains(pointer.cell)
                || self.hand.is_busy()
                || self.hand.tool() == Tool::Paste
            {
                self.mark(&mut marks, area, POINTED);
            }
            self.mark_work(&mut marks, area, pointer.cell);
            let tile = self.editor.course().and_then(|course| course.field.get(area.low.xz()));
            if let Some(at) =
                tile.zip(self.hand.point(pointer)).map(|(tile, point)| tile.vertices(area.low.xz())[point])
            {
                marks.line(at, at + Vec3::y() * 0.9, SELECTED);
                marks.outline(at.add_scalar(-0.08), at.add_scalar(0.08), SELECTED);
            }
        }
        for place in
            self.survey.problems.0.iter().filter_map(|problem| problem.place).filter(|it| it.y <= self.floor)
        {
            self.mark(&mut marks, Area::between(place, place), WRONG);
        }

        marks.ring(&square(Vec3::y() * height, size.cast()), EDGE);
        let middle = camera.focus.map(|it| it as i32);
        let [low, high] =
            [-1, 1].map(|way| middle.add_scalar(way * GRID_REACH.0).sup(&Pos::zeros()).inf(&size));
        for axis in [0, 2].into_iter().filter(|_| self.eye.height() < GRID_REACH.1) {
            for at in low[axis].max(1)..high[axis] {
                let [from, to] = [low, high].map(|mut end| {
                    end[axis] = at;
                    Vec3::new(end.x as f32, height - 0.08, end.z as f32)
                });
                marks.line(from, to, GRID);
            }
        }
        marks
    }

    /// What would be pasted, or the facets of the ground that is being shaped, which its shading hardly shows.
    fn mark_work(&self, marks: &mut Marks, area: Area, cell: Pos) {
        match (self.hand.tool(), &self.hand.clip, self.editor.course()) {
            (Tool::Paste, Some(clip), _) => {
                for (at, height) in clip.features().take(MOST_PASTED) {
                    let mut corners = square(
                        (area.low + at).cast::<f32>() + Vec3::new(0.08, 0.6, 0.08),
                        Vec3::repeat(0.84),
                    );
                    if let Height::Given(heights) = height {
                        corners.iter_mut().zip(heights).for_each(|(corner, y)| corner.y = y + 0.1);
                    }
                    marks.patch(corners, SELECTED.0, 0.6);
                }
            }
            (Tool::Corner | Tool::Raise | Tool::Smooth | Tool::Ramp, _, Some(course)) => {
                let near = spots(cell.xz().add_scalar(-FACETS.0), cell.xz().add_scalar(FACETS.0));
                for [corners @ .., centre] in
                    near.filter_map(|spot| Some(course.field.get(spot)?.vertices(spot)))
                {
                    marks.ring(&corners, FACETS.1);
                    let is_even = (corners.iter().sum::<Vec3>().y / 4.0 - centre.y).abs() < 0.05;
                    corners
                        .iter()
                        .filter(|_| !is_even)
                        .for_each(|&corner| marks.line(corner, centre, FACETS.1));
                }
            }
            _ => {}
        }
    }

    /// A box in a maze; on a course, a line that follows the ground.
    fn mark(&self, marks: &mut Marks, area: Area, ink: Ink) {
        let Some(course) = self.editor.course() else {
            return marks.outline(area.low.cast(), area.high.cast() + Vec3::new(1.0, 0.57, 1.0), ink);
        };
        let Area { low, high } = area;
        let sides = [
            (low, Pos::new(high.x, 0, low.z)),
            (Pos::new(high.x, 0, low.z), high),
            (Pos::new(low.x, 0, high.z), high),
            (low, Pos::new(low.x, 0, high.z)),
        ];
        for (way, (from, to)) in Direction::LEVEL.into_iter().zip(sides) {
            for spot in Area::between(from, to).cells().map(|cell| cell.xz()) {
                let level =
                    || square(Vec3::new(spot.x as f32, self.hand.height, spot.y as f32), Vec3::repeat(1.0));
                let corners = course
                    .field
                    .get(spot)
                    .map_or_else(level, |tile| std::array::from_fn(|at| tile.vertices(spot)[at]));
                marks.line(corners[way as usize], corners[(way as usize + 1) % 4], ink);
            }
        }
    }
}
