//! The options of every command that runs a match, and how they go together with the settings.

use std::num::NonZeroU16;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::app::{MOST_PLAYERS, Options};
use crate::content::{
    Difficulty, Files, Kept, Library, Name, NamedStamp, Quality, Settings, Source, View, unknown,
};
use crate::game::lan::{MOST_NAME, tidy};
use crate::game::{Controls, Ghost, Keeping, Worlds};
use crate::net::DEFAULT_PORT;
use crate::sim::{Mode, Seat};

/// In a smaller window nobody could find the settings again.
const LEAST_PIXELS: u16 = 240;

#[derive(Args)]
#[command(next_help_heading = "Where a match runs")]
pub struct Play {
    /// No window; run flat out
    #[arg(long, global = true)]
    pub headless: bool,
    /// The computer plays
    #[arg(long, global = true)]
    bot: bool,
    /// The bot's commands take this many ticks to arrive, as a person's do (not on a LAN)
    #[arg(long, global = true, value_name = "TICKS", requires = "bot")]
    bot_lag: Option<u8>,
    /// End after N ticks, of which there are 60 a second
    #[arg(long, global = true, value_name = "N")]
    ticks: Option<u32>,
    /// The random seed [default: a new one in a window, otherwise 0]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// At most N of the level's monsters; on a course, of its rivals, hoppers and creepers
    #[arg(long, global = true, value_name = "N")]
    monsters: Option<u32>,
    /// Write a replay
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Race against a replay of the course, in place of the best run
    #[arg(long, global = true, value_name = "FILE")]
    ghost: Option<PathBuf>,
    /// Save a world every so many seconds of game time; with 0, only on request and on leaving
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 60)]
    autosave: u32,
    /// A .vox model or a Life pattern to stamp with; can be repeated
    #[arg(long, global = true, value_name = "FILE")]
    stamp: Vec<PathBuf>,
    /// The player's name
    #[arg(long, global = true)]
    name: Option<String>,
    /// Of a LAN game
    #[arg(long, global = true)]
    password: Option<String>,
    /// Which orb to play
    #[arg(long, global = true, value_name = "NAME")]
    orb: Option<String>,
    /// The first view
    #[arg(long, global = true)]
    camera: Option<View>,
    /// Outlines only
    #[arg(long, global = true)]
    wireframe: bool,
    /// The size of the window or picture [default: as in the settings, or else 1280x720]
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    window: Option<[NonZeroU16; 2]>,
    /// Detail [default: to suit the graphics driver]
    #[arg(long, global = true)]
    quality: Option<Quality>,
    /// Of mazes and courses [default: as in the settings in a window, otherwise normal]
    #[arg(long, global = true)]
    difficulty: Option<Difficulty>,
    /// Of the interface, such as en, de or it [default: as in the settings, or else the system's]
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// Split the screen among N players, in a maze or on a course
    #[arg(long, global = true, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MOST_PLAYERS as i64))]
    players: u8,
    /// Play against each other, as a host or on a split screen
    #[arg(long, global = true)]
    versus: bool,
    /// The same, but in a maze all but one play monsters
    #[arg(long, global = true, conflicts_with = "versus")]
    chase: bool,
    /// No frame limit
    #[arg(long, global = true)]
    uncapped: bool,
}

impl Play {
    /// With the library as they have it. A run that nobody watches is repeatable: it has a fixed seed, and ignores the settings.
    pub fn options(&self, library: &Library, watched: bool, exit_at_end: bool) -> Result<(Library, Options)> {
        let (orbs, languages) = (&library.catalog.orbs, &library.interface.languages);
        for orb in self.orb.iter().map(Name::from) {
            ensure!(orbs.contains_key(&orb), unknown("orb", orb.as_str(), orbs.keys().map(Name::as_str)));
        }
        let codes = || std::iter::once("en").chain(languages.keys().map(Name::as_str));
        for code in self.language.iter().map(Name::from) {
            ensure!(codes().any(|known| known == code.as_str()), unknown("language", code.as_str(), codes()));
        }
        let settings_file = Settings::path().filter(|_| watched);
        let (stored, unreadable_settings) = match settings_file.as_deref() {
            Some(file) if self.headless => (
                Settings::look(file).inspect_err(|it| log::warn!("{}", it.problem())).unwrap_or_default(),
                None,
            ),
            file => file.map(Settings::recover).unwrap_or_default(),
        };
        // What nobody sees plays the same for everyone.
        let own = if self.headless { Settings::default() } else { stored.clone() };
        let spoken = sys_locale::get_locales().filter(|_| watched && !self.headless).find_map(|locale| {
            codes().find(|&code| locale.split(['-', '_']).next() == Some(code)).map(str::to_owned)
        });
        let settings = Settings {
            language: self.language.clone().or(own.language.clone()).or(spoken).or(Some("en".to_owned())),
            difficulty: self.difficulty.unwrap_or(own.difficulty),
            resolution: self
                .window
                .or(own.resolution.filter(|sides| sides.iter().all(|side| side.get() >= LEAST_PIXELS))),
            window: self.window.map_or(own.window, |_| crate::content::WindowMode::Window),
            quality: self.quality.or(own.quality),
            ..own
        };
        let library = library.personalised(&settings);

        let names = self
            .name
            .iter()
            .chain(stored.name.iter().filter(|_| !self.bot))
            .map(|name| tidy(name, MOST_NAME));
        let nameless = library.interface.texts.get(if self.bot { "name_bot" } else { "name_player" });
        let seat = Seat {
            name: names.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| nameless.to_owned()),
            orb: self.orb.clone().or(stored.orb).unwrap_or_else(|| library.catalog.maze.orb.to_string()),
            color: stored.color.map(|color| color.0),
        };
        let stamp = |path: &PathBuf| NamedStamp::read(&Source::read(path)?);
        let options = Options {
            keeping: Keeping {
                seconds: self.autosave,
                shelf: Worlds::of_user().filter(|_| !self.headless && !self.bot),
            },
            stamps: self.stamp.iter().map(stamp).collect::<Result<_, _>>()?,
            controls: if self.bot { Controls::Bot } else { Controls::Person },
            bot_lag: self.bot_lag.unwrap_or(0),
            ticks: self.ticks,
            seed: self.seed.or((!watched).then_some(0)),
            monsters: self.monsters,
            record: self.record.clone(),
            ghost: self.ghost.as_deref().map(Ghost::open).transpose()?.map(Into::into),
            camera: self.camera,
            wireframe: self.wireframe,
            uncapped: self.uncapped,
            players: self.players.into(),
            mode: match (self.versus, self.chase) {
                (true, _) => Mode::Versus,
                (_, true) => Mode::Chase,
                _ => Mode::Coop,
            },
            port: stored.port.map_or(DEFAULT_PORT, Into::into),
            password: self.password.clone().unwrap_or_default(),
            home: Files::own_folder().filter(|_| watched),
            unreadable_settings,
            seat,
            settings,
            settings_file,
            exit_at_end,
            ..Options::new(&library)
        };
        Ok((library, options))
    }
}

fn size(text: &str) -> Result<[NonZeroU16; 2], String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=Options::MOST_PIXELS).contains(&u32::from(NonZeroU16::get(*side))))
    };
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("write it like 1280x720, with each side from 1 to {}", Options::MOST_PIXELS))
}
