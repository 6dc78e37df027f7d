//! The pictures and voxel models that data and levels name by file.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Component, Path, PathBuf};

use image::{ImageFormat, ImageReader, Limits, RgbaImage, imageops};

use super::files::extension;
use super::{Files, Source, Voxels};

/// The longest side of a PNG file, in pixels.
const MOST_PIXELS: u32 = 4096;

#[derive(Clone, Debug)]
pub enum Asset {
    /// Scaled to [`Asset::PICTURE_SIDE`].
    Picture(RgbaImage),
    Voxels(Voxels),
}

impl Asset {
    pub const PICTURE_SIDE: u32 = 256;

    pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<Self, String> {
        if extension(name) != "png" {
            return Voxels::read(bytes).map(Self::Voxels);
        }
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(MOST_PIXELS), Some(MOST_PIXELS));
        let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
        reader.limits(limits);
        let refusal = |error| format!("not a PNG picture of at most {MOST_PIXELS} pixels a side ({error})");
        let picture = reader.decode().map_err(refusal)?.into_rgba8();
        // Small pictures are pixel art, and stay crisp.
        let small = picture.width() < Self::PICTURE_SIDE;
        let filter = if small { imageops::Nearest } else { imageops::Triangle };
        Ok(Self::Picture(imageops::resize(&picture, Self::PICTURE_SIDE, Self::PICTURE_SIDE, filter)))
    }
}

/// Where a level's assets are looked for.
#[derive(Clone, Copy)]
pub(super) enum Shelf<'a> {
    /// Beside the level, then in the data folders.
    Folders { files: &'a Files, beside: Option<&'a Path> },
    /// Among those that travel with the level.
    Bundled(&'a BTreeMap<String, Vec<u8>>),
}

impl Shelf<'_> {
    /// A level may come from a stranger and its assets go into replays, so none may lie outside these folders.
    pub fn fetch(self, name: &str) -> Result<Vec<u8>, String> {
        const OUTSIDE: &str = "the file must lie in the level's folder or in a data folder";
        const MISSING: &str = "there is no such file beside the level or in a data folder";
        let (files, beside) = match self {
            Self::Bundled(assets) => return assets.get(name).cloned().ok_or(MISSING.to_owned()),
            Self::Folders { files, beside } => (files, beside),
        };
        let name = name.replace('\\', "/");
        if !Path::new(&name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(OUTSIDE.to_owned());
        }
        for folder in beside.map(|folder| folder.join(".")).into_iter().chain(files.overlays("data").rev()) {
            if let (Ok(folder), Ok(path)) =
                (folder.canonicalize(), in_any_case(&folder, &name).canonicalize())
            {
                if !path.starts_with(folder) || !path.is_file() {
                    return Err(OUTSIDE.to_owned());
                }
                return Source::read(&path).map(|source| source.bytes).map_err(|problem| problem.cause);
            }
        }
        files.read("data", &name).map(|source| source.bytes).map_err(|_| MISSING.to_owned())
    }
}

/// A level that was made where letter case does not matter finds its files here too.
fn in_any_case(folder: &Path, name: &str) -> PathBuf {
    name.split('/').fold(folder.to_owned(), |folder, part| {
        let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let alike = || entries.filter(|it| it.to_string_lossy().to_lowercase() == part.to_lowercase()).min();
        folder.join((!folder.join(part).exists()).then(alike).flatten().unwrap_or(part.into()))
    })
}
