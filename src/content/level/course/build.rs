//! Resolves a map's symbols into tiles, items, things and gates.

use std::collections::BTreeMap;

use nalgebra::Vector3;

use super::legend::{Legend, Mark};
use super::map::{Map, bounds, flood};
use super::{Gate, Ground, Pickup, Thing, relief};
use crate::content::{Behaviour, Catalog, Problems};
use crate::world::{Direction, Field, GroundId, Spot, Tile};

const MOST_THINGS: usize = 1000;
const MOST_ITEMS: usize = 10_000;
const MOST_STOPS: usize = 2000;
const MOST_GATES: usize = 1000;

pub struct Built {
    pub field: Field,
    pub grounds: Vec<Ground>,
    pub start: Option<(Spot, Option<Direction>)>,
    pub pickups: Vec<Pickup>,
    pub things: Vec<Thing>,
    pub gates: Vec<Gate>,
}

struct Builder<'a> {
    map: &'a Map,
    legend: &'a Legend,
    catalog: &'a Catalog,
    field: Field,
    problems: Problems,
}

impl Built {
    pub fn empty(size: Spot) -> Self {
        let (grounds, start, pickups, things, gates) = Default::default();
        Self { field: Field::new(size), grounds, start, pickups, things, gates }
    }
}

/// The tiles as they are drawn. Each has the ground of its set of symbols.
pub fn field(map: &Map, legend: &Legend) -> Result<Field, Problems> {
    let mut field = Field::new(map.size);
    for (spot, heights) in map.spots().zip(relief::heights(map, legend)?) {
        let tile =
            heights.zip(map.set(spot)).map(|(heights, set)| Tile { heights, ground: GroundId(set as u16) });
        tile.into_iter().for_each(|tile| field.set(spot, Some(tile)));
    }
    Ok(field)
}

/// By set of symbols.
pub fn grounds(map: &Map, legend: &Legend, catalog: &Catalog) -> Vec<Ground> {
    let tuning = catalog.marble.as_ref().expect("a course is not read without it");
    let ground = |symbols: &Vec<char>| {
        let marks = || symbols.iter().map(|symbol| &legend[symbol]);
        let own = marks().find(|mark| mark.surface.is_some());
        let name = own.and_then(|mark| mark.surface.as_ref()).unwrap_or(&tuning.surface);
        Ground {
            facing: own.and_then(|mark| mark.facing).unwrap_or_default(),
            color: marks().filter_map(|mark| mark.color).next_back(),
            ..Ground::plain(name.clone(), catalog.surfaces[name].clone())
        }
    };
    map.sets.iter().map(ground).collect()
}

/// Finds all that stands on a field, and leaves out what cannot.
pub fn furnish(map: &Map, legend: &Legend, catalog: &Catalog, field: Field) -> (Built, Problems) {
    let grounds = grounds(map, legend, catalog);
    let mut builder = Builder { map, legend, catalog, field, problems: Problems::default() };
    let mut things = builder.platforms();
    things.extend(builder.other_things());
    let (start, pickups, gates) = (builder.start(), builder.pickups(), builder.gates(&grounds));
    let counts = [
        (things.len(), MOST_THINGS, "things"),
        (things.iter().map(|it| it.path.len() - 1).sum(), MOST_STOPS, "stops on all its paths"),
        (pickups.len(), MOST_ITEMS, "items"),
        (gates.len(), MOST_GATES, "checkpoints and goals"),
    ];
    for (_, most, what) in counts.into_iter().filter(|(count, most, _)| count > most) {
        builder.problems.add(|| map.places.problem(&format!("a course has at most {most} {what}")));
    }
    (Built { field: builder.field, grounds, start, pickups, things, gates }, builder.problems)
}

impl<'a> Builder<'a> {
    fn refuse(&mut self, spot: Spot, cause: &str) {
        self.problems.add(|| self.map.places.problem_at(spot, cause));
    }

    /// Every tile with a mark of some sort, but no more than just over the highest limit. One that a platform has taken is refused.
    fn marked(&mut self, wanted: impl Fn(&Mark) -> bool) -> Vec<(Spot, char, &'a Mark, Vector3<f32>)> {
        let (map, legend, mut found) = (self.map, self.legend, Vec::new());
        let marks =
            map.spots().flat_map(|spot| map.symbols(spot).iter().map(move |&it| (spot, it, &legend[&it])));
        for (spot, symbol, mark) in marks.filter(|it| wanted(it.2)).take(MOST_ITEMS + 1) {
            match self.field.top(spot) {
                Some(top) => found.push((spot, symbol, mark, top)),
                None if self.problems.0.is_empty() => self.refuse(spot, "nothing can stand on a platform"),
                None => {}
            }
        }
        found
    }

    fn is_platform(&self, mark: &Mark) -> bool {
        mark.thing.as_ref().is_some_and(|name| self.catalog.things[name].behaviour == Behaviour::Platform)
    }

