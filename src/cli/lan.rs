//! The commands for LAN play.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::Output;
use super::arguments::HostArguments;
use super::matches::{report, window};
use super::options::Play;
use crate::app::Opening;
use crate::content::{Kind, Library, Problems, Settings, Tweak, Watch};
use crate::game::lan::{Advert, Host, MOST_NAME, Party, tidy};
use crate::game::{self, Controls, Revised, Worlds, crash};
use crate::net::{Browser, Destination};
use crate::sim::{Mode, Tick};

/// Where a sandbox's versus is played: it needs a Life board.
const DUEL: &str = "duel";
/// Long enough to hear every host call twice.
const LISTENING: Duration = Duration::from_millis(2200);

pub fn host(library: Library, arguments: &HostArguments, play: &Play, output: Output) -> Result<()> {
    let (library, mut options) = play.options(&library, true, output.json)?;
    let (level, mode) = (game::playable(&library, &arguments.level)?, options.mode);
    options.check(&level)?;
    let everywhere = SocketAddr::from((Ipv4Addr::UNSPECIFIED, options.port));
    let address = arguments.bind.as_ref().map_or(Ok(everywhere), |bind| bind.resolve(options.port))?;

    let level = if level.kind() == Kind::Sandbox && mode == Mode::Versus {
        log::info!("versus needs a Life board, so this hosts `{DUEL}`");
        game::playable(&library, DUEL)?
    } else {
        level
    };
    ensure!(game::modes(level.kind()).contains(&mode), "`--chase` is for mazes");
    let unattended = play.headless || options.controls == Controls::Bot;
    let dedicated = play.headless && options.controls == Controls::Person;
    // What guests build on a dedicated server is kept as a player's own world would be.
    options.keeping.shelf = options.keeping.shelf.or(Worlds::of_user().filter(|_| dedicated));
    let wait_for = arguments.wait_for.map(usize::from).or(unattended.then_some(1));
    let host = options.host(level, mode, address, wait_for, !dedicated)?;
    log::info!("listening on {}", host.reached_at());
    match play.headless {
        true => headless(
            Box::new(host),
            Some((library, options.settings)),
            dedicated && options.ticks.is_none(),
            None,
            output,
        ),
        false => window(library, options, Opening::Party(Box::new(host)), output),
    }
}

pub fn join(library: Library, address: &Destination, watch: bool, play: &Play, output: Output) -> Result<()> {
    let (library, options) = play.options(&library, true, output.json)?;
    let mut guest = options.join(address.resolve(options.port)?, watch)?;
    guest.set_ready(true);
    match play.headless {
        true => headless(Box::new(guest), None, false, options.ticks, output),
        false => window(library, options, Opening::Party(Box::new(guest)), output),
    }
}

/// Ticks in real time until the first match is over, or `for_ever`. Ctrl+C leaves with a goodbye.
/// A host takes in what is saved to its `library`.
fn headless(
    mut party: Box<dyn Party>,
    library: Option<(Library, Settings)>,
    for_ever: bool,
    mut ticks_left: Option<u32>,
    output: Output,
) -> Result<()> {
    crash::stop_on_signals()?;
    let (mut due, mut failure) = (Instant::now(), None);
    let watch = |(library, settings): (Library, Settings)| {
        Some((
            Watch::new(&library.files)
                .inspect_err(|error| log::warn!("saved files will not be noticed: {error}"))
                .ok()?,
            library,
            settings,
        ))
    };
    let mut watched = library.and_then(watch);
    while !crash::must_stop() && ticks_left != Some(0) {
        if let Some(((watch, library, settings), host)) = watched.as_mut().zip(party.as_host()) {
            reload(watch, library, settings, host).unwrap_or_else(|problems| log::warn!("{problems}"));
        }
        failure = party.tick(Instant::now()).inspect_err(|error| log::error!("{error:#}")).err().or(failure);
        let (matches, running) = party.progress();
        ticks_left = ticks_left.map(|left| left - u32::from(running));
        if matches > 0 && !running && !for_ever && party.is_settled() {
            break;
        }
        if let Some(parting) = party.parting() {
            party.finish()?;
            bail!(parting);
        }
        // After a long stall it goes on from now, rather than racing to make up for it.
        due = (due + Duration::from_secs(1) / Tick::PER_SECOND)
            .max(Instant::now() - Duration::from_millis(250));
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    party.finish()?;
    report(party.report(), output)?;
    failure.map_or(Ok(()), Err)
}

fn reload(
    watch: &mut Watch,
    library: &mut Library,
    settings: &Settings,
    host: &mut Host,
) -> Result<(), Problems> {
    watch.follow(host.hosting.level.origin.file.as_deref());
    if watch.poll(Instant::now()) {
        *library = Library::read(library.files.clone())?.personalised(settings);
        match host.revise(game::winnable(library.again(&host.hosting.level, &Tweak::default())?)?) {
            Revised::Unchanged => {}
            Revised::Carried => log::info!("the saved files are in force"),
            Revised::Refused => log::info!("the saved files will be in force from the next match"),
        }
    }
    Ok(())
}

pub fn games(output: Output) -> Result<()> {
    #[derive(Serialize)]
    struct Game<'a> {
        address: SocketAddr,
        #[serde(flatten)]
        about: &'a Advert,
    }
    let (mut browser, began) = (Browser::<Advert>::open()?, Instant::now());
    while began.elapsed() < LISTENING {
        std::thread::sleep(LISTENING / 20);
        browser.poll(Instant::now());
    }
    let games: Vec<Game> = browser.games().map(|(address, about)| Game { address, about }).collect();
    let row = |Game { address, about: Advert { host, level, mode, players, .. } }: &Game| {
        format!(
            "{:<21} {:<16} {} ({mode:?}), {players} in",
            address.to_string(),
            tidy(host, MOST_NAME),
            tidy(level, 40)
        )
    };
    let text = if games.is_empty() {
        "no games found".to_owned()
    } else {
        games.iter().map(row).collect::<Vec<_>>().join("\n")
    };
    output.print(&games, text)
}
