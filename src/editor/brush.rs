//! What painting and erasing do to a cell or a tile. A brush changes one layer of it, and leaves the others.

use serde_json::Value;

use super::area::flood;
use super::{Editor, Refusal, Twist};
use crate::content::schema::{Key, Keys};
use crate::content::{Behaviour, Height, Kind, Piece, Sign, Sketch};
use crate::world::Pos;

/// The keys that put something into a cell, and those that make a tile what it is.
const OCCUPANTS: [&str; 4] = ["item", "monster", "thing", "start"];
const ROLES: [&str; 5] = ["surface", "shape", "item", "thing", "start"];
/// The keys of a maze's cell itself.
const GROUND: [&str; 3] = ["cell", "color", "texture"];

#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    pub signs: Vec<Sign>,
    /// It was picked up from the level, and replaces all layers.
    pub is_whole: bool,
}

/// From the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Occupant,
    Surface,
    Ground,
}

impl Layer {
    /// The uppermost that a piece has.
    pub fn of(sketch: &Sketch, piece: &Piece) -> Self {
        let is_bare = erased(sketch, piece.clone(), Self::Surface) == *piece;
        match piece.signs.iter().any(|sign| has_any(sign, &OCCUPANTS)) {
            true => Self::Occupant,
            false if is_bare => Self::Ground,
            false => Self::Surface,
        }
    }
}

impl Brush {
    pub fn of(keys: Keys) -> Self {
        Self { signs: vec![keys.into()], is_whole: false }
    }

    /// The keys that are worth setting in one of its signs.
    pub fn keys(&self, sketch: &Sketch, sign: &Sign) -> Vec<Key> {
        let is_own = |key: &Key| match key.name {
            _ if self.is_whole && sketch.kind == Kind::Maze => true,
            name if ROLES.contains(&name) || ["cell", "monster"].contains(&name) => {
                self.is_whole && sign.keys.contains_key(name)
            }
            "facing" if !sign.keys.contains_key("facing") => turns(sketch, sign),
            "color" | "texture" => !has_any(sign, &OCCUPANTS) || sign.keys.contains_key(key.name),
            _ => true,
        };
        sketch.keys_for(&sign.keys).into_iter().filter(is_own).collect()
    }

    /// What has no facing yet, and can have one, gets that of north turned.
    pub fn twist(&mut self, twist: Twist, sketch: &Sketch) {
        for sign in &mut self.signs {
            if turns(sketch, sign) && sketch.keys_for(&sign.keys).iter().any(|key| key.name == "facing") {
                sign.keys.entry("facing").or_insert("north".into());
            }
            *sign = twist.sign(sketch, sign);
        }
    }

    /// In the void it makes a tile of a `height`.
    fn paint(&self, sketch: &Sketch, old: Piece, height: f32) -> Piece {
        let height = if sketch.kind == Kind::Maze { Height::Void } else { Height::rounded([height; 5]) };
        let signs = match (&self.signs[..], sketch.kind) {
            ([sign], Kind::Maze) if !self.is_whole => vec![on_cell(sketch, &old.signs[0], sign)],
            ([sign], _) if !self.is_whole => on_tile(sketch, old.signs, sign),
            _ => self.signs.clone(),
        };
        Piece { height, signs }
    }
}

impl Editor {
    /// A course has one start, which moves to the last tile that is painted with it.
    pub fn paint(&mut self, cells: Vec<Pos>, brush: &Brush, height: f32) -> Result<(), Refusal> {
        let is_start = |sign: &Sign| sign.keys.contains_key("start");
        let (Some(course), true) = (self.course(), brush.signs.iter().any(is_start)) else {
            self.repaint(cells.iter().copied(), |sketch, old| brush.paint(sketch, old, height))?;
            if brush.signs.iter().any(|sign| is_platform(&self.sketch, sign)) {
                self.level(&cells);
            }
            return Ok(());
        };
        let last = cells.into_iter().rfind(|&cell| self.extent().contains(cell));
        let earlier = course
            .start
            .map(|spot| Pos::new(spot.x, 0, spot.y))
            .filter(|&it| last.is_some_and(|last| last != it));
        self.repaint(last, |sketch, old| brush.paint(sketch, old, height))?;
        self.repaint(earlier, |_, old| Piece {
            signs: old.signs.into_iter().filter(|it| !is_start(it)).collect(),
            ..old
        })
    }

    pub fn erase(&mut self, cells: impl IntoIterator<Item = Pos>, layer: Layer) -> Result<(), Refusal> {
        self.repaint(cells, |sketch, old| erased(sketch, old, layer))
    }

