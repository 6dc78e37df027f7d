//! Copying, pasting, turning and mirroring.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Area, Editor, Layer, Refusal};
use crate::content::{Cell, Height, Kind, Piece, Sign, Sketch};
use crate::world::{Direction, Extent, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// A quarter, clockwise.
    Turn,
    /// East to west.
    Mirror,
    /// North to south.
    Flip,
}

/// A box of cells that can be pasted into any level of its kind.
#[derive(Clone)]
pub struct Clip {
    pub kind: Kind,
    pub size: Pos,
    /// Each from the lowest corner, with a place among the pieces.
    cells: Vec<(Pos, Height, usize)>,
    pieces: Vec<Piece>,
}

impl Twist {
    fn way(self, way: Pos) -> Pos {
        match self {
            Self::Turn => Pos::new(-way.z, way.y, way.x),
            Self::Mirror => Pos::new(-way.x, way.y, way.z),
            Self::Flip => Pos::new(way.x, way.y, -way.z),
        }
    }

    fn height(self, height: Height) -> Height {
        let Height::Given(heights) = height else { return height };
        let from = match self {
            Self::Turn => [3, 0, 1, 2, 4],
            Self::Mirror => [1, 0, 3, 2, 4],
            Self::Flip => [3, 2, 1, 0, 4],
        };
        Height::Given(from.map(|point| heights[point]))
    }

    /// With its facing, its path and its aim. One that faces north by default gets a facing to turn.
    pub fn sign(self, sketch: &Sketch, sign: &Sign) -> Sign {
        let mut keys = sign.keys.clone();
        let given = keys.get("facing").and_then(|facing| serde_json::from_value(facing.clone()).ok());
        if let Some(facing) = given.or(faces_north(sketch, sign).then_some(Direction::North)) {
            let turned = Direction::LEVEL.into_iter().find(|it| it.vector() == self.way(facing.vector()));
            keys.extend(turned.filter(|&it| it != facing).map(|it| ("facing".into(), serde_json::json!(it))));
        }
        let stops = keys.get_mut("path").and_then(Value::as_array_mut).into_iter().flatten();
        stops.filter_map(Value::as_array_mut).for_each(|stop| self.offset(stop));
        keys.get_mut("to").and_then(Value::as_array_mut).into_iter().for_each(|aim| self.offset(aim));
        Sign { keys, symbol: sign.symbol }
    }

    /// Of one that is written with east first and south last.
    fn offset(self, parts: &mut [Value]) {
        let negated = |part: &Value| crate::content::schema::number(-part.as_f64().unwrap_or(0.0));
        let [east, .., south] = parts else { return };
        (*east, *south) = match self {
            Self::Turn => (negated(south), east.clone()),
            Self::Mirror => (negated(east), south.clone()),
            Self::Flip => (east.clone(), negated(south)),
        };
    }
}

fn faces_north(sketch: &Sketch, sign: &Sign) -> bool {
    let surface = sign.name("surface").and_then(|name| sketch.base.catalog.surfaces.get(&name));
    let mut rest = sign.keys.clone();
    rest.retain(|key, _| key != "surface" && key != "start");
    let turns = sketch.kind == Kind::Marble && sketch.keys_for(&rest).iter().any(|key| key.name == "facing");
    turns || surface.is_some_and(|surface| surface.boosts.or(surface.conveys).is_some())
}

impl Clip {
    /// The cells that are more than plain floor, air or the void, each with its height on a course.
    pub fn features(&self) -> impl Iterator<Item = (Pos, Height)> {
        let stands_out = |piece: &Piece| match self.kind {
            Kind::Maze => piece
                .signs
                .iter()
                .flat_map(|sign| sign.keys.values())
                .any(|it| !["air", "floor", "pellet"].iter().any(|plain| it == plain)),
            _ => piece.height != Height::Void,
        };
        self.cells.iter().filter(move |cell| stands_out(&self.pieces[cell.2])).map(|cell| (cell.0, cell.1))
    }

    pub fn twist(&mut self, twist: Twist, sketch: &Sketch) {
        let far = twist.way(self.size.add_scalar(-1));
        self.size = far.abs().add_scalar(1);
        for (at, height, _) in &mut self.cells {
            (*at, *height) = (twist.way(*at) - far.inf(&Pos::zeros()), twist.height(*height));
        }
        self.pieces
            .iter_mut()
            .flat_map(|piece| &mut piece.signs)
            .for_each(|sign| *sign = twist.sign(sketch, sign));
    }
}

impl Editor {
    pub fn copy(&self, area: Area) -> Clip {
        let (mut places, mut pieces) = (BTreeMap::new(), Vec::new());
        let cell = |at: Pos| {
            let cell = self.sketch.sheet.get(at)?;
            let place = *places.entry((cell.set, cell.height == Height::Void)).or_insert_with(|| {
                pieces.push(self.sketch.piece(cell));
                pieces.len() - 1
            });
            Some((at - area.low, self.solid_height(at), place))
        };
        let cells = area.cells().filter_map(cell).collect();
        Clip { kind: self.sketch.kind, size: area.size(), cells, pieces }
    }

    /// What would lie outside the level is left out.
    pub fn paste(&mut self, clip: &Clip, low: Pos) -> Result<(), Refusal> {
        let own: Vec<Cell> =
            clip.pieces.iter().map(|piece| self.sketch.intern(piece)).collect::<Result<_, _>>()?;
        self.put(clip.cells.iter().map(|&(at, height, place)| (low + at, Cell { height, ..own[place] })));
        Ok(())
    }

    /// About its middle, but moved as far as it must be to stay in the level.
    pub fn twist_selection(&mut self, twist: Twist) -> Result<(), Refusal> {
        let Some(area) = self.selection else { return Ok(()) };
        let (mut clip, Extent(room)) = (self.copy(area), self.extent());
        clip.twist(twist, &self.sketch);
        if (room - clip.size).min() < 0 {
            return Err("editor_no_room".to_owned());
        }
        let low = (area.low + (area.size() - clip.size) / 2).inf(&(room - clip.size)).sup(&Pos::zeros());
        let turned = Area::sized(low, clip.size);
        self.paste(&clip, low)?;
        self.selection = Some(turned);
        let far = twist.way(area.size().add_scalar(-1)).inf(&Pos::zeros());
        let moved = |at: Pos| Some(if area.contains(at) { low + twist.way(at - area.low) - far } else { at });
        self.set_head(super::paths::with_leaps_moved(&self.sketch.head, moved));
        self.erase(area.cells().filter(|&at| !turned.contains(at)), Layer::Ground)
    }
}
