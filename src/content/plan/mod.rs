//! A level's floors from above, as flat shapes. The editor draws them beside the view, and `convert` as SVG.

mod bitmap;
mod svg;

use nalgebra::Vector2;

pub use self::bitmap::Bitmap;
pub use self::svg::svg;
use super::{Admits, Block, CoursePreview, MazePreview, PlanColors, Preview, Rgb, Saved, Sketch};
use crate::world::{Direction, Pos, Spot, middle, spots};

/// A Life board with more living cells is drawn as bitmaps, which take a bit for each cell, and not a figure.
const MOST_DRAWN_CELLS: u64 = 50_000;

/// In cells, east and south.
pub type Point = Vector2<f32>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// So many cells, going east from one.
    Run(Spot, i32),
    /// With its radius.
    Dot(Point, f32),
    /// With its size, pointing one way.
    Arrow(Point, f32, Direction),
    /// With its width.
    Line([Point; 2], f32),
}

pub struct Floor {
    pub name: String,
    pub size: Spot,
    pub ground: Rgb,
    /// The lowest first.
    pub figures: Vec<(Figure, Rgb)>,
    /// Lies under the figures.
    pub bitmap: Option<Bitmap>,
}

/// The part of a floor from one corner to another.
pub fn figures(
    preview: &Preview,
    floor: i32,
    [low, high]: [Spot; 2],
    colors: &PlanColors,
) -> Vec<(Figure, Rgb)> {
    match preview {
        Preview::Maze(maze) => of_maze(maze, floor, [low, high], colors),
        Preview::Course(course) => of_course(course, [low, high], colors),
    }
}

pub fn of_level(preview: &Preview, sketch: &Sketch, colors: &PlanColors) -> Vec<Floor> {
    let (size, title) = (sketch.sheet.extent.0, &sketch.base.heading.title);
    let floor = |y| Floor {
        name: name(title, y, size.y),
        size: size.xz(),
        ground: colors.empty,
        figures: figures(preview, y, [Spot::zeros(), size.xz().add_scalar(-1)], colors),
        bitmap: None,
    };
    (0..size.y).map(floor).collect()
}

/// Each layer of a Life board; of a world, its highest cubes, lighter the higher they are.
pub fn of_world(Saved { level, land, .. }: &Saved, colors: &PlanColors) -> Vec<Floor> {
    let (size, title) = (level.size, &level.heading.title);
    let floor = |name, figures| Floor { name, size: size.xz(), ground: colors.empty, figures, bitmap: None };
    if let Some(board) = &land.board {
        let mut floors: Vec<Floor> = (0..size.y).map(|y| floor(name(title, y, size.y), Vec::new())).collect();
        let color = level.tuning().cell_colors[0];
        if board.population() > MOST_DRAWN_CELLS {
            for (floor, bitmap) in floors.iter_mut().zip(Bitmap::of_layers(board, color)) {
                floor.bitmap = Some(bitmap);
            }
        } else {
            for (first, length) in board.runs() {
                floors[first.y as usize].figures.push((Figure::Run(first.xz(), length), color));
            }
        }
        return floors;
    }
    let cubes = level.cube_colors(&land.ledger);
    let top = |spot: Spot| {
        let cube = |y| {
            Some(shaded(
                cubes[usize::from(land.grid.get(Pos::new(spot.x, y, spot.y)).0)]?[1],
                y as f32 / size.y as f32,
            ))
        };
        (0..size.y).rev().find_map(cube)
    };
    vec![floor(title.clone(), runs([Spot::zeros(), size.xz().add_scalar(-1)], top))]
}

fn name(title: &str, floor: i32, floors: i32) -> String {
    if floors > 1 { format!("{title}  {} / {floors}", floor + 1) } else { title.to_owned() }
}

fn of_maze(
    maze: &MazePreview,
    floor: i32,
    [low, high]: [Spot; 2],
    colors: &PlanColors,
) -> Vec<(Figure, Rgb)> {
    let cell = |spot: Spot| Pos::new(spot.x, floor, spot.y);
    let own: Vec<Option<Rgb>> = maze.blocks().iter().map(|block| cell_color(block, colors)).collect();
    let on_a_wall = |spot| {
        maze.block(cell(spot) - Pos::y()).kind.is_solid().then(|| mixed(colors.empty, colors.floor, 0.45))
    };
    let mut figures =
        runs([low, high], |spot| own[usize::from(maze.grid.get(cell(spot)).0)].or_else(|| on_a_wall(spot)));
    for spot in spots(low, high).filter(|&spot| maze.grid.extent().contains(cell(spot))) {
        let (Block { kind, facing, .. }, node, at) =
            (maze.block(cell(spot)), maze.grid.extent().node(cell(spot)), middle(spot));
        let is_directed = kind.ladder || kind.one_way || kind.conveys.is_some();
        // Where a ladder comes up from the floor below.
        figures.extend(
            (maze.block(cell(spot) - Pos::y()).kind.ladder && !kind.ladder)
                .then_some((Figure::Dot(at, 0.42), colors.special)),
        );
        figures.extend(is_directed.then_some((Figure::Arrow(at, 0.3, *facing), colors.empty)));
        figures.extend(maze.item(cell(spot)).map(|item| match item.kind.pellet {
            true => (Figure::Dot(at, 0.15), colors.pellet),
            false => (Figure::Dot(at, 0.33), item.kind.color),
        }));
        if let Some(monster) = maze.monsters.get(&node) {
            figures.extend([
                (Figure::Dot(at, 0.48), monster.kind.color),
                (Figure::Arrow(at, 0.26, monster.start.facing), colors.empty),
            ]);
        }
        figures
            .extend(maze.starts.get(&node).map(|start| (Figure::Arrow(at, 0.5, start.facing), colors.start)));
    }
    figures
}

