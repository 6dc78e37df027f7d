//! The tool in hand, and what pressing, dragging and letting go do with it.

use nalgebra::Vector2;

use super::area::{flood, line};
use super::{Area, Brush, Clip, Editor, Layer, Refusal};
use crate::content::{Height, Kind, Sketch};
use crate::world::{Pos, Tile};

/// Heights move by this many tiles at a time.
const STEP: f32 = 0.25;
/// A brush that is held still works again after this many seconds.
const REPEAT: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Pencil,
    Line,
    Box,
    Fill,
    Eraser,
    Pick,
    Paste,
    Corner,
    Raise,
    Smooth,
    Ramp,
    Path,
}

impl Tool {
    pub fn all(kind: Kind) -> &'static [Self] {
        use Tool::*;
        let all = &[Select, Pencil, Line, Box, Fill, Eraser, Pick, Corner, Raise, Smooth, Ramp, Path];
        if kind == Kind::Maze { &all[..7] } else { all }
    }

    /// Whether it uses the brush.
    pub fn paints(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Box | Self::Fill)
    }

    /// Whether every cell that it is dragged over counts, rather than only the first and the last.
    pub fn leaves_a_trail(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Raise | Self::Smooth)
    }
}

/// Where the mouse is in the level, and what goes with it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    /// It may lie outside.
    pub cell: Pos,
    /// East and south, exactly.
    pub point: Vector2<f32>,
    /// How far it has been dragged up the screen, in tiles.
    pub rise: f32,
    /// With Shift a box is hollow, and ground comes apart. With Ctrl it sinks.
    pub shift: bool,
    pub ctrl: bool,
}

struct Drag {
    first: Pointer,
    last: Option<Pointer>,
    /// Where the mouse has gone since.
    aimed: Option<Pointer>,
    /// What the eraser found on top where it was put down.
    layer: Layer,
    rested: f32,
}

pub struct Hand {
    tool: Tool,
    /// The tool that picking and pasting go back to.
    before: Tool,
    pub brush: Brush,
    pub clip: Option<Clip>,
    /// Of new tiles.
    pub height: f32,
    pub radius: i32,
    /// Stand in for Shift and Ctrl, which then undo them.
    pub apart: bool,
    pub sinks: bool,
    /// The tile whose thing is being led, and whether it has been given a stop yet.
    led: Option<(Pos, bool)>,
    drag: Option<Drag>,
}

impl Hand {
    pub fn new(brush: Brush) -> Self {
        let (clip, apart, sinks, led, drag) = Default::default();
        Self {
            tool: Tool::Pencil,
            before: Tool::Pencil,
            brush,
            clip,
            height: Sketch::FIRST_HEIGHT,
            radius: 1,
            apart,
            sinks,
            led,
            drag,
        }
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn is_busy(&self) -> bool {
        self.drag.is_some()
    }

    pub fn take_tool(&mut self, tool: Tool) {
        if !self.is_busy() {
            self.before = if matches!(self.tool, Tool::Pick | Tool::Paste) { self.before } else { self.tool };
            (self.tool, self.led) = (tool, None);
        }
    }

    /// A tool that does not paint gives way to the pencil.
    pub fn take_brush(&mut self, brush: Brush) {
        let before = (self.tool == Tool::Pick).then_some(self.before);
        (self.brush, self.tool) =
            (brush, before.or(Some(self.tool)).filter(|tool| tool.paints()).unwrap_or(Tool::Pencil));
    }

    pub fn pick(&mut self, editor: &Editor, cell: Pos) {
        let piece = editor.solid_piece(cell);
        if let Height::Given(heights) = piece.height {
            self.height = heights[4];
        }
        self.take_brush(Brush { signs: piece.signs, is_whole: true });
    }

    /// Drops whatever is under way, and says whether anything was.
    pub fn cancel(&mut self, editor: &mut Editor) -> bool {
        if self.drag.take().is_some() {
            editor.revert();
        } else if matches!(self.tool, Tool::Pick | Tool::Paste) {
            self.tool = self.before;
        } else {
            return self.led.take().is_some() | editor.selection.take().is_some();
        }
        true
    }

    /// The cells that a click would work on, or that the drag does.
    pub fn reach(&self, pointer: Pointer) -> Area {
        match (self.tool, &self.drag, &self.clip) {
            (Tool::Paste, _, Some(clip)) => {
                Area::sized(pointer.cell - (clip.size / 2).component_mul(&Pos::new(1, 0, 1)), clip.size)
            }
            (Tool::Box | Tool::Ramp, Some(drag), _) => Area::between(drag.first.cell, pointer.cell),
            (Tool::Corner, Some(drag), _) => Area::between(drag.first.cell, drag.first.cell),
            (Tool::Raise | Tool::Smooth, ..) => {
                let reach = Pos::new(self.radius, 0, self.radius);
                Area::between(pointer.cell - reach, pointer.cell + reach)
            }
            _ => Area::between(pointer.cell, pointer.cell),
        }
    }

    /// With the corner tool, the number of the point that is held or that would be.
    pub fn point(&self, pointer: Pointer) -> Option<usize> {
        let Pointer { cell, point, .. } = self.drag.as_ref().map_or(pointer, |drag| drag.first);
        let gap = |at: &usize| (Tile::points(cell.xz())[*at] - point).norm();
        (0..5).min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|_| self.tool == Tool::Corner)
    }

