//! All the content at hand: the merged data, and the levels that can be opened by name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::assets::Shelf;
use super::files::extension;
use super::yaml::Document;
use super::{Catalog, Files, Interface, Level, Name, Problem, Problems, Source, unknown};

const YAML: [&str; 2] = ["yaml", "yml"];
const LEVELS: [&str; 3] = ["yaml", "yml", "lay"];

enum Stored {
    Shipped(Source),
    File(PathBuf),
}

pub struct Library {
    pub files: Files,
    pub catalog: Catalog,
    pub interface: Interface,
    data: Document,
    levels: BTreeMap<Name, Stored>,
}

impl Library {
    /// The shipped content, with a user's folder laid over it.
    pub fn open(overlay: Option<PathBuf>) -> Result<Self, Problems> {
        let files = Files::new(overlay)?;
        let overlaid = files.overlaid_with("data", &YAML)?;

        let shipped = shipped_data()?;
        let (mut data, mut problems) = (shipped.clone(), Problems::default());

        for source in overlaid.iter().map(|path| Source::read(path)) {
            if let Err(problem) = source.and_then(|source| data.merge(Document::parse(&source)?)) {
                problems.add(|| problem);
            }
        }
        problems.into_result()?;

        let interface = Interface::read(&data.split_off(&Interface::SECTIONS), &shipped)?;
        let catalog = Catalog::read(&data)?;

        let shipped = Files::shipped_with("levels", &LEVELS).into_iter();
        let mut levels: BTreeMap<_, _> =
            shipped.map(|it| (Name::from(it.stem()), Stored::Shipped(it))).collect();
        for path in files.overlaid_with("levels", &LEVELS)? {
            let name = Name::from(path.file_stem().unwrap_or_default().to_string_lossy());
            if let Some(Stored::File(other)) = levels.insert(name, Stored::File(path.clone())) {
                let cause = format!("{} has the same name; rename one of them", other.display());
                return Err(Problem::new(path.display(), None, cause).into());
            }
        }
        Ok(Self { files, catalog, interface, data, levels })
    }

    pub fn level_names(&self) -> impl Iterator<Item = &str> {
        self.levels.keys().map(Name::as_str)
    }

    pub fn has_level(&self, name: &str) -> bool {
        self.levels.contains_key(&Name::from(name))
    }

    /// Checks a file as one more layer over the shipped data, if it is one: YAML with none of a level's own keys.
    pub fn check_data(&self, path: &Path) -> Option<Result<(), Problems>> {
        let source = Source::read(path).ok().filter(|_| YAML.contains(&&*extension(path)))?;
        let document = Document::parse(&source)
            .ok()
            .filter(|it| !["floors", "map", "kind", "title"].iter().any(|key| it.has(key)))?;
        let check = || {
            let mut data = shipped_data()?;
            data.merge(document)?;
            Interface::read(&data.split_off(&Interface::SECTIONS), &shipped_data()?)?;
            // Reading any level with it also opens the files that it names.
            let shelf = Shelf::Folders { files: &self.files, beside: path.parent() };
            Level::read(Source::new("check.lay", "P."), &data, shelf).map(drop)
        };
        Some(check())
    }

    /// Opens a level by its name, or else by the path of its file.
    pub fn level(&self, wanted: impl AsRef<Path>) -> Result<Level, Problems> {
        let (path, name) = (wanted.as_ref(), wanted.as_ref().to_string_lossy());
        let path = match self.levels.get(&Name::from(&name)) {
            Some(Stored::Shipped(source)) => return self.level_from(source.clone(), None),
            Some(Stored::File(path)) => path,
            None if path.exists() || path.extension().is_some() => path,
            None => return Err(Problem::new(&name, None, unknown("level", &name, self.level_names())).into()),
        };
        let file = Some(path).filter(|path| extension(path) == "orb");
        Ok(self.level_from(Source::read(path)?, path.parent())?.kept_in(file))
    }

    /// Reads a level whose pictures and models may lie in the folder `beside` it.
    pub fn level_from(&self, source: Source, beside: Option<&Path>) -> Result<Level, Problems> {
        Level::read(source, &self.data, Shelf::Folders { files: &self.files, beside })
    }
}

fn shipped_data() -> Result<Document, Problem> {
    let mut data = Document::default();
    Files::shipped_with("data", &YAML).iter().try_for_each(|source| data.merge(Document::parse(source)?))?;
    Ok(data)
}
