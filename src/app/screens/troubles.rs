//! The saved files that could not be taken in. They show until they are mended.

use std::collections::BTreeMap;

use crate::content::{Problems, Texts};

const MOST_SHOWN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Data,
    Level,
    Font,
    Shaders,
    Sounds,
}

#[derive(Default)]
pub struct Troubles(BTreeMap<Trouble, Problems>);

impl Troubles {
    /// Replaces what was known of one sort of file.
    pub fn note<T>(&mut self, sort: Trouble, result: Result<T, impl Into<Problems>>) -> Option<T> {
        self.0.remove(&sort);
        let problems = |problems: Problems| {
            log::warn!("{problems}");
            self.0.insert(sort, problems);
        };
        result.map_err(Into::into).map_err(problems).ok()
    }

    pub fn forget(&mut self, sort: Trouble) {
        self.0.remove(&sort);
    }

    pub fn has(&self, sort: Trouble) -> bool {
        self.0.contains_key(&sort)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn lines(&self, texts: &Texts) -> Vec<String> {
        let all = || self.0.values().flat_map(|problems| &problems.0);
        let more = all().count().checked_sub(MOST_SHOWN).filter(|&more| more > 0);
        let shown = all().take(MOST_SHOWN).map(ToString::to_string);
        shown.chain(more.map(|more| texts.fill("reload_more", &[&more]))).collect()
    }
}
