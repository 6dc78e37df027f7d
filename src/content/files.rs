//! Where files come from: the folders built into the program, and a user's folder laid over them.

use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Problem, RestorePoint, replace_file};

static SHIPPED: [(&str, Dir); 3] = [
    ("data", include_dir!("$CARGO_MANIFEST_DIR/data")),
    ("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")),
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
];

pub(super) const FOLDERS: [&str; 3] = ["data", "levels", "shaders"];
/// The folder in `data` for what the game itself writes there.
pub(super) const KEPT: &str = "kept";

/// A file's content, with the name that messages call it by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source {
    /// The largest data, level, picture or model file.
    pub const MOST_BYTES: u64 = 16 << 20;
    /// Enough for any board that can be exported, and for a piece of music.
    pub const MOST_BULKY_BYTES: u64 = 80 << 20;

    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// The limit for a file of this name. One that is packed has that of its content.
    pub fn most_bytes(path: &Path) -> u64 {
        match extension(path).as_str() {
            "orb" => super::frame::MOST_BYTES as u64,
            "rle" | "wav" | "flac" => Self::MOST_BULKY_BYTES,
            "gz" if extension(path.with_extension("")) == "rle" => Self::MOST_BULKY_BYTES,
            _ => Self::MOST_BYTES,
        }
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        let most = Self::most_bytes(path);
        // A pipe or a device does not tell its size.
        let (mut bytes, is_too_large) = (Vec::new(), path.metadata().is_ok_and(|it| it.len() > most));
        std::fs::File::open(path)
            .and_then(|file| file.take(if is_too_large { 0 } else { most + 1 }).read_to_end(&mut bytes))
            .map_err(|error| Problem::new(path.display(), None, error))?;
        if is_too_large || bytes.len() as u64 > most {
            let cause = format!("the file is larger than the limit of {} MiB", most >> 20);
            return Err(Problem::new(path.display(), None, cause));
        }
        Ok(Self::new(path.display().to_string(), bytes))
    }

    /// The content as text, with every line ending in a plain line feed.
    pub fn text(&self) -> String {
        let text = encoding_rs::UTF_8.decode(&self.bytes).0;
        if text.is_ascii() && !text.contains('\r') {
            return text.into_owned();
        }
        let mut plain = String::with_capacity(text.len());
        for (place, line) in
            text.split("\r\n").flat_map(|it| it.split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])).enumerate()
        {
            plain.extend([if place > 0 { "\n" } else { "" }, line]);
        }
        plain
    }

    /// Whether some of it is neither UTF-8 nor marked as UTF-16, and has become U+FFFD in the text.
    pub fn is_garbled(&self) -> bool {
        encoding_rs::UTF_8.decode(&self.bytes).2
    }

    /// The name without folders and extension.
    pub fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// In lower case, without the dot.
pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[derive(Clone, Debug, Default)]
pub struct Files {
    /// The lowest of the folders stands in for the built-in files.
    has_own_base: bool,
    /// Each is laid over those before it.
    folders: Vec<PathBuf>,
}

impl Files {
    pub fn new(overlay: Option<PathBuf>) -> Result<Self, Problem> {
        overlay.iter().try_for_each(|folder| check_folder(folder))?;
        Ok(Self { has_own_base: false, folders: overlay.into_iter().collect() })
    }

    /// With nothing but a folder that stands in for the built-in files.
    pub fn with_base(base: PathBuf) -> Self {
        Self { has_own_base: true, folders: vec![base] }
    }

    /// With the user's own folder, which need not exist, under the overlay. A `base` replaces the built-in files.
    pub fn of_user(base: Option<PathBuf>, overlay: Option<PathBuf>) -> Result<Self, Problem> {
        base.iter().chain(&overlay).try_for_each(|folder| check_folder(folder))?;
        let mut folders: Vec<PathBuf> =
            base.iter().cloned().chain(Self::own_folder()).chain(overlay).collect();
        folders.dedup_by_key(|folder| folder.canonicalize().unwrap_or_else(|_| folder.clone()));
        Ok(Self { has_own_base: base.is_some(), folders })
    }

    /// Where a user's `data`, `levels` and `shaders` are read from with no flag.
    pub fn own_folder() -> Option<PathBuf> {
        Some(super::user_folders()?.data_dir().to_owned())
    }

    /// Makes the user's folders, so that they can be found and watched.
    pub fn make_own_folders() -> std::io::Result<()> {
        Self::own_folder()
            .iter()
            .flat_map(|own| FOLDERS.map(|it| own.join(it)))
            .try_for_each(std::fs::create_dir_all)
    }

    pub(super) fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// The `data`, `levels` or `shaders` that stands in for the built-in one.
    pub(super) fn base(&self, folder: &str) -> Option<PathBuf> {
        Some(self.folders.first()?.join(folder)).filter(|path| self.has_own_base && path.is_dir())
    }

    /// The uppermost `data`, `levels` or `shaders`, where what is written overrides all else.
    pub fn top(&self, folder: &str) -> Option<PathBuf> {
        Some(self.folders.last()?.join(folder))
    }

