//! A shape that a player puts down in one go: a voxel model, or a Life pattern.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::level::PATTERNS;
use super::{Files, LifePattern, Problem, Rgb, Source, Voxels, extension, user_folders};
use crate::world::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    /// From its lowest corner, each with a place among the colours.
    pub cells: Vec<(Pos, u8)>,
    pub colors: Vec<Rgb>,
}

#[derive(Clone, Debug)]
pub struct NamedStamp {
    pub title: String,
    /// A line on it.
    pub about: String,
    pub stamp: Stamp,
}

impl NamedStamp {
    /// A pattern's `#N` line is its title, and its first `#C` line tells of it. Otherwise it has its file's name.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let refuse = |cause| Problem::new(&source.name, None, cause);
        let named = if extension(&source.name) == "vox" {
            let stamp = Stamp::of_voxels(&Voxels::read(&source.bytes).map_err(refuse)?);
            Self { title: source.stem(), about: String::new(), stamp }
        } else {
            let pattern = LifePattern::read(source)?;
            let stamp = Stamp::of_pattern(&pattern);
            let stem = pattern.file_stem();
            Self { title: pattern.title.unwrap_or(stem), about: pattern.about.unwrap_or_default(), stamp }
        };
        if !named.stamp.is_sound() {
            return Err(refuse(format!(
                "a stamp has from 1 to {} cells, and at most {} a side",
                Stamp::MOST_CELLS,
                Stamp::MOST_SIDE
            )));
        }
        Ok(named)
    }
}

impl Stamp {
    pub const MOST_CELLS: usize = 1 << 17;
    const MOST_SIDE: i32 = 8192;

    /// The patterns or else the models in `data/stamps` and in the user's folder `stamps`.
    pub fn all(files: &Files, patterns: bool) -> Vec<Result<NamedStamp, Problem>> {
        let extensions: &[&str] = if patterns { &PATTERNS } else { &["vox"] };
        let own = user_folders()
            .and_then(|it| it.data_dir().join("stamps").read_dir().ok())
            .into_iter()
            .flatten()
            .flatten();
        let mut paths: Vec<_> =
            own.map(|entry| entry.path()).filter(|path| extensions.contains(&&*extension(path))).collect();
        paths.sort();
        let is_stamp = |path: &Path| path.parent().is_some_and(|folder| folder.ends_with("stamps"));
        let overlaid = files
            .overlaid_with("data", extensions)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|path| is_stamp(path));
        let shipped =
            files.shipped_with("data", extensions).into_iter().filter(|it| is_stamp(it.name.as_ref()));
        paths.extend(overlaid);
        let is_replaced = |source: &Source| {
            paths.iter().any(|path| path.file_name() == Path::new(&source.name).file_name())
        };
        let sources =
            paths.iter().map(|path| Source::read(path)).chain(shipped.filter(|it| !is_replaced(it)).map(Ok));
        sources.map(|source| NamedStamp::read(&source?)).collect()
    }

    /// Of a pattern with too many cells, only enough are taken to show that.
    fn of_pattern(pattern: &LifePattern) -> Self {
        let cells = pattern.cells().take(Self::MOST_CELLS + 1);
        let cells = cells.map(|at| (Pos::new(at.x as i32, 0, at.y as i32), 0)).collect();
        Self { cells, colors: vec![Rgb::WHITE] }
    }

    /// With only the colours that it uses.
    pub(super) fn of_voxels(Voxels { grid, colors }: &Voxels) -> Self {
        let (mut places, mut used) = ([None; 256], Vec::new());
        let cell = |at: Pos| {
            let color = usize::from(grid.get(at).0.checked_sub(1)?);
            let place = places[color].get_or_insert_with(|| {
                used.push(colors[color]);
                (used.len() - 1) as u8
            });
            Some((at, *place))
        };
        Self { cells: grid.extent().cells().filter_map(cell).collect(), colors: used }
    }

    pub fn is_sound(&self) -> bool {
        let fits = |(cell, color): &(Pos, u8)| {
            cell.min() >= 0 && cell.max() < Self::MOST_SIDE && usize::from(*color) < self.colors.len()
        };
        (1..=Self::MOST_CELLS).contains(&self.cells.len())
            && self.colors.len() <= 256
            && self.cells.iter().all(fits)
    }

    pub fn size(&self) -> Pos {
        self.cells.iter().fold(Pos::zeros(), |size, cell| size.sup(&cell.0.add_scalar(1)))
    }

    /// A quarter, clockwise about the vertical.
    pub fn turn(&mut self) {
        let depth = self.size().z;
        self.cells.iter_mut().for_each(|(cell, _)| *cell = Pos::new(depth - 1 - cell.z, cell.y, cell.x));
    }
}
