//! A maze or a course as it is edited: it need not be playable, and it remembers the text that it came from.

mod blank;
mod paper;
mod sheet;
mod signs;

use std::path::PathBuf;
use std::sync::Arc;

use self::paper::Paper;
pub use self::sheet::{Cell, Sheet};
pub use self::signs::Sign;
use self::signs::Signs;
pub(super) use self::signs::{entry, mark};
use super::course::{CoursePreview, Height};
use super::maze::MazePreview;
use super::{Base, Kind, Opened, Origin, course, maze};
use crate::content::schema::{Key, Keys, Schema};
use crate::content::{Behaviour, Library, Problem, Problems, Source, extension};
use crate::world::Pos;

/// The keys of a level's file that are not among its settings.
const BODY: [&str; 5] = ["kind", "legend", "data", "floors", "map"];

#[derive(Clone)]
pub struct Sketch {
    pub kind: Kind,
    /// Its title and its other settings.
    pub head: Keys,
    pub sheet: Sheet,
    /// The data that it is drawn with. Its heading is as it was at the last [`Sketch::refresh`].
    pub base: Arc<Base>,
    pub(super) signs: Signs,
    paper: Arc<Paper>,
}

/// What a cell or a tile is, in terms that hold in any level.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// In a maze there is none.
    pub height: Height,
    /// A maze's cell has exactly one.
    pub signs: Vec<Sign>,
}

/// What a file has given, before it is a sketch.
pub(super) struct Tracing {
    pub base: Base,
    pub sheet: Sheet,
    /// The symbols that each of the sheet's sets stands for.
    pub sets: Vec<Vec<char>>,
    /// The line of each row.
    pub lines: Vec<usize>,
}

/// A sketch resolved as far as it can be, for drawing.
pub enum Preview {
    Maze(Box<MazePreview>),
    Course(Box<CoursePreview>),
}

impl Sketch {
    /// Pictures and models may lie beside `file`. A `.lay` maze becomes one of ours.
    pub fn open(library: &Library, source: Source, file: Option<PathBuf>) -> Result<Self, Problems> {
        let origin = Origin { wanted: None, file };
        let mut opened = library.open_level(source.clone(), &origin);
        let kind = match extension(&source.name).as_str() {
            "lay" => return Self::of_lay(library, &opened),
            "yaml" | "yml" => opened.unfold()?,
            _ => Kind::Sandbox,
        };
        let head = opened
            .document
            .values()
            .filter(|it| !BODY.contains(&&*it.0) && !it.1.is_null())
            .collect::<Keys>();
        let own = opened.document.value(&["legend"]);
        let Tracing { base, sheet, sets, lines } = match kind {
            Kind::Maze => maze::trace(opened)?,
            Kind::Marble => course::trace(opened)?,
            _ => return Err(Problem::new(&source.name, None, "this is neither a maze nor a course").into()),
        };
        let signs = Signs::new(kind, &base, own, sets);
        let paper = Paper::new(source, head.clone(), sheet.clone(), lines).into();
        Ok(Self { kind, head, sheet, base: base.into(), signs, paper })
    }

    fn of_lay(library: &Library, opened: &Opened) -> Result<Self, Problems> {
        let (extent, cells) = maze::lay_cells(opened)?;
        let mut sketch = Self::blank(library, Kind::Maze, &opened.source.stem(), extent.0)?;
        for (cell, keys) in extent.cells().zip(cells) {
            let piece = Piece { height: Height::Void, signs: vec![keys.into()] };
            let own =
                sketch.intern(&piece).map_err(|cause| Problem::new(&opened.source.name, None, cause))?;
            sketch.sheet.set(cell, own);
        }
        Ok(sketch)
    }

    /// Takes in changed data, a changed theme, and pictures that have been named since.
    pub fn refresh(&mut self, library: &Library, file: Option<PathBuf>) -> Result<(), Problems> {
        let fresh = Self::open(library, self.source(&self.paper.source.name), file)?;
        self.signs.follow(&fresh.signs);
        self.base = fresh.base;
        Ok(())
    }

    /// Whether the data and the pictures that it is drawn with are still those of the files.
    pub fn is_current(&self, library: &Library, file: Option<PathBuf>) -> Result<bool, Problems> {
        let fresh = Self::open(library, self.source(&self.paper.source.name), file)?.base;
        Ok(fresh.asset_files == self.base.asset_files
            && fresh.data.to_source("") == self.base.data.to_source(""))
    }

    /// The keys that its head can have.
    pub fn settings(&self) -> Vec<Key> {
        let keys = Schema::of(if self.kind == Kind::Maze { "MazeFile" } else { "CourseFile" }).keys();
        keys.into_iter().filter(|key| !BODY.contains(&key.name) && key.name != "version").collect()
    }