fn cell_color(Block { kind, color, .. }: &Block, colors: &PlanColors) -> Option<Rgb> {
    let moves =
        kind.ladder || kind.updraft || kind.one_way || kind.tunnel || kind.slippery || kind.conveys.is_some();
    let deceives = kind.hides || kind.look.block || kind.look.floor.is_some() != kind.floor;
    let plain = match kind.admits {
        _ if kind.deadly => colors.danger,
        _ if kind.opens.is_some() || kind.crumbles.is_some() => colors.special,
        Admits::Nobody => colors.wall,
        Admits::Everyone if !moves && !deceives && kind.pace.is_none() => {
            kind.floor.then_some(colors.floor)?
        }
        _ => colors.special,
    };
    Some(color.map_or(plain, |own| mixed(plain, own, 0.35)))
}

fn of_course(preview: &CoursePreview, [low, high]: [Spot; 2], colors: &PlanColors) -> Vec<(Figure, Rgb)> {
    let (course, field, (lowest, highest)) = (&preview.course, &preview.field, preview.field.heights());
    let plain = course.catalog.surfaces[&course.tuning().surface].color;
    let tile = |spot| {
        let (tile, ground) = field.get(spot).map(|tile| (tile, course.ground(tile.ground)))?;
        let own = if ground.color.is_none() && ground.kind.color == plain {
            mixed(colors.floor, colors.wall, 0.25)
        } else {
            ground.own_color(course.theme())
        };
        Some(shaded(own, (tile.centre() - lowest + 1.0) / (highest - lowest + 2.0)))
    };
    let mut figures = runs([low, high], tile);
    for spot in spots(low, high) {
        let flow = course.ground_at(spot).filter(|it| it.kind.boosts.or(it.kind.conveys).is_some());
        figures.extend(flow.map(|ground| (Figure::Arrow(middle(spot), 0.3, ground.facing), colors.empty)));
        for (way, first) in [(Direction::East, Spot::x()), (Direction::South, Spot::y())] {
            let edge = [(spot + first).cast(), spot.add_scalar(1).cast()];
            figures.extend(
                field
                    .rise(spot, way)
                    .filter(|&rise| rise != [0.0; 2])
                    .map(|_| (Figure::Line(edge, 0.12), colors.wall)),
            );
        }
    }
    for thing in &course.things {
        let tiles = (0..thing.size.y).map(|row| Figure::Run(thing.spot + Spot::y() * row, thing.size.x));
        match thing.size.product() > 1 {
            true => figures.extend(tiles.map(|run| (run, thing.kind.color))),
            false => figures.push((Figure::Dot(thing.position.xz(), 0.48), thing.kind.color)),
        }
        figures.extend(
            thing
                .kind
                .behaviour
                .turns()
                .then_some((Figure::Arrow(thing.position.xz(), 0.3, thing.facing), colors.empty)),
        );
    }
    let legs =
        course.things.iter().flat_map(|thing| thing.path.windows(2).map(|leg| [leg[0].xz(), leg[1].xz()]));
    for leg in legs.chain(course.leaps.iter().map(|leap| [middle(leap.from), middle(leap.to)])) {
        figures
            .extend([Figure::Line(leg, 0.16), Figure::Dot(leg[1], 0.25)].map(|figure| (figure, colors.path)));
    }
    figures.extend(
        course.pickups.iter().map(|pickup| (Figure::Dot(middle(pickup.spot), 0.3), pickup.kind.color)),
    );
    figures.extend(
        preview.start.map(|start| {
            (Figure::Arrow(middle(start), 0.6, course.facing.unwrap_or_default()), colors.start)
        }),
    );
    figures
}

/// Neighbours of one colour are joined.
fn runs([low, high]: [Spot; 2], color: impl Fn(Spot) -> Option<Rgb>) -> Vec<(Figure, Rgb)> {
    let mut runs = Vec::new();
    for (spot, color) in spots(low, high).filter_map(|spot| Some((spot, color(spot)?))) {
        match runs.last_mut() {
            Some((Figure::Run(first, length), last))
                if *last == color && *first + Spot::x() * *length == spot =>
            {
                *length += 1
            }
            _ => runs.push((Figure::Run(spot, 1), color)),
        }
    }
    runs
}

fn mixed(one: Rgb, other: Rgb, share: f32) -> Rgb {
    Rgb((one.vector().lerp(&other.vector(), share) * 255.0).map(|channel| channel.round() as u8).into())
}

/// By a height from 0 to 1.
fn shaded(color: Rgb, height: f32) -> Rgb {
    mixed(color, if height < 0.5 { Rgb([0; 3]) } else { Rgb::WHITE }, (height - 0.5).abs() * 0.6)
}

/// The corners of an arrow.
pub fn triangle(at: Point, size: f32, way: Direction) -> [Point; 3] {
    let [ahead, right] = [way, way.turned(1)].map(|way| way.vector().xz().cast::<f32>() * size);
    [at + ahead, at - ahead * 0.7 + right * 0.85, at - ahead * 0.7 - right * 0.85]
}
