//! Saving, opening, and going elsewhere without losing work.

use std::path::Path;

use super::dialogs::{Dialog, Then};
use super::{Studio, Wish};
use crate::content::{Library, Problems, Sketch};
use crate::editor::{Folio, SaveError, Survey};

impl Studio {
    /// Some files have been saved. The level's own is read again only if that loses nothing.
    pub fn reload(&mut self, library: &Library) -> Result<(), Problems> {
        self.plan_colors = self.plan_colors.filter(|_| self.has_new_colors);
        self.folio.check_file();
        match self.folio.file().filter(|_| self.folio.is_overtaken()) {
            Some(file) if self.folio.is_saved(&self.editor) => {
                let (folio, sketch) = Folio::open(library, file)?;
                if sketch.kind == self.editor.sketch().kind && self.editor.succeed(sketch.clone()).is_ok() {
                    self.folio = folio;
                    self.folio.agree_with(&self.editor);
                } else {
                    self.replace(folio, sketch, Survey::default());
                }
                self.tell("editor_reread", false);
                return Ok(());
            }
            Some(_) => self.tell("editor_overtaken", true),
            None => {}
        }
        let is_same = self.editor.sketch().is_current(library, self.file())?;
        if is_same { Ok(()) } else { self.editor.refresh(library, self.file()) }
    }

    /// Opens a maze or a course, and asks first if there is unsaved work. Says whether that has dealt with the file.
    pub fn take_dropped(&mut self, file: &Path, library: &Library) -> bool {
        match Folio::open(library, file) {
            _ if !self.folio.is_saved(&self.editor) => self.dialog = Some(Dialog::Unsaved(Then::Open)),
            Ok((folio, sketch)) => self.replace(folio, sketch, Survey::default()),
            Err(_) => return false,
        }
        true
    }

    /// What was copied can still be pasted.
    pub(super) fn replace(&mut self, folio: Folio, sketch: Sketch, survey: Survey) {
        self.survey.discard();
        let clip = self.hand.clip.take();
        *self = Self { survey, ..Self::new(folio, sketch, self.quality) };
        self.hand.clip = clip;
    }

    /// Asks first, if there is unsaved work.
    pub(super) fn leave_for(&mut self, then: Then, library: &Library) {
        match self.folio.is_saved(&self.editor) {
            true => self.go_on(then, library),
            false => self.dialog = Some(Dialog::Unsaved(then)),
        }
    }

    /// Work that is given up for another level goes only once that is open.
    pub(super) fn go_on(&mut self, then: Then, library: &Library) {
        self.dialog = match then {
            Then::New => Some(Dialog::new(None, library.interface.texts.get("editor_untitled"))),
            Then::Open => Some(Dialog::open(library)),
            _ => None,
        };
        self.wish = match then {
            Then::Menu => Some(Wish::Menu),
            Then::Quit => Some(Wish::Quit),
            Then::Worlds => Some(Wish::Worlds),
            _ => return,
        };
        self.survey.discard();
    }

    pub(super) fn save(&mut self, then: Then, library: &Library) {
        match self.folio.file().map(Path::to_owned) {
            Some(file) => self.save_to(&file, false, then, library),
            None => self.ask_name(then),
        }
    }

    pub(super) fn ask_name(&mut self, then: Then) {
        let title = self.editor.sketch().head.get("title").and_then(|title| title.as_str());
        let words = title
            .unwrap_or(&self.folio.name)
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let typed = words.collect::<Vec<_>>().join("-").to_lowercase();
        self.dialog = Some(Dialog::SaveAs { typed, then, failure: None });
    }

    pub(super) fn save_to(&mut self, file: &Path, replace: bool, then: Then, library: &Library) {
        match self.folio.save(&mut self.editor, library, file, replace) {
            Ok(()) => {
                self.tell(library.interface.texts.fill("world_saved", &[&file.display()]), false);
                self.go_on(then, library);
            }
            Err(SaveError::Occupied) => self.dialog = Some(Dialog::Replace(file.to_owned(), then)),
            Err(SaveError::Failed(problems)) => {
                self.dialog = Some(Dialog::SaveAs {
                    typed: file.display().to_string(),
                    then,
                    failure: Some(problems.causes()),
                })
            }
        }
    }
}
