//! Every sound by its name, made when it is first needed.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use anyhow::{Context, Result};
use kira::sound::static_sound::StaticSoundData;
use kira::sound::streaming::StreamingSoundData;
use rayon::prelude::*;

use super::{RATE, synthesise};
use crate::content::{Library, Name, Problem, Problems, Sound, Source, fallbacks, replace_file};

/// A longer sound, in seconds, is worked out on another thread.
const SHORT: f32 = 1.5;
/// And one longer than this is not kept while it is silent.
const BULKY: f32 = 10.0;
const MOST_FRAMES: usize = 5 * 60 * 48_000;

#[derive(Clone, PartialEq)]
enum Recipe {
    Voices(Sound),
    File(Source),
}

struct Entry {
    recipe: Arc<Recipe>,
    made: Option<Arc<OnceLock<Option<StaticSoundData>>>>,
}

#[derive(Default)]
pub struct Bank(BTreeMap<Name, Entry>);

impl Bank {
    /// With what is wrong with the user's files. Only their headers are looked at here, and a useless one replaces nothing.
    pub fn new(library: &Library) -> (Self, Problems) {
        let mut problems = Problems::default();
        let voices =
            library.interface.sounds.iter().map(|(name, it)| (name.clone(), Recipe::Voices(it.clone())));
        let paths = library.files.sounds().map_err(|problem| problems.0.push(problem)).unwrap_or_default();
        let files =
            paths.iter().filter_map(|path| sound_file(path).map_err(|problem| problems.0.push(problem)).ok());
        let recipes = voices.chain(files.map(|source| (source.stem().into(), Recipe::File(source))));
        (
            Self(
                recipes
                    .map(|(name, recipe)| (name, Entry { recipe: Arc::new(recipe), made: None }))
                    .collect(),
            ),
            problems,
        )
    }

    /// Takes another's recipes, and keeps what it has made of those that are the same.
    pub fn restock(&mut self, mut fresh: Self) {
        for (name, old) in std::mem::take(&mut self.0) {
            fresh
                .0
                .get_mut(&name)
                .filter(|new| new.recipe == old.recipe)
                .into_iter()
                .for_each(|new| new.made.clone_from(&old.made));
        }
        *self = fresh;
    }

    /// Nothing, if there is no such sound. A long one is pending while it is being made.
    pub fn get(&mut self, wanted: &str) -> Option<Poll<StaticSoundData>> {
        let name = fallbacks(wanted).find(|name| self.0.contains_key(name))?;
        let Entry { recipe, made } = self.0.get_mut(&name)?;
        let made = made.get_or_insert_with(|| {
            let (place, recipe) = (Arc::new(OnceLock::new()), recipe.clone());
            let (is_quick, theirs) = (recipe.is_shorter_than(SHORT), place.clone());
            let make = move || _ = theirs.set(recipe.make());
            if is_quick {
                make()
            } else {
                _ = std::thread::spawn(make)
            }
            place
        });
        made.get().map_or(Some(Poll::Pending), |data| data.clone().map(Poll::Ready))
    }

    /// Lets go of a bulky sound that has stopped.
    pub(super) fn release(&mut self, name: &str) {
        let entry = self.0.get_mut(&name.into()).filter(|entry| !entry.recipe.is_shorter_than(BULKY));
        entry.into_iter().for_each(|entry| entry.made = None);
    }
}

impl Recipe {
    /// A file's length is judged by its size, as if it were not compressed.
    fn is_shorter_than(&self, seconds: f32) -> bool {
        match self {
            Self::Voices(sound) => sound.seconds() < seconds,
            Self::File(source) => (source.bytes.len() as f32) < seconds * RATE as f32 * 4.0,
        }
    }

    fn make(&self) -> Option<StaticSoundData> {
        match self {
            Self::Voices(sound) => Some(StaticSoundData {
                sample_rate: RATE,
                frames: synthesise(sound),
                settings: Default::default(),
                slice: None,
            }),
            Self::File(source) => StaticSoundData::from_cursor(Cursor::new(source.bytes.clone()))
                .inspect_err(|error| log::warn!("{}", Problem::new(&source.name, None, error)))
                .ok()
                .filter(|data| !data.frames.is_empty()),
        }
    }
}

fn sound_file(path: &Path) -> Result<Source, Problem> {
    let (source, refusal) = (Source::read(path)?, |cause: String| Problem::new(path.display(), None, cause));
    let stream = StreamingSoundData::from_cursor(Cursor::new(source.bytes.clone()))
        .map_err(|error| refusal(format!("this is no sound that can be played ({error})")))?;
    if stream.num_frames() > MOST_FRAMES {
        return Err(refusal(format!(
            "a sound has at most {MOST_FRAMES} samples a channel, which is five minutes at 48 kHz"
        )));
    }
    Ok(source)
}

/// Writes each sound of the data as a WAV file, unless there is a file of that name. Returns those that it wrote.
pub fn export(library: &Library, folder: &Path) -> Result<Vec<PathBuf>> {
    let write = |(file, sound): (PathBuf, &Sound)| {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 2, sample_rate: RATE, bits_per_sample: 16, sample_format };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        let frames = synthesise(sound);
        let mut samples = frames.iter().flat_map(|frame| [frame.left, frame.right]);
        samples.try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize()?;
        replace_file(&file, bytes.get_ref()).with_context(|| format!("cannot write {}", file.display()))?;
        Ok(file)
    };
    let file = |name: &Name| folder.join(name.as_str().replace(['/', '\\', ':'], "_") + ".wav");
    let sounds = library.interface.sounds.iter().map(|(name, sound)| (file(name), sound));
    sounds.filter(|(file, _)| !file.exists()).collect::<Vec<_>>().into_par_iter().map(write).collect()
}
