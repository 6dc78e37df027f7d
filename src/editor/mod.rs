//! Editing a maze or a course: undoable edits, the tools that make them, the way to disk, and the screen that
//! it all happens on. Also the panels for changing a running game.

mod area;
mod brush;
mod clip;
mod convert;
mod folio;
mod hand;
mod history;
mod palette;
mod paths;
mod rescue;
mod sculpt;
mod studio;
mod survey;
mod tinker;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;

pub use area::Area;
pub use brush::{Brush, Layer};
pub use clip::{Clip, Twist};
pub use convert::convert;
pub use folio::{Folio, SaveError};
pub use hand::{Hand, Pointer, Tool};
pub use palette::{Swatch, palette};
pub use rescue::Rescue;
pub use studio::{Studio, Surroundings, Wish};
pub use survey::Survey;
pub use tinker::{Amendment, Tinker};

use self::history::{Change, History};
use crate::content::schema::Keys;
use crate::content::{Cell, CoursePreview, Height, Kind, Library, Piece, Preview, Problems, Sheet, Sketch};
use crate::world::{Extent, Pos};

/// Why an edit was not made.
pub type Refusal = String;

/// Edits gather into one step of undo until [`Editor::commit`].
pub struct Editor {
    sketch: Sketch,
    preview: Preview,
    history: History,
    open: Change,
    pub selection: Option<Area>,
    /// Count every change, and those that have made the preview anew.
    edits: u64,
    previews: u64,
}

impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        let (history, open, selection, edits, previews) = Default::default();
        Self { preview: Preview::new(&sketch), sketch, history, open, selection, edits, previews }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn preview(&self) -> &Preview {
        &self.preview
    }

    pub fn course(&self) -> Option<&CoursePreview> {
        if let Preview::Course(course) = &self.preview { Some(course) } else { None }
    }

    pub fn extent(&self) -> Extent {
        self.sketch.sheet.extent
    }

    /// New after every change, undoing included.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// New whenever what was drawn from the preview is of no more use.
    pub fn previews(&self) -> u64 {
        self.previews
    }

    /// The same again after undoing back to here. There is none in the middle of an edit.
    pub fn state(&self) -> Option<u64> {
        self.open.is_empty().then(|| self.history.state())
    }

    /// Whether there is something to undo, and to redo.
    pub fn can_retrace(&self) -> [bool; 2] {
        let [back, on] = self.history.can_retrace();
        [back || !self.open.is_empty(), on]
    }

    /// Those outside the level are passed over.
    pub fn put(&mut self, cells: impl IntoIterator<Item = (Pos, Cell)>) {
        let mut changed = Vec::new();
        for (at, cell) in cells {
            if let Some(old) = self.sketch.sheet.set(at, cell).filter(|&old| old != cell) {
                self.open.cells.entry(at.into()).or_insert(old);
                changed.push(at);
            }
        }
        if !changed.is_empty() {
            self.show(&changed);
            self.anchor_ramps();
        }
    }

    /// Changes what some cells are. A tile that is there before and after keeps its height.
    pub fn repaint(
        &mut self,
        cells: impl IntoIterator<Item = Pos>,
        paint: impl Fn(&Sketch, Piece) -> Piece,
    ) -> Result<(), Refusal> {
        let (mut known, mut painted) = (BTreeMap::new(), Vec::new());
        for at in cells {
            let Some(old) = self.sketch.sheet.get(at) else { continue };
            let key = (old.set, old.height == Height::Void);
            let new: Cell = match known.get(&key) {
                Some(&new) => new,
                None => self.sketch.intern(&paint(&self.sketch, self.sketch.piece(old)))?,
            };
            known.insert(key, new);
            painted.push((
                at,
                if key.1 || new.height == Height::Void { new } else { Cell { height: old.height, ..new } },
            ));
        }
        self.put(painted);
        Ok(())
    }

    pub fn set_head(&mut self, head: Keys) {
        if head != self.sketch.head {
            let before = std::mem::replace(&mut self.sketch.head, head);
            self.show_head(&before);
            self.open.head.get_or_insert(before);
        }
    }

    /// What is there moves by `shift`. What no longer fits is cut off, and new room is empty.
    pub fn resize(&mut self, size: Pos, shift: Pos) -> Result<(), Refusal> {
        Sketch::can_be(self.sketch.kind, size)?;
        if (size, shift) == (self.extent().0, Pos::zeros()) {
            return Ok(());
        }
        self.commit();
        // A space may come to stand at the edge, so every cell is made anew.
        let (old, mut known, mut cells) = (self.sketch.sheet.clone(), BTreeMap::new(), Vec::new());
        for at in Extent(size).cells().map(|at| at - shift) {
            let (cell, set) = (old.get(at), old.get(at).map(|cell| cell.set));
            let key = (set, cell.is_some_and(|cell| cell.height == Height::Void));
            if let Entry::Vacant(place) = known.entry(key) {
                let piece = self.solid_piece(at);
                place.insert(self.sketch.intern(&piece)?);
            }
            cells.push(Cell {
                height: cell.map_or(Height::Void, |_| self.height_when_moved(at, size, shift)),
                ..known[&key]
            });
        }
        let mut cells = cells.into_iter();
        self.sketch.sheet = Sheet::from_fn(Extent(size), |_| cells.next().expect("there is one for each"));
        let head = paths::with_leaps_moved(&self.sketch.head, |at| {
            Some(at + shift).filter(|&at| Extent(size).contains(at))
        });
        (self.open.sheet, self.open.head) = (Some(old), Some(std::mem::replace(&mut self.sketch.head, head)));
        self.show_anew();
        self.commit();
        Ok(())
    }

    pub fn commit(&mut self) {
        let mut change = std::mem::take(&mut self.open);
        change.cells.retain(|&at, old| self.sketch.sheet.get(at.into()) != Some(*old));
        change.head = change.head.filter(|old| *old != self.sketch.head);
        if !change.is_empty() {
            self.history.push(change);
        }
    }

    /// Takes back all since the last commit.
    pub fn revert(&mut self) {
        let mut change = std::mem::take(&mut self.open);
        self.swap(&mut change);
    }

    /// Undoes a step, or else redoes one, and says where.
    pub fn retrace(&mut self, back: bool) -> Option<Pos> {
        self.commit();
        let mut history = std::mem::take(&mut self.history);
        let place = history.retrace(back).and_then(|change| {
            self.swap(change);
            change.cells.keys().next().map(|&at| at.into())
        });
        self.history = history;
        place
    }

    /// Takes in changed data, a changed theme, and pictures that have been named since.
    pub fn refresh(&mut self, library: &Library, file: Option<PathBuf>) -> Result<(), Problems> {
        self.sketch.refresh(library, file).map(|()| self.show_anew())
    }

    /// Goes on with what another program has made of the level, as one more step. Fails if no step could lead back.
    pub fn succeed(&mut self, mut sketch: Sketch) -> Result<(), Refusal> {
        self.commit();
        let (old, mut history) = (&self.sketch, std::mem::take(&mut self.history));
        if !sketch.is_like(old) {
            history.push(Change {
                sheet: Some(old.sheet.clone()),
                head: Some(old.head.clone()),
                ..Change::default()
            });
        }
        let mut known = BTreeMap::new();
        for cell in history.cells_mut() {
            let key = (cell.set, cell.height == Height::Void);
            cell.set = match known.get(&key) {
                Some(&set) => set,
                None => sketch.intern(&old.piece(*cell))?.set,
            };
            known.insert(key, cell.set);
        }
        (self.sketch, self.history) = (sketch, history);
        self.show_anew();
        Ok(())
    }

    /// Leaves in the change what it has replaced.
    fn swap(&mut self, change: &mut Change) {
        if let Some(head) = &mut change.head {
            std::mem::swap(head, &mut self.sketch.head);
        }
        for (&at, cell) in &mut change.cells {
            *cell = self.sketch.sheet.set(at.into(), *cell).unwrap_or(*cell);
        }
        if let Some(sheet) = &mut change.sheet {
            std::mem::swap(sheet, &mut self.sketch.sheet);
            return self.show_anew();
        }
        if !change.cells.is_empty() {
            self.show(&change.cells.keys().map(|&at| at.into()).collect::<Vec<_>>());
        }
        change.head.iter().for_each(|before| self.show_head(before));
    }

    fn show(&mut self, cells: &[Pos]) {
        // Trying out many colours would use up the numbers of blocks.
        if matches!(&self.preview, Preview::Maze(maze) if maze.is_worn()) {
            return self.show_anew();
        }
        self.edits += 1;
        self.preview.update(&self.sketch, cells);
    }

    fn show_head(&mut self, before: &Keys) {
        let has_changed = |key| before.get(key) != self.sketch.head.get(key);
        match self.sketch.kind {
            Kind::Maze if has_changed("gravity") => self.show_anew(),
            Kind::Marble if has_changed("leaps") => self.show(&[]),
            _ => self.edits += 1,
        }
    }

    fn show_anew(&mut self) {
        (self.edits, self.previews, self.preview) =
            (self.edits + 1, self.previews + 1, Preview::new(&self.sketch));
        self.selection = self.selection.filter(|area| self.extent().contains(area.high));
    }

    /// A ramp follows its ends. One that has lost an end gets the heights that it had as numbers.
    fn anchor_ramps(&mut self) {
        let adrift = self
            .course()
            .into_iter()
            .flat_map(|course| &course.adrift)
            .map(|spot| Pos::new(spot.x, 0, spot.y));
        let fixed =
            |at: Pos| Some((at, Cell { height: self.solid_height(at), ..self.sketch.sheet.get(at)? }));
        self.put(adrift.filter_map(fixed).collect::<Vec<_>>());
    }

    /// With a ramp's heights as numbers, so that it holds wherever it is put.
    fn solid_height(&self, at: Pos) -> Height {
        match self.sketch.sheet.get(at).map_or(Height::Void, |cell| cell.height) {
            Height::Ramp(_) => {
                let base = self.course().and_then(|course| course.base(at.xz()));
                Height::rounded(base.unwrap_or([Sketch::FIRST_HEIGHT; 5]))
            }
            height => height,
        }
    }

    fn solid_piece(&self, at: Pos) -> Piece {
        Piece { height: self.solid_height(at), ..self.sketch.piece_at(at) }
    }

    /// Cutting a course may cut off a ramp's end, so its ramps stay ramps only if nothing is cut.
    fn height_when_moved(&self, at: Pos, size: Pos, shift: Pos) -> Height {
        let is_whole = shift.min() >= 0 && (size - shift - self.extent().0).min() >= 0;
        self.sketch
            .sheet
            .get(at)
            .filter(|_| is_whole)
            .map_or_else(|| self.solid_height(at), |cell| cell.height)
    }
}
