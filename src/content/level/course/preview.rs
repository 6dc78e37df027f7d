//! A course for the editor: read without asking whether it can be played, and resolved again as it changes.

use std::sync::Arc;

use super::legend::Legend;
use super::map::{Height, Map, Places};
use super::{Base, Course, Opened, Outline, build, relief};
use crate::content::level::sketch::{Cell, Sheet, Sketch, Tracing, mark};
use crate::content::{Problems, Seconds};
use crate::world::{Extent, Field, GroundId, Pos, Spot, Tile};

pub struct CoursePreview {
    /// Whatever is wrong in the sketch is missing from it. Its list of grounds only grows.
    pub course: Arc<Course>,
    /// With the tiles that platforms are drawn on.
    pub field: Field,
    pub start: Option<Spot>,
    /// The ramps that have lost an end. Each keeps the heights that it last had.
    pub adrift: Vec<Spot>,
    /// Each tile's heights before any shape, and what its shapes add.
    bases: Vec<Option<[f32; 5]>>,
    lifts: Vec<[f32; 5]>,
    legend: Legend,
    map: Map,
}

impl CoursePreview {
    pub fn new(sketch: &Sketch) -> Self {
        let (size, (adrift, lifts, legend)) = (sketch.sheet.extent.0.xz(), Default::default());
        let (map, field) = (Map::of(sketch), Field::new(size));
        let course = Course::lenient(sketch, build::Built::empty(size)).into();
        let bases = vec![None; sketch.sheet.extent.volume()];
        let mut preview = Self { course, field, start: None, adrift, bases, lifts, legend, map };
        preview.resolve(sketch, true);
        preview
    }

    /// A tile's heights before any shape.
    pub fn base(&self, spot: Spot) -> Option<[f32; 5]> {
        self.bases[self.field.index(spot)?]
    }

    /// Shapes take long to work out, and depend on no height.
    pub fn update(&mut self, sketch: &Sketch, cells: &[Pos]) {
        let before = std::mem::replace(&mut self.map, Map::of(sketch));
        let outline = |map: &Map, spot| {
            let shapes = map
                .symbols(spot)
                .iter()
                .filter(|symbol| self.legend.get(symbol).is_none_or(|it| it.shape.is_some()));
            (map.height(spot) == Height::Void, shapes.copied().collect::<Vec<_>>())
        };
        let reshapes = cells.iter().any(|cell| outline(&before, cell.xz()) != outline(&self.map, cell.xz()));
        self.resolve(sketch, reshapes);
    }

    fn resolve(&mut self, sketch: &Sketch, reshapes: bool) {
        let (catalog, map) = (&sketch.base.catalog, &self.map);
        for (&symbol, keys) in &sketch.signs.legend {
            // Undoing can bring back what the data no longer has.
            self.legend.entry(symbol).or_insert_with(|| mark(keys, catalog).unwrap_or_default());
        }
        if reshapes {
            self.lifts = vec![[0.0; 5]; self.bases.len()];
            relief::add_shapes(map, &self.legend, |index, point, lift| self.lifts[index][point] += lift);
        }
        self.adrift.clear();
        for ((index, spot), base) in map.spots().enumerate().zip(relief::bases(map)) {
            let is_adrift = base.is_none() && map.height(spot) != Height::Void;
            self.adrift.extend(is_adrift.then_some(spot));
            self.bases[index] = base.or(self.bases[index].filter(|_| is_adrift));
            let tile = self.bases[index].map(|base| Tile {
                heights: std::array::from_fn(|point| base[point] + self.lifts[index][point]),
                ground: GroundId(sketch.sheet.cells[index].set),
            });
            if self.field.get(spot) != tile.as_ref() {
                self.field.set(spot, tile);
            }
        }
        let built = build::furnish(map, &self.legend, catalog, self.field.clone()).0;
        self.start = built.start.map(|start| start.0);
        self.course = Course::lenient(sketch, built).into();
    }
}

impl Map {
    fn of(sketch: &Sketch) -> Self {
        let words = sketch.sheet.cells.iter().map(|cell| (cell.height, cell.set)).collect();
        Self {
            size: sketch.sheet.extent.0.xz(),
            words,
            sets: sketch.signs.sets.clone(),
            places: Places::default(),
        }
    }
}

impl Course {
    fn lenient(sketch: &Sketch, built: build::Built) -> Self {
        let leaps = sketch
            .head
            .get("leaps")
            .and_then(|it| serde_json::from_value::<Vec<super::LeapEntry>>(it.clone()).ok());
        let leaps = leaps.iter().flatten().map(super::LeapEntry::leap).collect();
        Self::new(sketch.base.clone(), built, leaps, (Seconds::default(), [0.0; 3]), Places::default())
    }
}

pub(in crate::content::level) fn trace(opened: Opened) -> Result<Tracing, Problems> {
    let Outline { heading, catalog, map, .. } = Outline::read(&opened, false)?;
    let cells = map.words.iter().map(|&(height, set)| Cell { height, set }).collect();
    let sheet = Sheet { extent: Extent::new(map.size.x, 1, map.size.y), cells };
    Ok(Tracing {
        base: Base::new(opened, heading, catalog, &[])?,
        sheet,
        sets: map.sets,
        lines: map.places.lines,
    })
}