    pub fn press(&mut self, editor: &mut Editor, pointer: Pointer) -> Result<(), Refusal> {
        let (cell, is_inside) = (pointer.cell, editor.extent().contains(pointer.cell));
        editor.commit();
        let done = match self.tool {
            Tool::Pick => {
                if is_inside {
                    self.pick(editor, cell);
                }
                return Ok(());
            }
            Tool::Paste => self.paste(editor, pointer),
            Tool::Fill if is_inside => self.fill(editor, cell),
            Tool::Fill => Ok(()),
            Tool::Path => self.lead(editor, cell),
            _ => {
                let layer = Layer::of(editor.sketch(), &editor.sketch().piece_at(cell));
                self.drag = Some(Drag { first: pointer, last: None, aimed: None, layer, rested: 0.0 });
                return self.drag(editor, pointer, 0.0);
            }
        };
        editor.commit();
        done
    }

    /// Call this in every frame while the button is down.
    pub fn drag(&mut self, editor: &mut Editor, pointer: Pointer, elapsed: f32) -> Result<(), Refusal> {
        let (point, (by, joined)) =
            (self.point(pointer), ((pointer.rise / STEP).round() * STEP, self.apart == pointer.shift));
        let Some(drag) = &mut self.drag else { return Ok(()) };
        (drag.rested, drag.aimed) = (drag.rested + elapsed, None);
        let stance = |it: Pointer| {
            if point.is_some() {
                (Pos::zeros(), it.shift, (it.rise / STEP).round())
            } else {
                (it.cell, it.shift, 0.0)
            }
        };
        let repeats = matches!(self.tool, Tool::Raise | Tool::Smooth) && drag.rested > REPEAT;
        if drag.last.is_some_and(|last| stance(last) == stance(pointer)) && !repeats {
            return Ok(());
        }
        let (first, last, cell) =
            (drag.first.cell, drag.last.replace(pointer).unwrap_or(pointer).cell, pointer.cell);
        let inside = |cell: Pos| cell.inf(&editor.extent().0.add_scalar(-1)).sup(&Pos::zeros());
        let (area, stroke) =
            (Area::between(inside(first), inside(cell)), line(Pos::new(last.x, cell.y, last.z), cell));
        drag.rested = 0.0;
        if matches!(self.tool, Tool::Line | Tool::Box | Tool::Corner | Tool::Ramp) {
            editor.revert();
        }
        match self.tool {
            Tool::Select => {
                editor.selection = (editor.extent().contains(first) || first != cell).then_some(area)
            }
            Tool::Pencil => editor.paint(stroke.collect(), &self.brush, self.height)?,
            Tool::Eraser => editor.erase(stroke, drag.layer)?,
            Tool::Line => editor.paint(line(first, cell).collect(), &self.brush, self.height)?,
            Tool::Box if editor.extent().contains(first) || first != cell => editor.paint(
                area.cells().filter(|&at| !pointer.shift || area.has_on_rim(at)).collect(),
                &self.brush,
                self.height,
            )?,
            Tool::Corner if by != 0.0 => editor.lift_point(first.xz(), point.unwrap_or(4), by, joined),
            Tool::Raise => editor.raise(
                cell.xz(),
                self.radius,
                if self.sinks == pointer.ctrl { STEP } else { -STEP },
                joined,
            ),
            Tool::Smooth => editor.smooth(cell.xz(), self.radius),
            Tool::Ramp if first != cell => {
                editor.ramp(area_end(area, first), area_end(area, cell), self.height)
            }
            _ => {}
        }
        Ok(())
    }

