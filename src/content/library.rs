//! All the content at hand: the merged data, and the levels that can be opened by name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::assets::Shelf;
use super::files::{KEPT, extension};
use super::level::{Opened, Origin};
use super::schema::Keys;
use super::yaml::Document;
use super::{
    Catalog, Files, Interface, Level, Name, Problem, Problems, RestorePoint, Settings, Source, replace_file,
    unknown,
};

const YAML: [&str; 2] = ["yaml", "yml"];
const LEVELS: [&str; 3] = ["yaml", "yml", "lay"];

#[derive(Clone)]
enum Stored {
    Shipped(Source),
    File(PathBuf),
    /// Two files have its name.
    Clash(Problem),
}

#[derive(Clone)]
pub struct Library {
    pub files: Files,
    pub catalog: Catalog,
    pub interface: Interface,
    data: Document,
    levels: BTreeMap<Name, Stored>,
    /// As it was before a player's settings changed it.
    plain: Option<std::sync::Arc<Self>>,
}

impl Library {
    /// The shipped content, with one folder laid over it.
    pub fn open(overlay: Option<PathBuf>) -> Result<Self, Problems> {
        Self::read(Files::new(overlay)?)
    }

    pub fn read(files: Files) -> Result<Self, Problems> {
        let shipped = shipped_data()?;
        let (mut data, mut problems) = (shipped.clone(), Problems::default());
        for (place, paths) in files.overlaid_with("data", &YAML)?.iter().enumerate() {
            let parsed = paths.iter().map(|path| Document::parse_content(&Source::read(path)?));
            let documents: Vec<Document> = parsed
                .filter_map(|document| document.map_err(|problem| problems.add(|| problem)).ok())
                .collect();
            if place == 0 && files.base("data").is_some() {
                documents.iter().for_each(|document| data.make_way_for(document));
            }
            for document in documents {
                data.merge(document).unwrap_or_else(|problem| problems.add(|| problem));
            }
        }
        problems.into_result()?;
        Self::with(files, data, &shipped)
    }

    /// With the built-in data, but with the user's levels and other files.
    pub fn without_own_data(files: Files) -> Result<Self, Problems> {
        let shipped = shipped_data()?;
        Self::with(files, shipped.clone(), &shipped)
    }

    fn with(files: Files, mut data: Document, shipped: &Document) -> Result<Self, Problems> {
        let interface = Interface::read(&data.split_off(&Interface::SECTIONS), shipped)?;
        let catalog = Catalog::read(&data)?;

        let shipped = files.shipped_with("levels", &LEVELS).into_iter();
        let mut levels: BTreeMap<_, _> =
            shipped.map(|it| (Name::from(it.stem()), Stored::Shipped(it))).collect();
        for folder in files.overlaid_with("levels", &LEVELS)? {
            // An import gives way to the level that it has been saved as.
            let (imports, own): (Vec<_>, Vec<_>) =
                folder.into_iter().partition(|path| extension(path) == "lay");
            for (path, rivals) in
                [&imports, &own].into_iter().flat_map(|paths| paths.iter().map(move |path| (path, paths)))
            {
                let name = Name::from(path.file_stem().unwrap_or_default().to_string_lossy());
                let stored = match levels.get(&name) {
                    Some(Stored::File(other)) if rivals.contains(other) => Stored::Clash(Problem::new(
                        path.display(),
                        None,
                        format!("{} has the same name; rename one of them", other.display()),
                    )),
                    _ => Stored::File(path.clone()),
                };
                levels.insert(name, stored);
            }
        }
        Ok(Self { files, catalog, interface, data, levels, plain: None })
    }

    /// With a player's keys, language and difficulty.
    pub fn personalised(&self, settings: &Settings) -> Self {
        let plain = self.plain.clone().unwrap_or_else(|| self.clone().into());
        let mut own = Self { plain: Some(plain.clone()), ..Self::clone(&plain) };
        own.interface.personalise(settings);
        let mut changes = self.interface.difficulties.changes(settings.difficulty);
        changes.retain(|section, _| self.data.has(section));
        if let Err(problem) = Document::of(&changes).and_then(|changes| own.data.merge(changes)) {
            log::warn!("{problem}");
        }
        own
    }

    /// The level in one of the bridge's globes.
    pub fn showpiece(&self, index: usize, seed: u16) -> Result<Level, Problems> {
        let text = self.interface.bridge.globes[index].level.replace("SEED", &seed.to_string());
        self.level_from(Source::new(format!("bridge.globes.{index}.level.yaml"), text), None)
    }

    pub fn level_names(&self) -> impl Iterator<Item = &str> {
        self.levels.keys().map(Name::as_str)
    }

    pub fn has_level(&self, name: &str) -> bool {
        self.levels.contains_key(&Name::from(name))
    }

    /// The recording that comes with a level of this name.
    pub fn demo(&self, level: &Path) -> Option<Source> {
        let name = Name::from(level.to_string_lossy());
        self.levels.get(&name).and_then(|_| self.files.read("levels", &format!("demos/{name}.replay")).ok())
    }

