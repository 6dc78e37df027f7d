//! Works out every tile's five heights from the map's numbers, ramps and shapes.

use std::f32::consts::PI;

use nalgebra::Vector2;

use super::legend::{Legend, Mark, Relief};
use super::map::{Height, Map, bounds};
use crate::content::Problems;
use crate::world::{Direction, GroundId, Spot, Tile, spot, spots};

/// A pipe's sides grow to their height over this many tiles from where it meets other ground.
const MOUTH: f32 = 3.0;
/// In tiles, where a mark gives none: of a pipe's side, and from one wave to the next.
const WIDTH: f32 = 3.0;

/// Row by row.
pub fn heights(map: &Map, legend: &Legend) -> Result<Vec<Option<[f32; 5]>>, Problems> {
    let (mut all, mut problems) = (bases(map), Problems::default());
    let is_open = |&spot: &Spot| {
        map.index(spot).is_some_and(|index| all[index].is_none()) && map.height(spot) != Height::Void
    };
    for first in map
        .spots()
        .filter(is_open)
        .filter(|&spot| !is_open(&(spot - Spot::x())) && !is_open(&(spot - Spot::y())))
    {
        let ends = if map.height(first) == Height::Ramp(Direction::South) {
            "above and below"
        } else {
            "left and right of"
        };
        problems
            .add(|| map.places.problem_at(first, &format!("this ramp needs a tile with a number {ends} it")));
    }
    add_shapes(map, legend, |index, point, lift| {
        all[index].iter_mut().for_each(|heights| heights[point] += lift)
    });
    problems.into_result().map(|()| all)
}

/// Before any shape; nothing for the void, and for a ramp that lacks an end.
pub fn bases(map: &Map) -> Vec<Option<[f32; 5]>> {
    let given = |spot| if let Height::Given(heights) = map.height(spot) { Some(heights) } else { None };
    let mut all: Vec<_> = map.spots().map(given).collect();
    for first in map.spots() {
        let ramp @ Height::Ramp(way) = map.height(first) else { continue };
        let step = way.vector().xz();
        if map.height(first - step) == ramp {
            continue;
        }
        let length = (1..).find(|&count| map.height(first + step * count) != ramp).unwrap_or(1);
        let Some((before, after)) = given(first - step).zip(given(first + step * length)) else { continue };
        let edge = |heights, way| Tile { heights, ground: GroundId(0) }.edge(way);
        let (from, [to_b, to_a]) = (edge(before, way), edge(after, way.opposite()));
        for spot in (0..length).map(|count| first + step * count) {
            let height = |point: Vector2<f32>| {
                let off = point - first.cast();
                // An edge runs clockwise: southwards on the east side, and westwards on the south side.
                let (along, across) =
                    if way == Direction::East { (off.x, off.y) } else { (off.y, 1.0 - off.x) };
                mix(mix(from[0], from[1], across), mix(to_a, to_b, across), along / length as f32)
            };
            map.index(spot).into_iter().for_each(|index| all[index] = Some(Tile::points(spot).map(height)));
        }
    }
    widen_ramps(map, &mut all);
    all
}

/// Tells what each shape adds, by the index of a tile and the number of its point.
pub fn add_shapes(map: &Map, legend: &Legend, mut add: impl FnMut(usize, usize, f32)) {
    for (symbol, tiles) in map.regions(|symbol| legend[&symbol].shape.is_some()) {
        let (mark, area) = (&legend[&symbol], bounds(&tiles));
        for (index, spot) in tiles.into_iter().filter_map(|spot| Some((map.index(spot)?, spot))) {
            for (number, point) in Tile::points(spot).into_iter().enumerate() {
                add(index, number, mark.height.map_or(0.0, |it| *it) * share(map, symbol, mark, area, point));
            }
        }
    }
}

/// Where a ramp is wider than the ground at one of its ends, the lanes that lack an end go with those beside them.
fn widen_ramps(map: &Map, all: &mut [Option<[f32; 5]>]) {
    let count = all.len() as i32;
    for (index, sign) in (0..count).map(|index| (index, -1)).chain((0..count).rev().map(|index| (index, 1))) {
        let spot = Spot::new(index % map.size.x, index / map.size.x);
        let ramp @ Height::Ramp(way) = map.height(spot) else { continue };
        let beside = spot + way.vector().zx() * sign;
        let Some(other) = map.index(beside).filter(|_| map.height(beside) == ramp).and_then(|it| all[it])
        else {
            continue;
        };
        let other = Tile { heights: other, ground: GroundId(0) };
        let on_edge = |point: Vector2<f32>| {
            other.at(beside, point.sup(&beside.cast()).inf(&beside.cast().add_scalar(1.0))).0
        };
        all[index as usize].get_or_insert_with(|| Tile::points(spot).map(on_edge));
    }
}

/// How much of a shape's height it adds at a point.
fn share(map: &Map, symbol: char, mark: &Mark, (corner, size): (Spot, Spot), point: Vector2<f32>) -> f32 {
    let from_middle = (point - corner.cast()).component_div(&size.cast()) * 2.0 - Vector2::repeat(1.0);
    let way = mark.facing.unwrap_or_default().vector().xz().cast::<f32>();
    let (along, width) = ((from_middle.dot(&way) + 1.0) / 2.0, mark.width.map_or(WIDTH, |it| *it));
    match mark.shape {
        None | Some(Relief::Raise) => 1.0,
        Some(Relief::Hill) => smooth(1.0 - from_middle.norm()),
        Some(Relief::Bowl) => -smooth(1.0 - from_middle.norm()),
        Some(Relief::Kicker) => along * along,
        Some(Relief::Waves) => {
            let count = (size.cast().dot(&way).abs() / width).round().max(1.0);
            libm::sinf(along * count * PI).powi(2)
        }
        Some(Relief::Pipe) => bank(map, symbol, width, point),
    }
}

/// Rises towards the void, is rounded in corners, and sinks where it meets other ground.
fn bank(map: &Map, symbol: char, width: f32, point: Vector2<f32>) -> f32 {
    let reach = width.max(MOUTH);
    let (mut to_void, mut to_other, mut straight) = (width, MOUTH, Vector2::repeat(width));
    for near in spots(spot(point.add_scalar(-reach)), spot(point.add_scalar(reach))) {
        let gap = (near.cast() - point).sup(&(point - near.cast().add_scalar(1.0))).sup(&Vector2::zeros());
        if map.height(near) == Height::Void {
            to_void = to_void.min(gap.norm());
            (0..2)
                .filter(|&axis| gap[1 - axis] == 0.0)
                .for_each(|axis| straight[axis] = straight[axis].min(gap[axis]));
        } else if !map.symbols(near).contains(&symbol) {
            to_other = to_other.min(gap.norm());
        }
    }
    let nearness = (1.0 - to_void / width).max(straight.map(|gap| 1.0 - gap / width).norm()).min(1.0);
    nearness * nearness * smooth(to_other / MOUTH)
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// From 0 to 1, and level at both ends.
fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
