//! The command line: arguments in, one call each, exit code out.

mod arguments;
mod inspect;
mod lan;
mod matches;
mod options;
mod progress;
mod restore;
mod worlds;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use serde::Serialize;

use self::arguments::{Arguments, Command, DataCommand};
use crate::content::{Files, Library, plain, reference, replace_file, schema};

pub fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return ExitCode::from(u8::from(error.print().is_err() || error.use_stderr())),
    };
    let serving = matches!(arguments.command, Some(Command::Host(_))) && arguments.play.headless;
    let level =
        arguments.log_level.unwrap_or(if serving { log::LevelFilter::Info } else { log::LevelFilter::Warn });
    env_logger::Builder::new().filter_module("orbarium", level).format_target(false).init();
    crate::game::crash::report_panics(Files::own_folder());
    let is_quiet = match arguments.command {
        None | Some(Command::Host(_) | Command::Join { .. } | Command::Edit { .. } | Command::Games) => false,
        Some(Command::Play { .. } | Command::Replay { verify: false, .. }) => arguments.play.headless,
        Some(_) => true,
    };
    if is_quiet {
        progress::begin();
    }
    let result = run(arguments);
    progress::end();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            for line in format!("{error:#}").lines() {
                // Whoever was reading may have gone.
                _ = writeln!(std::io::stderr(), "{}", plain(line));
            }
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { command, data, base, json, play, .. }: Arguments) -> Result<()> {
    let (library, output) = (|| Library::read(Files::of_user(base.clone(), data.clone())?), Output { json });
    match command {
        None => matches::menu(Files::of_user(base, data)?, &play, output),
        Some(Command::Play { level }) => matches::play(library()?, &level, &play, output),
        Some(Command::Replay { file, verify }) => matches::replay(library()?, &file, verify, &play, output),
        Some(Command::Shot { level, output: file, hud }) => {
            matches::shot(&library()?, &level, &file, hud, &play, output)
        }
        Some(Command::Check { files }) => inspect::check(library(), &files, output),
        Some(Command::Host(arguments)) => lan::host(library()?, &arguments, &play, output),
        Some(Command::Join { address, watch }) => lan::join(library()?, &address, watch, &play, output),
        Some(Command::Games) => lan::games(output),
        Some(Command::New(arguments)) => worlds::new(&library()?, arguments, play.seed, output),
        Some(Command::Convert { input, output: file }) => worlds::convert(&library()?, &input, &file, output),
        Some(Command::Life { pattern, generations, output: file }) => {
            worlds::life(library, &pattern, generations, file.as_deref(), output)
        }
        Some(Command::Data(DataCommand::Export { folder })) => inspect::export(&folder, output),
        Some(Command::Data(DataCommand::Sounds { folder })) => {
            let files = crate::audio::export(&library()?, &folder)?;
            output.print(&files, format!("wrote {} sounds to {}", files.len(), folder.display()))
        }
        Some(Command::Data(DataCommand::Schema)) => {
            Output { json: false }.print(&(), schema::published().trim_end())
        }
        Some(Command::Data(DataCommand::Reference)) => output.print(&reference(), reference().trim_end()),
        Some(Command::Edit { level }) => matches::edit(library()?, level, &play, output),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "orbarium", &mut script);
            Output { json: false }.print(&(), String::from_utf8(script)?.trim_end())
        }
        Some(Command::Manual { folder }) => {
            write_manual(&folder)?;
            output.print(&folder, format!("wrote the manual pages to {}", folder.display()))
        }
        Some(Command::Restore(arguments)) => restore::restore(Files::of_user(base, data)?, arguments, output),
        Some(Command::List) => inspect::list(&library()?, output),
    }
}

fn write_manual(folder: &Path) -> Result<()> {
    let pages = tempfile::tempdir()?;
    clap_mangen::generate_to(Arguments::command().disable_help_subcommand(true), &pages)?;
    for page in pages.path().read_dir()? {
        let page = page?;
        let file = folder.join(page.file_name());
        replace_file(&file, &std::fs::read(page.path())?)
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// Standard output: one JSON value, or text for people.
#[derive(Clone, Copy)]
struct Output {
    json: bool,
}

impl Output {
    fn print(self, value: &impl Serialize, text: impl std::fmt::Display) -> Result<()> {
        progress::end();
        let text = if self.json { serde_json::to_string(value)? } else { text.to_string() };
        match writeln!(std::io::stdout(), "{text}") {
            // Whoever was reading has all that they wanted.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }
}
