//! The commands that run a match.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Output;
use super::options::Play;
use crate::app::{self, Desk, Opening, Options};
use crate::content::{Files, Kind, Library, extension, replace_file};
use crate::editor::Folio;
use crate::game::{self, Report, Verification, crash};

/// Whoever starts it from a desktop sees no terminal, so it opens even if the user's data cannot be read.
pub fn menu(files: Files, play: &Play, output: Output) -> Result<()> {
    ensure!(
        !play.headless,
        "the menu needs a window; name a level, as in `orbarium play hedgerow --headless --bot`"
    );
    let read = Library::read(files.clone());
    let unreadable_data = read.as_ref().err().cloned();
    let (library, options) =
        play.options(&read.or_else(|_| Library::without_own_data(files))?, true, output.json)?;
    window(library, Options { unreadable_data, ..options }, Opening::Intro, output)
}

pub fn play(library: Library, level: &Path, play: &Play, output: Output) -> Result<()> {
    let (library, options) = play.options(&library, !play.headless, play.headless || output.json)?;
    let level = game::playable(&library, level)?;
    options.check(&level)?;
    ensure!(
        options.players == 1 || matches!(level.kind(), Kind::Maze | Kind::Marble),
        "`--players` is for mazes and courses"
    );
    ensure!(
        options.players == 1 || game::modes(level.kind()).contains(&options.mode),
        "`--chase` is for mazes"
    );
    if !play.headless {
        return window(library, options, Opening::Play(level), output);
    }
    let mut live = options.start(level)?;
    live.keep(&options.keeping);
    crash::stop_on_signals()?;
    live.run(options.ticks)?;
    report(live.report(), output)
}

/// A world is edited by playing it.
pub fn edit(library: Library, level: Option<PathBuf>, play: &Play, output: Output) -> Result<()> {
    ensure!(!play.headless, "the editor needs a window");
    let (library, options) = play.options(&library, true, output.json)?;
    let is_new = |path: &PathBuf| ["yaml", "yml"].contains(&&*extension(path)) && !path.exists();
    let opening = match level {
        Some(wanted) if !is_new(&wanted) => match Folio::open(&library, &wanted) {
            Ok((folio, sketch)) => Opening::Edit(Desk::Open(folio, sketch.into(), Vec::new())),
            Err(_) => Opening::Play(library.level(wanted)?),
        },
        file => Opening::Edit(Desk::New(file)),
    };
    window(library, options, opening, output)
}

pub fn replay(library: Library, file: &Path, verify: bool, play: &Play, output: Output) -> Result<()> {
    let (library, options) = play.options(&library, !verify && !play.headless, output.json)?;
    ensure!(options.record.is_none(), "`--record` does not go with `replay`");
    let mut playback = if file.is_file() || !library.has_level(&file.to_string_lossy()) {
        game::open_replay(file)?
    } else {
        options.demo(&library, file)?
    };
    options.check(&playback.level())?;
    if verify {
        let verified = playback.verify().with_context(|| file.display().to_string())?;
        if playback.verification() == Verification::Keyframes {
            let (checked, end) = (playback.last_keyframe().0, playback.end().0);
            log::warn!(
                "checked against its keyframes, up to tick {checked} of {end}: a guest or another build has recorded it"
            );
        }
        report(verified, output)
    } else if play.headless {
        playback.play_to(options.ticks);
        report(playback.report(), output)
    } else {
        window(library, options, Opening::Watch(playback), output)
    }
}

pub fn shot(
    library: &Library,
    level: &Path,
    file: &Path,
    hud: bool,
    play: &Play,
    output: Output,
) -> Result<()> {
    let is_png = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "{}: the picture's name must end in .png", file.display());
    let (library, options) = play.options(library, false, true)?;
    let level = library.level(level)?;
    options.check(&level)?;
    let mut live = options.start(level)?;
    let picture = app::shot(&library, &mut *live, &options, hud)?;
    live.finish()?;
    let mut bytes = Vec::new();
    picture.write_to(&mut std::io::Cursor::new(&mut bytes), image::ImageFormat::Png)?;
    replace_file(file, &bytes).with_context(|| format!("cannot write {}", file.display()))?;
    output.print(&live.report(), format!("wrote {}", file.display()))
}

pub fn window(library: Library, options: Options, opening: Opening, output: Output) -> Result<()> {
    crash::stop_on_signals()?;
    report(app::run(library, options, opening)?, output)
}

/// With no match to tell of, the JSON is null.
pub fn report(report: impl Into<Option<Report>>, output: Output) -> Result<()> {
    match report.into() {
        Some(report) => output.print(&report, &report),
        None if output.json => output.print(&(), ""),
        None => Ok(()),
    }
}
