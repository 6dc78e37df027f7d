//! Every sound by its name, made when it is first needed.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::task::Poll;

use kira::sound::static_sound::StaticSoundData;

use super::{RATE, decode, synthesise};
use crate::content::{Library, Name, Problem, Problems, Sound, Source, fallbacks};

/// A longer sound, in seconds, is worked out on another thread.
const SHORT: f32 = 1.5;
/// And one longer than this is not kept while it is silent.
const BULKY: f32 = 10.0;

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
    /// With what is wrong with the user's files. Only their beginnings are decoded here, and a useless one replaces nothing.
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
            Self::File(source) => decode::decode(&source.bytes)
                .inspect_err(|cause| log::warn!("{}", Problem::new(&source.name, None, cause)))
                .ok(),
        }
    }
}

fn sound_file(path: &Path) -> Result<Source, Problem> {
    let source = Source::read(path)?;
    decode::check(&source.bytes).map_err(|cause| Problem::new(&source.name, None, cause))?;
    Ok(source)
}
