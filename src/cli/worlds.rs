//! The commands that make and run worlds with no match: `new`, `convert` and `life`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::json;

use super::Output;
use super::arguments::NewArguments;
use crate::content::{
    Cover, Kind, Library, LifePattern, Order, PatternFormat, Problems, Source, extension, plain,
    write_pattern,
};
use crate::game::{self, Commission, Summary};
use crate::world::life::{Board, Edge, Scratch};

/// What `new` prints of a world or a board.
#[derive(Serialize)]
struct Made<'a> {
    #[serde(flatten)]
    level: Summary,
    left_out: &'a [String],
}

pub fn new(library: &Library, arguments: NewArguments, seed: Option<u64>, output: Output) -> Result<()> {
    let NewArguments { kind, output: file, size, terrain, mode, rule, wrap, soup, rating, world, from, to } =
        arguments;
    let kind: Kind = serde_json::from_value(kind.into())?;
    let (title, seed) = (
        file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        seed.unwrap_or_else(|| fastrand::u32(..).into()),
    );
    if matches!(kind, Kind::Maze | Kind::Marble) {
        ensure!(
            ["yaml", "yml"].contains(&&*extension(&file)),
            "{}: the name must end in .yaml",
            file.display()
        );
        let is_plain = terrain.is_none() && mode.is_none() && rule.is_none() && !wrap && soup.is_none();
        ensure!(
            is_plain,
            "`--terrain`, `--mode`, `--rule`, `--wrap` and `--soup` are for worlds and Life boards"
        );
        if let Some(world) = world {
            let [start, goal] =
                [from, to].map(|place| place.map(|[x, z]| crate::world::Spot::new(x.into(), z.into())));
            let world = game::unplayed(library.level(world)?)?;
            let last = world.level.size.xz().add_scalar(-1);
            let is_inside = start.iter().chain(&goal).all(|spot| *spot <= last);
            ensure!(is_inside, "`--from` and `--to` must lie between 0,0 and {},{}", last.x, last.y);
            let level = game::Outing { kind, start, goal }.level(world, &title)?;
            game::write_level(&level, &file, &library.files)?;
            let is_untried = kind == Kind::Marble && !level.source().text().contains("\nmedals:");
            let remark = if is_untried { "; the bot has found no way to its goal" } else { "" };
            return output.print(&Summary::of(&library.level(&file)?), wrote(&file) + remark);
        }
        let level = Commission { kind, title: title.clone(), seed, difficulty: rating.unwrap_or(2), size }
            .fulfil(library, &title)?;
        game::write_new(&file, &level.source().bytes)?;
        return output.print(&Summary::of(&level), format!("{} (seed {seed})", wrote(&file)));
    }
    ensure!(rating.is_none() && world.is_none(), "`--rating` and `--world` are for mazes and courses");
    let order = Order { kind, title, seed, size, mode, terrain, rule, wrap: wrap.then_some(true), soup };
    spare(&file)?;
    let source = order.source(&order.title);
    let level =
        library.level_from(source.clone(), None).map_err(|problems| anyhow::anyhow!(problems.causes()))?;
    let lost = if ["yaml", "yml"].contains(&&*extension(&file)) {
        game::write_new(&file, &source.bytes)?;
        Vec::new()
    } else {
        game::export(game::unplayed(level.clone())?, &file)?
    };
    let made = Made { level: Summary::of(&level), left_out: &lost };
    output.print(&made, format!("{} (seed {seed}){}", wrote(&file), left_out(&lost)))
}

pub fn convert(library: &Library, input: &Path, file: &Path, output: Output) -> Result<()> {
    let is_same = input.canonicalize().is_ok_and(|input| file.canonicalize().is_ok_and(|file| file == input));
    ensure!(!is_same, "{} would be written over itself", file.display());
    spare(file)?;
    let lost = match PatternFormat::of(file) {
        // No level is needed for this, so the pattern may be larger than a board that can be played on.
        Some(format) if format != PatternFormat::Recipe && LifePattern::is_named_like(input) => {
            let source = Source::read(input)?;
            let pattern = LifePattern::read(&source)?;
            save_pattern(&pattern.to_run(0)?, &pattern.file_stem(), format, file)?
        }
        _ => crate::editor::convert(library, input, file)?,
    };
    output.print(&json!({"file": file.to_string_lossy(), "left_out": lost}), wrote(file) + &left_out(&lost))
}

/// A pattern needs none of the data, which is read only for a level.
pub fn life(
    library: impl Fn() -> Result<Library, Problems>,
    input: &Path,
    generations: u32,
    file: Option<&Path>,
    output: Output,
) -> Result<()> {
    let is_level = ["orb", "yaml", "yml"].contains(&&*extension(input))
        || (input.extension().is_none() && !input.exists());
    let (mut board, first) = if is_level {
        let saved = game::unplayed(library()?.level(input)?)?;
        let board =
            game::life_board(&saved).with_context(|| format!("{} is not a Life board", input.display()))?;
        (with_room_to_run(board, input, generations)?, saved.land.ledger.steps)
    } else {
        let pattern = LifePattern::read(&Source::read(input)?)?;
        (pattern.to_run(generations)?, 0)
    };
    if let Some(file) = file {
        ensure!(
            extension(file) == "rle" && board.extent().0.y == 1,
            "{}: a board of one layer is written to a name that ends in .rle",
            file.display()
        );
    }
    let mut scratch = Scratch::default();
    let done = super::progress::count(generations as usize);
    for _ in 0..generations {
        board.step(&mut scratch);
        done();
    }
    let generation = first.saturating_add(generations.into());
    let population = board.population();
    let mut value = json!({"generation": generation, "population": population});
    let mut text = format!("generation {generation}: population {population}");
    if let Some(file) = file {
        let lost = save_pattern(&board, "", PatternFormat::Rle, file)?;
        text += &left_out(&lost);
        value["left_out"] = lost.into();
    }
    output.print(&value, text)
}

/// Moves a board's open edges so far out that its life cannot reach them.
fn with_room_to_run(board: Board, input: &Path, generations: u32) -> Result<Board> {
    if board.layout().edges().contains(&Edge::Open)
        && let Some(pattern) = LifePattern::of_board(&input.display().to_string(), &board)
    {
        return Ok(pattern.to_run(generations)?);
    }
    Ok(board)
}

/// Returns what has been left out.
fn save_pattern(board: &Board, title: &str, format: PatternFormat, file: &Path) -> Result<Vec<String>> {
    let (text, lost) = write_pattern(board, title, format)
        .map_err(anyhow::Error::msg)
        .with_context(|| file.display().to_string())?;
    game::write_new(file, text.as_bytes())?;
    Ok(lost)
}

/// A world that has been played cannot be made again, so it is never replaced; nor is one that may have been.
fn spare(file: &Path) -> Result<()> {
    if extension(file) != "orb" || !file.metadata().is_ok_and(|it| it.len() > 0) {
        return Ok(());
    }
    let cover = Cover::read(file).with_context(|| format!("{} would be overwritten", file.display()))?;
    ensure!(
        !cover.is_played,
        "{} is a world that has been played; choose another name, or delete it first",
        file.display()
    );
    Ok(())
}

fn wrote(file: &Path) -> String {
    plain(&format!("wrote {}", file.display()))
}

/// A line for each loss, to follow another line.
fn left_out(lost: &[String]) -> String {
    lost.iter().map(|what| format!("\nleft out: {}", plain(what))).collect()
}
