//! Follows an editor on another thread: checks the level as `check` would, and keeps a copy of unsaved work.

use std::sync::Arc;
use std::thread::JoinHandle;

use super::{Editor, Folio, Rescue};
use crate::content::{Library, Problem, Problems, Sketch};
use crate::game;

#[derive(Default)]
pub struct Survey {
    /// As of the last check.
    pub problems: Problems,
    rescue: Option<Rescue>,
    running: Option<JoinHandle<(Problems, Option<Rescue>)>>,
    /// The editor's count of edits at the last check, and whether they were saved.
    begun: Option<(u64, bool)>,
    has_looked: bool,
    is_discarded: bool,
}

impl Survey {
    /// Goes on with the copy that some work has been recovered from.
    pub fn with(rescue: Option<Rescue>) -> Self {
        Self { rescue, ..Self::default() }
    }

    /// Call this once a frame.
    pub fn follow(&mut self, editor: &Editor, folio: &Folio, library: &Arc<Library>) {
        if self.is_discarded || self.running.as_ref().is_some_and(|running| !running.is_finished()) {
            return;
        }
        self.wait();
        let now @ (_, is_saved) = (editor.edits(), folio.is_saved(editor));
        if self.begun.replace(now) == Some(now) {
            return;
        }
        let (sketch, folio, library, mut rescue) =
            (editor.sketch().clone(), folio.clone(), library.clone(), self.rescue.take());
        self.running = Some(std::thread::spawn(move || {
            let source = sketch.source(&folio.file_name());
            let level = library.level_from(source.clone(), sketch.base.origin.file.as_deref());
            // A copy that could not be opened again never replaces one that can.
            let opens = is_saved
                || level.is_ok()
                || Sketch::open(&library, source.clone(), sketch.base.origin.file.clone()).is_ok();
            let kept =
                if opens { keep(&mut rescue, &folio, (!is_saved).then_some(&source.bytes)) } else { Ok(()) };
            let mut problems = level.map_or_else(|problems| problems, |level| game::problems(&level));
            problems.0.extend(kept.err().map(|error| {
                Problem::new("", None, format!("no copy can be kept against a crash: {error}"))
            }));
            (problems, rescue)
        }));
    }

    /// Whether a first check has come to an end.
    pub fn has_looked(&self) -> bool {
        self.has_looked
    }

    /// Returns once the problems and the copy are those of the level as it is.
    pub fn settle(&mut self, editor: &Editor, folio: &Folio, library: &Arc<Library>) {
        self.wait();
        self.follow(editor, folio, library);
        self.wait();
    }

    /// The work has been saved, or given up.
    pub fn discard(&mut self) {
        self.wait();
        self.is_discarded = true;
        self.rescue.take().into_iter().for_each(Rescue::discard);
    }

    fn wait(&mut self) {
        if let Some(Ok(result)) = self.running.take().map(JoinHandle::join) {
            ((self.problems, self.rescue), self.has_looked) = (result, true);
        }
    }
}

fn keep(rescue: &mut Option<Rescue>, folio: &Folio, unsaved: Option<&Vec<u8>>) -> std::io::Result<()> {
    let (Some(bytes), Some(folder)) = (unsaved, Rescue::folder()) else {
        rescue.take().into_iter().for_each(Rescue::discard);
        return Ok(());
    };
    match rescue {
        Some(rescue) => rescue.keep(folio, bytes),
        None => rescue.insert(Rescue::new(&folder)?).keep(folio, bytes),
    }
}
