//! Writes a world as a save, a voxel model or a Life pattern.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Controls;
use super::keeper::failure;
use crate::content::{
    Level, PatternFormat, Rgb, Saved, Voxels, extension, plain, replace_file, write_pattern,
};
use crate::sim::{Mode, Setup};
use crate::world::life::Board;
use crate::world::{BlockId, Extent, Grid};

/// A level's world before its first tick, with its animals.
pub fn unplayed(level: Level) -> Result<Saved> {
    ensure!(
        matches!(level, Level::Sandbox(_)),
        "{} is neither a sandbox world nor a Life board",
        plain(&level.name)
    );
    let setup = Setup { mode: Mode::Solo, seed: 0, monsters: None, first: None };
    Ok(crate::sandbox::saved(super::start(level, setup, Controls::Person).world()))
}

/// A level's board as a pattern: its edges are part of it, unless the level says that they are open.
pub fn life_board(saved: &Saved) -> Option<Board> {
    let board = saved.land.board.clone()?;
    Some(if saved.level.tuning().open_edges { board } else { board.walled_in() })
}

/// The file's extension says as what. Returns what has been left out. What could not be opened again is not
/// written.
pub fn export(saved: Saved, file: &Path) -> Result<Vec<String>> {
    let written = match extension(file).as_str() {
        "orb" => saved.write(file).map(|_| Vec::new()).map_err(Into::into),
        "vox" => export_model(&saved, file),
        _ => export_pattern(&saved, file),
    };
    written.with_context(|| failure(file))
}

fn export_pattern(saved: &Saved, file: &Path) -> Result<Vec<String>> {
    let (format, board) = match (PatternFormat::of(file), life_board(saved)) {
        (Some(format), Some(board)) => (format, board),
        (None, Some(_)) => bail!("the name must end in .orb, .vox, .yaml, .rle, .cells, .lif or .life"),
        (None | Some(PatternFormat::Recipe), None) => bail!("the name must end in .orb or .vox"),
        (Some(_), None) => bail!("only a Life board of one layer can be written as a pattern"),
    };
    let (text, mut lost) =
        write_pattern(&board, &saved.level.heading.title, format).map_err(anyhow::Error::msg)?;
    write_new(file, text.as_bytes())?;
    let generation = saved.land.ledger.steps;
    if generation > 0 {
        lost.push(format!("that this is generation {generation}"));
    }
    if saved.level.has_own_data() {
        lost.push("the level's own data".to_owned());
    }
    Ok(lost)
}

fn export_model(saved: &Saved, file: &Path) -> Result<Vec<String>> {
    let (voxels, lost) = match &saved.land.board {
        Some(board) => (board_voxels(board, saved)?, vec!["the rule and the edges"]),
        None => world_voxels(saved)?,
    };
    replace_file(file, &voxels.write()?)?;
    Ok(lost.into_iter().map(String::from).collect())
}

/// A level's text may be somebody's own work, and is never replaced by another.
pub fn write_new(file: &Path, bytes: &[u8]) -> Result<()> {
    let is_level = ["yaml", "yml", "lay"].contains(&&*extension(file));
    ensure!(
        !is_level || std::fs::read(file).ok().is_none_or(|old| old == bytes),
        "{} exists already",
        file.display()
    );
    replace_file(file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

/// Cropped to its life.
fn board_voxels(board: &Board, saved: &Saved) -> Result<Voxels> {
    let (low, high) = board.bounds().unwrap_or_default();
    let size = (high - low).add_scalar(1);
    Voxels::check_size(size)?;
    Voxels::check_count(board.population())?;
    let mut grid = Grid::new(Extent(size));
    for cell in board.cells() {
        grid.set(cell - low, BlockId(1));
    }
    Ok(Voxels { grid, colors: saved.level.tuning().cell_colors.into() })
}

/// Every block that is a cube, in the colour of its top, and what that leaves out.
fn world_voxels(Saved { level, land, .. }: &Saved) -> Result<(Voxels, Vec<&'static str>)> {
    let tops: Vec<Option<Rgb>> =
        level.cube_colors(&land.ledger).into_iter().map(|cube| cube.map(|[_, top]| top)).collect();
    let mut counts = vec![0; tops.len()];
    for block in land.grid.chunk_extent().cells().filter_map(|chunk| land.grid.chunk(chunk)).flatten() {
        counts[usize::from(block.0)] += 1;
    }
    let cubes: Vec<usize> =
        (0..tops.len()).filter(|&kind| tops[kind].is_some() && counts[kind] > 0).collect();
    Voxels::check_count(cubes.iter().map(|&kind| counts[kind]).sum())?;

    let mut colors: Vec<Rgb> = cubes.iter().filter_map(|&kind| tops[kind]).collect();
    colors.sort();
    colors.dedup();
    let id = |top: &Option<Rgb>| {
        let place = top.and_then(|top| colors.binary_search(&top).ok());
        BlockId(place.map_or(0, |place| place as u16 + 1))
    };
    let ids: Vec<BlockId> = tops.iter().map(id).collect();
    let grid = Grid::from_par_fn(land.extent(), |cell| ids[usize::from(land.grid.get(cell).0)]);

    let mut lost =
        vec!["animals, plants and whatever else is no cube", "the kinds of block, and their rules"];
    let is_clear =
        |&kind: &usize| level.nature.blocks.get(kind).is_some_and(|block| !block.kind.look.is_opaque());
    if cubes.iter().any(is_clear) {
        lost.push("the transparency of water and the like");
    }
    Ok((Voxels { grid, colors }, lost))
}
