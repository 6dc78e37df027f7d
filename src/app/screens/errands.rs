//! What a builder asks of the screen that it is on.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Shared;
use crate::app::building::Builder;
use crate::app::steering::Steering;
use crate::content::{Kind, Stamp};
use crate::game::{self, Match, Worlds};

/// A builder gets the stamps of the command line, and then the user's and the shipped ones.
pub fn steering(game: &dyn Match, shared: &mut Shared) -> Steering {
    match game.level().kind() {
        Kind::Maze => Steering::Maze(Default::default()),
        Kind::Marble => Steering::Marble(Default::default()),
        kind => {
            let (named, found) =
                (shared.options.stamps.clone(), Stamp::all(&shared.library.files, kind == Kind::Life));
            let found = found.into_iter().filter_map(|stamp| shared.mention(stamp.map_err(Into::into)));
            Steering::Sandbox(Builder::new(game.world(), named.into_iter().chain(found).collect()).into())
        }
    }
}

pub fn tell_saved(saved: Result<Option<PathBuf>>, shared: &mut Shared) {
    tell("world_saved", saved, shared);
}

fn tell(text: &str, saved: Result<Option<PathBuf>>, shared: &mut Shared) {
    if let Some(file) =
        shared.mention(saved.and_then(|file| file.context("this world has no file to be saved to")))
    {
        shared.notice = Some(shared.texts.fill(text, &[&file.display()]));
    }
}

/// A board of one layer as a pattern, and anything else as a voxel model.
pub fn export(game: &dyn Match, shared: &mut Shared) {
    let saved = crate::sandbox::saved(game.world());
    let extension = if saved.level.is_life && saved.level.size.y == 1 { "rle" } else { "vox" };
    let file = Worlds::of_user().map(|worlds| worlds.export_file(&saved.level.heading.title, extension));
    tell("world_exported", file.map(|file| game::export(saved, &file).map(|()| file)).transpose(), shared);
}