    /// Writes out the shipped files, and says how many it wrote and which it left: those that somebody has changed.
    pub fn export(into: &Path) -> Result<(usize, Vec<PathBuf>), Problem> {
        let (mut written, mut kept) = (0, Vec::new());
        for (folder, file) in
            SHIPPED.iter().flat_map(|&(folder, _)| Self::shipped(folder).map(move |file| (folder, file)))
        {
            let path = into.join(folder).join(file.path());
            if !path.exists() {
                replace_file(&path, file.contents())
                    .map_err(|error| Problem::new(path.display(), None, error))?;
                written += 1;
            } else if Source::read(&path).ok().is_none_or(|there| there.bytes != file.contents()) {
                kept.push(path);
            }
        }
        Ok((written, kept))
    }

    /// Each folder's own `data`, `levels` or `shaders`, the lowest first.
    pub(super) fn overlays(&self, folder: &str) -> impl DoubleEndedIterator<Item = PathBuf> {
        self.folders.iter().map(move |overlay| overlay.join(folder)).filter(|path| path.is_dir())
    }

    /// One file of a folder: the uppermost of the user's if there is one, or else the shipped one.
    pub fn read(&self, folder: &str, name: &str) -> Result<Source, Problem> {
        match self.overlays(folder).map(|path| path.join(name)).rfind(|path| path.exists()) {
            Some(path) => Source::read(&path),
            None => Self::shipped(folder)
                .find(|file| file.path() == Path::new(name))
                .map(|file| shipped_source(folder, file))
                .ok_or_else(|| Problem::new(format!("{folder}/{name}"), None, "there is no such file")),
        }
    }

    /// The built-in files of a folder that have one of the extensions, sorted by path.
    pub(super) fn shipped_with(&self, folder: &str, extensions: &[&str]) -> Vec<Source> {
        let is_replaced = self.base(folder).is_some();
        let wanted = Self::shipped(folder)
            .filter(|file| !is_replaced && extensions.contains(&&*extension(file.path())));
        let mut sources: Vec<Source> = wanted.map(|file| shipped_source(folder, file)).collect();
        sources.sort_by(|a, b| a.name.cmp(&b.name));
        sources
    }

    /// The same for each of the user's folders. Restore points and hidden files, such as editors' locks, are passed over, and those in
    /// [`KEPT`] come last.
    pub(super) fn overlaid_with(
        &self,
        folder: &str,
        extensions: &[&str],
    ) -> Result<Vec<Vec<PathBuf>>, Problem> {
        let within = |root: PathBuf| {
            let walk = walkdir::WalkDir::new(&root).follow_links(true).sort_by_file_name().into_iter();
            let mut paths = Vec::new();
            for entry in walk
                .filter_entry(|entry| !is_hidden(entry.path()) && entry.file_name() != RestorePoint::FOLDER)
            {
                match entry {
                    Ok(entry) if entry.file_type().is_file() => paths.push(entry.into_path()),
                    Err(error) if error.path().is_none_or(Path::is_dir) => {
                        return Err(Problem::new(root.display(), None, error));
                    }
                    // A link to nothing, as an editor's lock often is. Whoever reads it tells of it.
                    Err(error) => paths.extend(error.path().filter(|it| !is_hidden(it)).map(Path::to_owned)),
                    _ => {}
                }
            }
            paths.retain(|path| extensions.contains(&&*extension(path)));
            paths.sort_by_key(|path| path.starts_with(root.join(KEPT)));
            Ok(paths)
        };
        self.overlays(folder).map(within).collect()
    }

    /// The user's sound files, the uppermost last.
    pub fn sounds(&self) -> Result<Vec<PathBuf>, Problem> {
        // Not all of these can be played, but none is passed over without a word.
        let extensions =
            ["wav", "ogg", "oga", "flac", "mp3", "opus", "m4a", "aac", "aif", "aiff", "wma", "mid"];
        Ok(self.overlaid_with("data/sounds", &extensions)?.concat())
    }

    /// Of the built-in files of a folder.
    pub fn shipped_names(folder: &str) -> impl Iterator<Item = String> {
        Self::shipped(folder).map(|file| file.path().to_string_lossy().into_owned())
    }

    fn shipped(folder: &str) -> impl Iterator<Item = &'static include_dir::File<'static>> {
        let top = SHIPPED.iter().filter(move |(name, _)| *name == folder).map(|(_, dir)| dir);
        top.flat_map(|dir| dir.files().chain(dir.dirs().flat_map(Dir::files)))
    }
}

fn shipped_source(folder: &str, file: &include_dir::File) -> Source {
    Source::new(format!("{folder}/{}", file.path().display()), file.contents())
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

fn check_folder(folder: &Path) -> Result<(), Problem> {
    let mut entries = folder.read_dir().map_err(|error| Problem::new(folder.display(), None, error))?;
    if entries.next().is_some() && !FOLDERS.iter().any(|name| folder.join(name).is_dir()) {
        let cause = "nothing here would be read; put the files in `data`, `levels` or `shaders` inside it";
        return Err(Problem::new(folder.display(), None, cause));
    }
    Ok(())
}
