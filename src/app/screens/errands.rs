//! What a builder asks of the screen that it is on.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Shared;
use crate::app::building::Builder;
use crate::app::steering::Steering;
use crate::content::{Kind, NamedStamp, Stamp};
use crate::editor::Tinker;
use crate::game::{self, Match, Worlds};

pub fn steering(game: &dyn Match, shared: &mut Shared) -> Steering {
    match game.level().kind() {
        Kind::Maze => Steering::Maze(Default::default()),
        Kind::Marble => Steering::Marble(Default::default()),
        kind => Steering::Sandbox(Builder::new(game.world(), stamps(kind, shared)).into()),
    }
}

/// After the files have been read again.
pub fn restock(steering: &mut Steering, game: &dyn Match, shared: &mut Shared) {
    steering.builder().into_iter().for_each(|builder| builder.restock(stamps(game.level().kind(), shared)));
}

/// Those of the command line, and then the user's and the shipped ones.
fn stamps(kind: Kind, shared: &mut Shared) -> Vec<NamedStamp> {
    let (named, found) =
        (shared.options.stamps.clone(), Stamp::all(&shared.library.files, kind == Kind::Life));
    named
        .into_iter()
        .chain(found.into_iter().filter_map(|stamp| shared.mention(stamp.map_err(Into::into))))
        .collect()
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
    let file =
        shared.folder("worlds").map(|it| Worlds::at(it).export_file(&saved.level.heading.title, extension));
    let Some(file) = shared.mention(file.context("there is no folder to export to")) else { return };
    let Some(lost) = shared.mention(game::export(saved, &file)) else { return };
    let mut notice = shared.texts.fill("world_exported", &[&file.display()]);
    if !lost.is_empty() {
        notice = format!("{notice}\n{}", shared.texts.fill("world_left_out", &[&lost.join("; ")]));
    }
    shared.notice = Some(notice);
}

/// A world that is kept is saved first, as it may wait for a long time.
pub fn outing(
    outing: game::Outing,
    live: &mut dyn game::Live,
    shared: &mut Shared,
) -> Option<crate::content::Level> {
    let has_file = matches!(live.level(), crate::content::Level::Sandbox(world) if world.file.is_some());
    if has_file || live.report().players.iter().any(|player| player.score > 0) {
        shared.mention(live.save());
    }
    let game = &format!("game_{}", outing.kind.word());
    let title = format!("{}: {}", shared.texts.phrase(&live.level().heading.title), shared.texts.get(game));
    shared.mention(outing.level(crate::sandbox::saved(live.world()), &title))
}

pub fn keep_level(level: &crate::content::Level, shared: &mut Shared) {
    let files = &shared.library.files;
    let kept = files.top("levels").map(|folder| game::keep_level(level, &folder, files)).transpose();
    tell("world_saved", kept, shared);
}

/// What leaving would lose is told once, and given up if the player asks again. `warning` is what was last told.
pub fn may_leave(
    saved: Result<()>,
    tinker: &Tinker,
    warning: &mut Option<String>,
    shared: &mut Shared,
) -> bool {
    let loss = match saved {
        Err(error) if error.is::<game::Diverted>() => {
            shared.notice = Some(error.to_string());
            return false;
        }
        Err(error) => format!("{error:#}"),
        Ok(()) if tinker.has_unkept_rules() => shared.texts.get("rules_unkept").to_owned(),
        Ok(()) => return true,
    };
    let is_known = warning.as_ref() == Some(&loss);
    if !is_known {
        shared.notice = Some(shared.texts.fill("world_unsaved", &[warning.insert(loss)]));
    }
    is_known
}