    /// Takes the tiles that are drawn as platforms out of the field.
    fn platforms(&mut self) -> Vec<Thing> {
        let mut platforms = Vec::new();
        for (symbol, tiles) in self
            .map
            .regions(|symbol| self.is_platform(&self.legend[&symbol]))
            .into_iter()
            .take(MOST_THINGS + 1)
        {
            let ((spot, size), top) = (bounds(&tiles), self.field.top(tiles[0]).unwrap_or_default());
            let is_flush =
                |&spot: &Spot| self.field.get(spot).is_some_and(|it| it.is_level() && it.centre() == top.y);
            if tiles.len() != size.product() as usize || !tiles.iter().all(is_flush) {
                self.refuse(
                    tiles[0],
                    "a platform must be a level rectangle; give two that touch different symbols",
                );
            }
            let has_surface = |spot: &&Spot| {
                self.map
                    .symbols(**spot)
                    .iter()
                    .any(|it| self.legend[it].surface.is_some() || self.legend[it].color.is_some())
            };
            if let Some(&spot) = tiles.iter().find(has_surface) {
                self.refuse(spot, "a platform has no surface or colour of a tile's; give it a `tint`");
            }
            tiles.iter().for_each(|&spot| self.field.set(spot, None));
            let middle = spot.cast() + size.cast() / 2.0;
            platforms.extend(
                self.thing(&self.legend[&symbol], spot, Vector3::new(middle.x, top.y, middle.y))
                    .map(|it| Thing { size, ..it }),
            );
        }
        platforms
    }

    fn other_things(&mut self) -> Vec<Thing> {
        let catalog = self.catalog;
        let wanted = |mark: &Mark| {
            mark.thing.as_ref().is_some_and(|it| catalog.things[it].behaviour != Behaviour::Platform)
        };
        self.marked(wanted)
            .into_iter()
            .filter_map(|(spot, _, mark, top)| self.thing(mark, spot, top))
            .collect()
    }

    fn thing(&mut self, mark: &Mark, spot: Spot, position: Vector3<f32>) -> Option<Thing> {
        let stops = mark.path.iter().flatten().map(|stop| position + stop.vector());
        let mut path: Vec<_> = std::iter::once(position).chain(stops).collect();
        if let Some([east, south]) = mark.to {
            match self.field.top(spot + Spot::new(east.into(), south.into())) {
                Some(target) => path.push(target),
                None => self.refuse(spot, "this catapult throws into the void"),
            }
        }
        let (facing, phase) = (mark.facing.unwrap_or_default(), mark.phase.map_or(0.0, |it| *it));
        Some(Thing {
            kind: mark.thing_kind(self.catalog)?,
            spot,
            size: Spot::repeat(1),
            position,
            facing,
            phase,
            path,
        })
    }

    fn start(&mut self) -> Option<(Spot, Option<Direction>)> {
        let starts = self.marked(|mark| mark.start);
        match starts[..] {
            [] => self.problems.add(|| self.map.places.problem("the course has no start (`P`)")),
            [_] => {}
            [_, second, ..] => self.refuse(second.0, "a course has one start, and this is a second"),
        }
        starts.first().map(|start| (start.0, start.2.facing))
    }

    /// Teleporters drawn with one symbol form a ring.
    fn pickups(&mut self) -> Vec<Pickup> {
        let (mut pickups, mut rings) = (Vec::new(), BTreeMap::<char, Vec<usize>>::new());
        for (spot, symbol, mark, position) in self.marked(|mark| mark.item.is_some()) {
            let Some(mut kind) = mark.item.as_ref().map(|name| self.catalog.items[name].clone()) else {
                continue;
            };
            kind.color = mark.tint.unwrap_or(kind.color);
            if kind.teleports() {
                rings.entry(symbol).or_default().push(pickups.len());
            }
            pickups.push(Pickup { spot, position, kind, link: None });
        }
        for ring in rings.values() {
            if let [only] = ring[..] {
                self.refuse(
                    pickups[only].spot,
                    "this teleporter leads nowhere; it needs a second one with the same symbol",
                );
            }
            ring.iter()
                .zip(ring.iter().cycle().skip(1))
                .for_each(|(&from, &to)| pickups[from].link = Some(pickups[to].spot));
        }
        pickups
    }

    fn gates(&mut self, grounds: &[Ground]) -> Vec<Gate> {
        let sort = |spot| {
            let kind = &grounds[usize::from(self.field.get(spot)?.ground.0)].kind;
            (kind.goal || kind.checkpoint).then_some(kind.goal)
        };
        let (mut gates, mut seen) = (Vec::new(), vec![false; self.map.size.product() as usize]);
        for (first, goal) in self.map.spots().filter_map(|spot| Some((spot, sort(spot)?))) {
            let claim = |spot| {
                sort(spot) == Some(goal)
                    && self.map.index(spot).is_some_and(|it| !std::mem::replace(&mut seen[it], true))
            };
            gates.extend(flood(first, claim).map(|mut tiles| {
                tiles.sort_by_key(|spot| (spot.y, spot.x));
                Gate { goal, tiles }
            }));
        }
        if !gates.iter().any(|gate| gate.goal) {
            self.problems.add(|| self.map.places.problem("the course has no goal (`G`)"));
        }
        gates
    }
}