    pub fn piece(&self, cell: Cell) -> Piece {
        Piece { height: cell.height, signs: self.signs.of(cell.set) }
    }

    /// Outside it, what a level is surrounded by.
    pub fn piece_at(&self, at: Pos) -> Piece {
        self.sheet.get(at).map_or_else(|| self.nothing(), |cell| self.piece(cell))
    }

    /// Air, or the void.
    pub fn nothing(&self) -> Piece {
        let air = Keys::from_iter([("cell".to_owned(), "air".into())]);
        Piece {
            height: Height::Void,
            signs: (self.kind == Kind::Maze).then(|| air.into()).into_iter().collect(),
        }
    }

    /// The cell that stands for a piece here, unless no file could hold it.
    pub fn intern(&mut self, piece: &Piece) -> Result<Cell, String> {
        let is_void = self.kind == Kind::Marble && piece.height == Height::Void;
        let set = self.signs.intern(if is_void { &[] } else { &piece.signs }, &self.base.catalog)?;
        Ok(Cell { height: piece.height, set })
    }

    /// The keys that would mean something in a sign that has these.
    pub fn keys_for(&self, keys: &Keys) -> Vec<Key> {
        self.signs.keys_for(keys, &self.base.catalog)
    }

    /// Without the keys that mean nothing, and with those that are needed.
    pub fn tidied(&self, mut keys: Keys) -> Keys {
        let taken = self.keys_for(&keys);
        keys.retain(|name, value| *value != false && taken.iter().any(|key| key.name == name));
        let thing = keys.get("thing").and_then(|name| self.base.catalog.things.get(&name.as_str()?.into()));
        let needs = |key: &Key| match key.name {
            "height" => keys.contains_key("shape"),
            "path" => thing.is_some_and(|thing| thing.behaviour == Behaviour::Platform),
            name => name == "to",
        };
        let needed: Vec<Key> = taken.into_iter().filter(needs).collect();
        for Key { name, schema, .. } in needed {
            keys.entry(name).or_insert_with(|| schema.first().cloned().unwrap_or_default());
        }
        keys
    }

    /// Whether a cell has the very symbol that a sign was read from.
    pub fn has_symbol(&self, cell: Cell, sign: &Sign) -> bool {
        sign.symbol.is_some_and(|symbol| self.signs.sets[usize::from(cell.set)].contains(&symbol))
    }

    /// The numbers of the sets of symbols that mean what a piece does.
    pub fn sets_like(&self, piece: &Piece) -> Vec<u16> {
        (0..self.signs.sets.len() as u16).filter(|&set| self.signs.of(set) == piece.signs).collect()
    }

    /// The symbols that every level of its kind has.
    pub fn shared_signs(&self) -> &[Keys] {
        &self.signs.shared
    }

    /// The picture files that it has ever named.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.signs
            .legend
            .values()
            .filter_map(|keys| keys.get("texture")?.as_str())
            .filter(|it| extension(it) == "png")
    }

    pub fn has_gravity(&self) -> bool {
        self.head.get("gravity").is_none_or(|gravity| gravity != false)
    }

    /// Its file: the text that it came from, changed only where the sketch has been.
    pub fn source(&self, name: &str) -> Source {
        Source::new(name, self.paper.write(self))
    }

    /// Whether both are the same level, whatever symbols they use.
    pub fn is_like(&self, other: &Self) -> bool {
        let pairs = || self.sheet.cells.iter().zip(&other.sheet.cells);
        let sets: std::collections::BTreeSet<_> =
            pairs().map(|(own, theirs)| (own.set, theirs.set)).collect();
        (self.kind, &self.head, self.sheet.extent) == (other.kind, &other.head, other.sheet.extent)
            && pairs().all(|(own, theirs)| own.height == theirs.height)
            && sets.into_iter().all(|(own, theirs)| self.signs.of(own) == other.signs.of(theirs))
    }
}

impl Preview {
    pub fn new(sketch: &Sketch) -> Self {
        match sketch.kind {
            Kind::Maze => Self::Maze(MazePreview::new(sketch).into()),
            _ => Self::Course(CoursePreview::new(sketch).into()),
        }
    }

    /// After some cells have changed. A sketch with another size or other data needs a new preview.
    pub fn update(&mut self, sketch: &Sketch, cells: &[Pos]) {
        match self {
            Self::Maze(maze) => maze.update(sketch, cells),
            Self::Course(course) => course.update(sketch, cells),
        }
    }
}