    /// Checks a file as one more layer over the data, if it is one: YAML with none of a level's own keys.
    pub fn check_data(&self, path: &Path) -> Option<Result<(), Problems>> {
        let source = Source::read(path).ok().filter(|_| YAML.contains(&&*extension(path)))?;
        Document::parse(&source)
            .ok()
            .filter(|it| !["floors", "map", "kind", "title"].iter().any(|key| it.has(key)))?;
        let check = || {
            if Document::parse_content(&source)?.is_empty() {
                return Err(Problem::new(&source.name, Some(1), "the file is empty").into());
            }
            let mut data = shipped_data()?;
            // It may build on the user's files that are read before it.
            let is_other = |other: &&PathBuf| other.canonicalize().ok() != path.canonicalize().ok();
            for earlier in self.files.overlaid_with("data", &YAML)?.iter().flatten().take_while(is_other) {
                data.merge(Document::parse_content(&Source::read(earlier)?)?)?;
            }
            data.merge(Document::parse_content(&source)?)?;
            Interface::read(&data.split_off(&Interface::SECTIONS), &shipped_data()?)?;
            // Reading any level with it also opens the files that it names.
            let shelf = Shelf::Folders { files: &self.files, beside: path.parent() };
            Level::read(Opened::new(Source::new("check.lay", "P."), &data, shelf)).map(drop)
        };
        Some(check())
    }

    /// A level's file by its name, or else by its path, and where that file is unless it is built in.
    pub fn source(&self, wanted: &Path) -> Result<(Source, Option<PathBuf>), Problem> {
        let name = wanted.to_string_lossy();
        let path = match self.levels.get(&Name::from(&name)) {
            Some(Stored::Shipped(source)) => return Ok((source.clone(), None)),
            Some(Stored::File(path)) => path,
            Some(Stored::Clash(problem)) => return Err(problem.clone()),
            None if wanted.exists() || wanted.extension().is_some() => wanted,
            None => return Err(Problem::new(&name, None, unknown("level", &name, self.level_names()))),
        };
        Ok((Source::read(path)?, Some(path.to_owned())))
    }

    /// Opens a level by its name, or else by the path of its file.
    pub fn level(&self, wanted: impl AsRef<Path>) -> Result<Level, Problems> {
        let (source, file) = self.source(wanted.as_ref())?;
        let origin = Origin { wanted: Some(wanted.as_ref().to_owned()), file };
        let world = origin.file.as_deref().filter(|path| extension(path) == "orb");
        Ok(Level::read(self.opened(source, &self.data, &origin))?.kept_in(world))
    }

    /// Reads a level that is in no file as it is here. Its pictures and models may lie beside the `file` that it is for.
    pub fn level_from(&self, source: Source, file: Option<&Path>) -> Result<Level, Problems> {
        Level::read(self.opened(source, &self.data, &Origin { wanted: None, file: file.map(Into::into) }))
    }

    /// Reads a level again from today's files, with a tweak on top. A saved world's own file is the game's to write,
    /// and is not read again.
    pub fn again(&self, level: &Level, tweak: &Tweak) -> Result<Level, Problems> {
        let (mut origin, mut data) = (level.origin.clone(), self.data.clone());
        let source = match (&tweak.level, &origin.wanted) {
            (Some(source), _) => source.clone(),
            (None, Some(wanted)) if extension(&level.source().name) != "orb" => {
                let (source, file) = self.source(wanted)?;
                origin.file = file;
                source
            }
            _ => level.source().clone(),
        };
        data.merge(Document::of(&tweak.data)?)?;
        let world = if let Level::Sandbox(world) = level { world.file.as_deref() } else { None };
        Ok(Level::read(self.opened(source, &data, &origin).carrying(level))?.kept_in(world))
    }

    /// Adds some keys to a file of the uppermost data folder that is read after all others, and says which.
    pub fn keep(&self, name: &str, keys: &Keys) -> Result<PathBuf, Problem> {
        let folder =
            self.files.top("data").ok_or_else(|| Problem::new(name, None, "there is no data folder"))?;
        let path = folder.join(KEPT).join(format!("{name}.yaml"));
        let mut kept =
            if path.exists() { Document::parse_content(&Source::read(&path)?)? } else { Document::default() };
        kept.merge(Document::of(keys)?)?;
        // Every level gets it, and the game would not start on data that makes no sense.
        let mut data = self.data.clone();
        data.merge(Document::of(keys)?)?;
        Catalog::read(&data).map_err(|problems| {
            Problem::new(
                path.display(),
                None,
                format!("this holds only with the level's own data ({})", problems.causes()),
            )
        })?;
        let text = format!(
            "# The game writes this file. It keeps what you change here, but no comments.\n{}",
            kept.to_source("").text()
        );
        replace_file(&path, text.as_bytes()).map_err(|error| Problem::new(path.display(), None, error))?;
        Ok(path)
    }

    /// For a level that is being edited.
    pub(super) fn open_level<'a>(&'a self, source: Source, origin: &'a Origin) -> Opened<'a> {
        self.opened(source, &self.data, origin)
    }

    fn opened<'a>(&'a self, source: Source, data: &'a Document, origin: &'a Origin) -> Opened<'a> {
        let mut beside = origin.file.as_deref().and_then(Path::parent);
        // A restore point lies two folders below the files that it names.
        if let Some(all) = beside.and_then(Path::parent).filter(|it| it.ends_with(RestorePoint::FOLDER)) {
            beside = all.parent();
        }
        let shelf = Shelf::Folders { files: &self.files, beside };
        Opened::new(source, data, shelf).from(origin.clone())
    }
}

/// Changes that are tried out in a running game, and are in no file.
#[derive(Clone, Debug, Default)]
pub struct Tweak {
    /// Laid over the data.
    pub data: Keys,
    /// In place of the level's file.
    pub level: Option<Source>,
}

fn shipped_data() -> Result<Document, Problem> {
    let mut data = Document::default();
    Files::default()
        .shipped_with("data", &YAML)
        .iter()
        .try_for_each(|it| data.merge(Document::parse_shipped(it)?))?;
    Ok(data)
}