    /// Notes where a drag has got to, and leaves the work for the next frame or for the release.
    pub fn aim(&mut self, pointer: Pointer) {
        self.drag.iter_mut().for_each(|drag| drag.aimed = Some(pointer));
    }

    pub fn release(&mut self, editor: &mut Editor) -> Result<(), Refusal> {
        let done = self
            .drag
            .as_ref()
            .and_then(|drag| drag.aimed)
            .map_or(Ok(()), |last| self.drag(editor, last, 0.0));
        self.drag.take().into_iter().for_each(|_| editor.commit());
        done
    }

    /// Within the selection, if it begins in that.
    fn fill(&self, editor: &mut Editor, first: Pos) -> Result<(), Refusal> {
        let (sketch, bounds) = (editor.sketch(), editor.selection.filter(|area| area.contains(first)));
        let (like, piece) = (sketch.sheet.get(first), sketch.piece_at(first));
        let alike = sketch.sets_like(&piece);
        let is_void = |height| height == Height::Void;
        let belongs = |at: Pos| {
            let same = sketch.sheet.get(at).zip(like).is_some_and(|(it, like)| {
                alike.contains(&it.set) && is_void(it.height) == is_void(like.height)
            });
            same && bounds.is_none_or(|area| area.contains(at))
        };
        editor.paint(flood(first, belongs).into_iter().rev().collect(), &self.brush, self.height)
    }

    fn paste(&mut self, editor: &mut Editor, pointer: Pointer) -> Result<(), Refusal> {
        let (area, Some(clip)) = (self.reach(pointer), &self.clip) else { return Ok(()) };
        self.tool = if pointer.shift { Tool::Paste } else { self.before };
        editor.selection = Some(area)
            .filter(|area| editor.extent().contains(area.low) && editor.extent().contains(area.high));
        editor.paste(clip, area.low)
    }

    /// The first click chooses the thing, and the next ones where it goes. From a bare tile to another is a leap.
    fn lead(&mut self, editor: &mut Editor, cell: Pos) -> Result<(), Refusal> {
        let is_tile = editor.sketch().piece_at(cell).height != Height::Void;
        match (editor.traveller(cell), self.led) {
            (Some((_, tiles)), _) => {
                let corners = tiles.iter().fold(Area::between(cell, cell), |it, at| Area {
                    low: it.low.inf(at),
                    high: it.high.sup(at),
                });
                (self.led, editor.selection) = (Some((cell, false)), Some(corners));
                Ok(())
            }
            (None, Some((from, _))) if editor.traveller(from).is_none() => {
                (self.led, editor.selection) = (None, None);
                if from != cell && is_tile {
                    editor.add_leap(from, cell);
                }
                Ok(())
            }
            (None, None) if is_tile => {
                (self.led, editor.selection) = (Some((cell, false)), Some(Area::between(cell, cell)));
                Ok(())
            }
            (None, Some((home, has_stop))) => {
                editor.lead(home, cell, !has_stop).map(|()| self.led = Some((home, true)))
            }
            (None, None) => Err("editor_no_traveller".to_owned()),
        }
    }
}

fn area_end(area: Area, cell: Pos) -> crate::world::Spot {
    cell.inf(&area.high).sup(&area.low).xz()
}
