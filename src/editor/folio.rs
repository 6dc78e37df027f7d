//! An edited level's file, and whether the two still agree.

use std::path::{Path, PathBuf};

use super::Editor;
use crate::content::{
    Library, Problem, Problems, RestorePoint, SaveKind, Sketch, extension, save_file, take_turn,
};

#[derive(Clone)]
pub struct Folio {
    /// Without its extension.
    pub name: String,
    /// A new level, a shipped one and an import have none until they are saved.
    file: Option<PathBuf>,
    /// What the file held when it was last read or written here.
    known: Option<Vec<u8>>,
    /// The editor's state that is safe.
    saved: Option<u64>,
    /// Of the next save to its file.
    next_save: SaveKind,
}

#[derive(Debug)]
pub enum SaveError {
    /// The file holds something that was not written or read here.
    Occupied,
    Failed(Problems),
}

impl Folio {
    /// For a level that is in no file.
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), file: None, known: None, saved: Some(0), next_save: SaveKind::First }
    }

    /// For a new level that is to go to a file.
    pub fn for_file(file: &Path) -> Self {
        Self {
            file: std::path::absolute(file).ok(),
            ..Self::new(&file.file_stem().unwrap_or_default().to_string_lossy())
        }
    }

    /// For unsaved work on a file.
    pub fn unsaved(name: &str, file: Option<PathBuf>) -> Self {
        Self { file, saved: None, ..Self::new(name) }
    }

    /// By a level's name, or else by the path of its file.
    pub fn open(library: &Library, wanted: &Path) -> Result<(Self, Sketch), Problems> {
        let (source, file) = library.source(wanted)?;
        let own = file
            .clone()
            .filter(|file| extension(file) != "lay")
            .and_then(|file| std::path::absolute(file).ok());
        let folio = Self {
            known: own.as_ref().map(|_| source.bytes.clone()),
            file: own,
            ..Self::new(&source.stem())
        };
        Ok((folio, Sketch::open(library, source, file)?))
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// What messages call it.
    pub fn file_name(&self) -> String {
        format!("{}.yaml", self.name)
    }

    pub fn is_saved(&self, editor: &Editor) -> bool {
        self.saved.is_some() && self.saved == editor.state()
    }

    /// Whether another program has saved to its file.
    pub fn is_overtaken(&self) -> bool {
        self.file
            .as_ref()
            .and_then(|file| std::fs::read(file).ok())
            .is_some_and(|there| Some(there) != self.known)
    }

    /// If its file has been deleted or moved, the level is in no file any more.
    pub fn check_file(&mut self) {
        if self.known.is_some() && self.file.as_ref().is_some_and(|file| !file.exists()) {
            (self.known, self.saved) = (None, None);
        }
    }

    /// The editor has taken over what the file holds.
    pub fn agree_with(&mut self, editor: &Editor) {
        self.saved = editor.state();
    }

    /// A bare name is for the uppermost `levels` folder.
    pub fn path_for(library: &Library, typed: &str) -> PathBuf {
        let typed = typed.trim();
        let name = if ["yaml", "yml"].contains(&&*extension(typed)) {
            typed.to_owned()
        } else {
            format!("{typed}.yaml")
        };
        let is_bare = Path::new(&name).components().count() == 1;
        let path = library.files.top("levels").filter(|_| is_bare).unwrap_or_default().join(name);
        std::path::absolute(&path).unwrap_or(path)
    }

    /// Unless it is told to `replace` it, it leaves a file that it does not know. Pictures and models go along.
    pub fn save(
        &mut self,
        editor: &mut Editor,
        library: &Library,
        file: &Path,
        replace: bool,
    ) -> Result<(), SaveError> {
        let (is_own, failed) = (self.file() == Some(file), |cause: String| {
            SaveError::Failed(Problem::new(file.display(), None, cause).into())
        });
        let _turn = take_turn();
        let has_content = file.metadata().is_ok_and(|it| it.len() > 0);
        if !replace && has_content && (!is_own || self.is_overtaken()) {
            return Err(SaveError::Occupied);
        }
        editor.commit();
        let (sketch, source) = (editor.sketch(), editor.sketch().source(&file.to_string_lossy()));
        let again = Sketch::open(library, source.clone(), sketch.base.origin.file.clone())
            .map_err(SaveError::Failed)?;
        if !again.is_like(sketch) {
            return Err(failed(
                "the file is written in a way that the editor cannot keep; take out its anchors".into(),
            ));
        }
        if !is_own {
            again.base.bring_files(&library.files, file).map_err(|error| failed(error.to_string()))?;
        }
        let kind = if is_own && !self.is_overtaken() { self.next_save } else { SaveKind::First };
        let has_changed = !is_own || self.known.as_ref() != Some(&source.bytes);
        save_file(file, &source.bytes, kind).map_err(|error| failed(error.to_string()))?;
        RestorePoint::keep_present(file);
        *self = Self {
            name: source.stem(),
            file: Some(file.to_owned()),
            known: Some(source.bytes),
            saved: editor.state(),
            next_save: kind.followed_by(has_changed),
        };
        Ok(())
    }
}