    /// Changes a sign's keys wherever some cells have it, and in all that belongs with them by that sign.
    pub fn amend(&mut self, cells: Vec<Pos>, sign: &Sign, keys: Keys) -> Result<(), Refusal> {
        let (sketch, extent) = (&self.sketch, self.extent());
        let holds = |at: Pos| sketch.sheet.get(at).is_some_and(|cell| sketch.has_symbol(cell, sign));
        let cells: Vec<Pos> = match cells.iter().find(|&&at| holds(at)) {
            _ if teleports(sketch, sign) => extent.cells().filter(|&at| holds(at)).collect(),
            Some(&first) if is_platform(sketch, sign) || sign.keys.contains_key("shape") => {
                [flood(first, holds), cells].concat()
            }
            _ => cells,
        };
        let new = Sign::from(sketch.tidied(keys));
        let swap = |own: Sign| if own.symbol == sign.symbol { new.clone() } else { own };
        self.repaint(cells, |_, old| Piece { signs: old.signs.into_iter().map(swap).collect(), ..old })
    }
}

fn has_any(sign: &Sign, keys: &[&str]) -> bool {
    keys.iter().any(|&key| sign.keys.contains_key(key))
}

/// A plain cell, a loose item and a still surface look the same whichever way they face.
fn turns(sketch: &Sketch, sign: &Sign) -> bool {
    let catalog = &sketch.base.catalog;
    (has_any(sign, &["start", "monster", "thing", "shape"]) && !sign.keys.contains_key("surface"))
        || sign.name("cell").and_then(|name| catalog.cells.get(&name)).is_some_and(|cell| cell.turns())
        || sign.name("item").and_then(|name| catalog.items.get(&name)).is_some_and(|item| item.fixed)
        || sign
            .name("surface")
            .and_then(|name| catalog.surfaces.get(&name))
            .is_some_and(|it| it.model.is_some())
}

fn teleports(sketch: &Sketch, sign: &Sign) -> bool {
    sign.name("item")
        .and_then(|name| sketch.base.catalog.items.get(&name))
        .is_some_and(|item| item.teleports())
}

pub(super) fn is_platform(sketch: &Sketch, sign: &Sign) -> bool {
    sign.name("thing")
        .and_then(|name| sketch.base.catalog.things.get(&name))
        .is_some_and(|it| it.behaviour == Behaviour::Platform)
}

/// The part of an entry that is its cell, or else the rest. The facing goes with the cell if that has a use for it.
fn part(sketch: &Sketch, sign: &Sign, ground: bool) -> Keys {
    let kind = sign.name("cell").and_then(|name| sketch.base.catalog.cells.get(&name));
    let cell_turns = kind.is_some_and(|kind| kind.turns());
    let is_ground = |key: &str| GROUND.contains(&key) || (key == "facing" && cell_turns);
    sign.keys.clone().into_iter().filter(|entry| is_ground(&entry.0) == ground).collect()
}

/// Nothing stands in a wall or hangs in the air, so the newer of the two wins.
fn on_cell(sketch: &Sketch, old: &Sign, brush: &Sign) -> Sign {
    let is_solid = |sign: &Sign| {
        sign.name("cell").and_then(|it| sketch.base.catalog.cells.get(&it)).is_some_and(|it| it.is_solid())
    };
    let is_unfit = |sign: &Sign| is_solid(sign) || sign.keys.get("cell").is_some_and(|cell| cell == "air");
    let kept = match has_any(brush, &OCCUPANTS) {
        // Teleporters are joined by having the very same entry.
        true if is_unfit(old) || teleports(sketch, brush) => Keys::new(),
        true => part(sketch, old, true),
        false if is_unfit(brush) => Keys::new(),
        false => part(sketch, old, false),
    };
    let plain = Value::from(if sketch.has_gravity() { "floor" } else { "air" });
    let keys =
        kept.into_iter().chain(brush.keys.clone()).filter(|(key, value)| key != "cell" || *value != plain);
    keys.collect::<Keys>().into()
}

fn on_tile(sketch: &Sketch, mut signs: Vec<Sign>, brush: &Sign) -> Vec<Sign> {
    let roles: Vec<&str> = ROLES.into_iter().filter(|&role| brush.keys.contains_key(role)).collect();
    let is_tint = |sign: &Sign| !has_any(sign, &ROLES);
    let clashes = |own: &Sign| is_platform(sketch, brush) || is_platform(sketch, own) || has_any(own, &roles);
    signs.retain(|own| !(clashes(own) || (is_tint(own) && brush.keys.contains_key("surface"))));
    let plain = sketch.base.catalog.marble.as_ref().map(|tuning| tuning.surface.clone());
    signs.extend((brush.keys.len() > 1 || brush.name("surface") != plain).then(|| brush.clone()));
    signs
}

fn erased(sketch: &Sketch, old: Piece, layer: Layer) -> Piece {
    let signs = match (layer, sketch.kind) {
        (Layer::Ground, _) => return sketch.nothing(),
        (Layer::Surface, Kind::Maze) if old == sketch.nothing() => return old,
        (Layer::Surface, Kind::Maze) => vec![Keys::new().into()],
        (Layer::Occupant, Kind::Maze) if !has_any(&old.signs[0], &OCCUPANTS) => return old,
        (Layer::Occupant, Kind::Maze) => vec![part(sketch, &old.signs[0], true).into()],
        (Layer::Surface, _) => Vec::new(),
        (Layer::Occupant, _) => old.signs.into_iter().filter(|sign| !has_any(sign, &OCCUPANTS)).collect(),
    };
    Piece { height: old.height, signs }
}
