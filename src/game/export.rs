//! Writes a world as a save, a voxel model or a Life pattern.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Controls;
use super::keeper::failure;
use crate::content::{Level, Rgb, Saved, Voxels, extension, plain, replace_file, write_pattern};
use crate::sim::{Mode, Setup};
use crate::world::{BlockId, Grid};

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

/// The file's extension says as what. Returns what has been left out.
pub fn export(saved: Saved, file: &Path) -> Result<Vec<String>> {
    let write = || match (extension(file).as_str(), &saved.land.board) {
        ("orb", _) => Ok(saved.write(file).map(|_| Vec::new())?),
        ("vox", board) => {
            let lost: &[&str] = if board.is_some() {
                &["the rule and the edges"]
            } else {
                &["animals, plants and whatever else is no cube", "the kinds of block, and their rules"]
            };
            Ok(replace_file(file, &voxels(&saved)?.write()?)
                .map(|()| lost.iter().map(|&it| it.into()).collect())?)
        }
        (format @ ("rle" | "cells" | "lif" | "life" | "yaml" | "yml"), Some(board)) => {
            let (text, lost) =
                write_pattern(board, &saved.level.heading.title, format).map_err(anyhow::Error::msg)?;
            write_new(file, text.as_bytes()).map(|()| lost)
        }
        ("rle" | "cells" | "lif" | "life", _) => {
            bail!("only a Life board of one layer can be written as a pattern")
        }
        (_, None) => bail!("the name must end in .orb or .vox"),
        _ => bail!("the name must end in .orb, .vox, .yaml, .rle, .cells, .lif or .life"),
    };
    write().with_context(|| failure(file))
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

/// Every block that is a cube, in the colour of its top.
fn voxels(Saved { level, land, .. }: &Saved) -> Result<Voxels> {
    let mut grid = Grid::new(land.extent());
    if let Some(board) = &land.board {
        board.cells().for_each(|cell| grid.set(cell, BlockId(1)));
        return Ok(Voxels { grid, colors: level.tuning().cell_colors.into() });
    }
    let own: Vec<Option<Rgb>> =
        level.cube_colors(&land.ledger).into_iter().map(|cube| cube.map(|[_, top]| top)).collect();
    let mut used = vec![false; own.len()];
    grid.chunk_extent()
        .cells()
        .filter_map(|chunk| land.grid.chunk(chunk))
        .flatten()
        .for_each(|block| used[usize::from(block.0)] = true);
    let mut colors: Vec<Rgb> =
        own.iter().zip(used).filter_map(|(color, used)| color.filter(|_| used)).collect();
    colors.sort();
    colors.dedup();

    let ids: Vec<u16> = own
        .iter()
        .map(|own| colors.iter().position(|&it| Some(it) == *own).map_or(0, |at| at as u16 + 1))
        .collect();
    Ok(Voxels {
        grid: Grid::from_par_fn(grid.extent(), |cell| BlockId(ids[usize::from(land.grid.get(cell).0)])),
        colors,
    })
}
