//! Writes a level in another format, and says what that cannot hold.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::Editor;
use crate::content::schema::Keys;
use crate::content::{
    Course, Height, Kind, Land, Level, Library, Maze, Piece, Preview, Rgb, Sketch, Source, Voxels, extension,
    foreign, plan, write_lay,
};
use crate::game;
use crate::world::{BlockId, Extent, Grid, Pos};

/// A course's model has this many voxels along a tile, where it is small enough for that.
const FINENESS: i32 = 2;

/// By the file's extension. Returns what has been left out. What could not be opened again is not written.
pub fn convert(library: &Library, input: &Path, file: &Path) -> Result<Vec<String>> {
    let (source, beside) = library.source(input)?;
    let mut lost = write(library, input, &source, beside, file)?;
    if extension(&source.name) == "vox" {
        lost.extend(Voxels::losses(&source.bytes).into_iter().map(String::from));
    }
    Ok(lost)
}

fn write(
    library: &Library,
    input: &Path,
    source: &Source,
    beside: Option<PathBuf>,
    file: &Path,
) -> Result<Vec<String>> {
    let (from, to) = (extension(&source.name), extension(file));
    let sketch = || {
        Sketch::open(library, source.clone(), beside.clone())
            .map_err(|problems| foreign::refusal(source).map_or(problems, Into::into))
    };
    let level = || library.level(input);
    let (bytes, lost) = match (from.as_str(), to.as_str()) {
        // A plan is drawn even of a level that is not finished.
        (_, "svg") if let Ok(sketch) = sketch() => (
            plan::svg(&plan::of_level(&Preview::new(&sketch), &sketch, &library.interface.plan)).into(),
            Vec::new(),
        ),
        (_, "svg") => (
            plan::svg(&plan::of_world(&game::unplayed(level()?)?, &library.interface.plan)).into(),
            Vec::new(),
        ),
        ("lay", "yaml" | "yml") => (sketch()?.source("").bytes, Vec::new()),
        ("vox", "yaml" | "yml") => (walls(library, source)?.source("").bytes, Vec::new()),
        ("yaml" | "yml", "yaml" | "yml") => {
            let level = level()?;
            level.check_files_beside(&library.files, file).with_context(|| file.display().to_string())?;
            game::write_new(file, &source.bytes)?;
            return Ok(level.bring_files(&library.files, file).map(|()| Vec::new())?);
        }
        _ => match (level()?, to.as_str()) {
            (Level::Maze(maze), "lay") => write_lay(&maze),
            (Level::Maze(maze), "vox") => maze_model(&maze)?,
            (Level::Marble(course), "vox") => course_model(&course)?,
            (Level::Maze(_), _) => {
                bail!("{}: a maze can be written as .yaml, .lay, .vox or .svg", file.display())
            }
            (Level::Marble(_), _) => {
                bail!("{}: a course can be written as .yaml, .vox or .svg", file.display())
            }
            (world, _) => return game::export(game::unplayed(world)?, file),
        },
    };
    check_maze(library, &bytes, file)?;
    game::write_new(file, &bytes).map(|()| lost)
}

/// Reads back a maze that is about to be written. A `.lay` file must be playable; ours may be unfinished.
fn check_maze(library: &Library, bytes: &[u8], file: &Path) -> Result<()> {
    let source = || Source::new(file.display().to_string(), bytes);
    let problems = match extension(file).as_str() {
        "lay" => library.level_from(source(), None).and_then(game::winnable).err(),
        "yaml" | "yml" => Sketch::open(library, source(), None).err(),
        _ => None,
    };
    match problems {
        Some(problems) => bail!("{} could not be opened again: {}", file.display(), problems.causes()),
        None => Ok(()),
    }
}

/// A model as a maze's walls, with a floor on whatever is under the air. It has no start and no pellets yet.
fn walls(library: &Library, source: &Source) -> Result<Sketch> {
    let Voxels { grid, colors } =
        Voxels::read(&source.bytes).map_err(anyhow::Error::msg).context(source.name.clone())?;
    let mut editor = Editor::new(Sketch::blank(library, Kind::Maze, &source.stem(), grid.extent().0)?);
    let mut alike = BTreeMap::<_, Vec<Pos>>::new();
    for at in grid.extent().cells() {
        alike.entry((grid.get(at), at.y == 0)).or_default().push(at);
    }
    for ((BlockId(color), is_lowest), cells) in alike {
        let keys: Keys = match color.checked_sub(1) {
            Some(color) => [
                ("cell", "wall".into()),
                ("color", String::from(colors[usize::from(color)])),
                ("texture", "plain".into()),
            ]
            .map(|(key, value)| (key.to_owned(), value.into()))
            .into_iter()
            .collect(),
            None if is_lowest => Keys::new(),
            None => editor.sketch().nothing().signs.remove(0).keys,
        };
        let piece = Piece { height: Height::Void, signs: vec![keys.into()] };
        editor.repaint(cells, |_, _| piece.clone()).map_err(anyhow::Error::msg)?;
    }
    Ok(editor.sketch().clone())
}

/// Each floor is a slab, and a layer of walls on it.
fn maze_model(maze: &Maze) -> Result<(Vec<u8>, Vec<String>)> {
    let color = |at: Pos| {
        let block = maze.block(maze.grid.get(Pos::new(at.x, at.y / 2, at.z)));
        let (look, own) = (&block.kind.look, block.color.unwrap_or(block.kind.look.own_color(maze.theme())));
        let slab = look.floor.map(|paint| maze.theme().swatch(paint).map_or(own, |swatch| swatch.color));
        let wall = (look.block || (block.kind.is_solid() && look.model.is_some())).then_some(own);
        if at.y % 2 == 0 { slab.or(wall) } else { wall }
    };
    let lost = ["items, monsters and starts", "textures, and what cells do"];
    Ok((model(maze.extent().0.component_mul(&Pos::new(1, 2, 1)), color)?, lost.map(String::from).into()))
}

fn course_model(course: &Course) -> Result<(Vec<u8>, Vec<String>)> {
    let (size, (lowest, highest)) = (course.field.size(), course.field.heights());
    let model_size = |fineness: i32| {
        let tall = ((highest - lowest) * fineness as f32).round() as i32 + 2;
        Pos::new(size.x * fineness, tall, size.y * fineness)
    };
    let fineness = if Land::can_be(model_size(FINENESS)) { FINENESS } else { 1 };
    let color = |at: Pos| {
        let point = at.xz().cast::<f32>().add_scalar(0.5) / fineness as f32;
        let top = ((course.field.at(point)?.0 - lowest) * fineness as f32).round() as i32 + 1;
        let ground = course.ground_at(crate::world::spot(point))?;
        (top - 1..=top).contains(&at.y).then(|| ground.own_color(course.theme()))
    };
    let lost = ["items, things and the start", "smooth slopes, textures, and what surfaces do"];
    Ok((model(model_size(fineness), color)?, lost.map(String::from).into()))
}

fn model(size: Pos, color: impl Fn(Pos) -> Option<Rgb>) -> Result<Vec<u8>> {
    Voxels::check_size(size)?;
    let mut colors = Vec::new();
    let grid = Grid::from_fn(Extent(size), |at| {
        let Some(own) = color(at) else { return BlockId(0) };
        colors.extend((!colors.contains(&own)).then_some(own));
        BlockId(colors.iter().position(|&it| it == own).map_or(0, |place| place as u16 + 1))
    });
    Ok(Voxels { grid, colors }.write()?)
}
