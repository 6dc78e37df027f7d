//! What points from one tile of a course to another: things' paths and aims, and leaps.

use serde_json::{Value, json};

use super::area::flood;
use super::brush::is_platform;
use super::{Area, Editor, Refusal};
use crate::content::schema::{Keys, number};
use crate::content::{Sign, Sketch};
use crate::world::Pos;

/// Of a new leap, in tiles a second.
const LEAP_SPEED: u8 = 8;

impl Editor {
    /// The sign of the thing on a tile, if that has a path or an aim, and all of the thing's tiles.
    pub fn traveller(&self, at: Pos) -> Option<(Sign, Vec<Pos>)> {
        let travels = |sign: &Sign| {
            self.sketch.keys_for(&sign.keys).iter().any(|key| ["path", "to"].contains(&key.name))
        };
        let sign = self.sketch.piece_at(at).signs.into_iter().find(travels)?;
        let belongs = |at| {
            is_platform(&self.sketch, &sign)
                && self.sketch.sheet.get(at).is_some_and(|it| self.sketch.has_symbol(it, &sign))
        };
        Some((sign.clone(), flood(at, belongs)))
    }

    /// Aims the catapult on a tile at another, or gives its thing a further stop there. The first stop replaces its path.
    pub fn lead(&mut self, home: Pos, to: Pos, is_first: bool) -> Result<(), Refusal> {
        let (Some((sign, tiles)), Some(course)) = (self.traveller(home), self.course()) else {
            return Ok(());
        };
        let (mut keys, way) = (sign.keys.clone(), to - home);
        if keys.contains_key("to") {
            keys.insert("to".into(), json!([way.x, way.z]));
        } else {
            let mut stops =
                keys.get("path").and_then(Value::as_array).filter(|_| !is_first).cloned().unwrap_or_default();
            // Over the void it stays as high as it was.
            let heights = course
                .field
                .top(to.xz())
                .zip(course.field.top(home.xz()))
                .map(|(to, home)| f64::from(to.y - home.y));
            let rise = heights.or(stops.last().and_then(|last| last[1].as_f64())).unwrap_or(0.0);
            stops.push(json!([way.x, number((rise * 1000.0).round() / 1000.0), way.z]));
            keys.insert("path".into(), stops.into());
        }
        self.amend(tiles, &sign, keys)
    }

    /// Tells the bot and the check that a ball can jump from one tile to another.
    pub fn add_leap(&mut self, from: Pos, to: Pos) {
        let mut head = self.sketch.head.clone();
        let leaps = head.entry("leaps").or_insert(json!([])).as_array_mut();
        leaps.into_iter().for_each(|leaps| {
            leaps.push(json!({"from": written(from), "to": written(to), "speed": LEAP_SPEED}))
        });
        self.set_head(head);
    }

    /// The cell of a selection whose settings are shown: the first that has the most to it.
    pub fn keystone(&self, area: Area) -> Pos {
        let mut known = std::collections::BTreeMap::new();
        let richness =
            |sketch: &Sketch, at| sketch.piece_at(at).signs.iter().map(|sign| sign.keys.len()).sum::<usize>();
        let mut merit = |&at: &Pos| {
            *known
                .entry(self.sketch.sheet.get(at).map(|it| it.set))
                .or_insert_with(|| richness(&self.sketch, at))
        };
        area.cells().take(4096).min_by_key(|at| std::cmp::Reverse(merit(at))).unwrap_or(area.low)
    }
}

/// A leap goes if one of its ends has no new place.
pub(super) fn with_leaps_moved(head: &Keys, moved: impl Fn(Pos) -> Option<Pos>) -> Keys {
    let mut head = head.clone();
    let moves = |leap: &mut Value| {
        ["from", "to"].into_iter().all(|end| {
            let [column, row] = [0, 1].map(|part| leap[end][part].as_i64().unwrap_or(1) as i32);
            moved(Pos::new(column - 1, 0, row - 1)).map(|at| leap[end] = written(at)).is_some()
        })
    };
    head.get_mut("leaps")
        .and_then(Value::as_array_mut)
        .into_iter()
        .for_each(|leaps| leaps.retain_mut(&moves));
    head
}

/// A tile's column and row.
fn written(at: Pos) -> Value {
    json!([at.x + 1, at.z + 1])
}
