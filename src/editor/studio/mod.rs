//! The editor's screen: the level in 3D, with its toolbar, palette, plan and forms around it.

mod deeds;
mod dialogs;
mod eye;
mod files;
mod help;
mod marks;
mod restore_points;
mod shelf;
mod side;
mod sidelines;
mod stroke;
mod toolbar;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Rect, pos2};

use self::dialogs::{Dialog, Then};
use self::eye::Eye;
use self::side::Tab;
use self::stroke::Grip;
use super::{Amendment, Brush, Editor, Folio, Hand, Pointer, Refusal, Rescue, Survey, Swatch, palette};
use crate::content::{Action, Kind, Level, Library, PlanColors, Problems, Sketch};
use crate::game::Controls;
use crate::scene::{DraftStage, Quality, Scene};
use crate::ui::canvas::GAP;
use crate::ui::{Canvas, Hints};
use crate::world::Pos;

/// The height of the toolbar, and the widths of the panels on the left and on the right, in points.
const TOOLBAR: f32 = 46.0;
const SHELF: f32 = 226.0;
const SIDE: f32 = 276.0;
/// A remark shows for this many seconds.
const REMARK_SECONDS: f32 = 4.0;

/// What only the program around the editor can do.
pub enum Wish {
    Play(Level, Controls),
    /// A sandbox world is its own editor.
    Worlds,
    Menu,
    Quit,
}

/// What a frame of the editor is drawn with.
pub struct Surroundings<'a> {
    pub canvas: &'a Canvas<'a>,
    pub library: &'a Arc<Library>,
    pub holds: &'a dyn Fn(Action) -> bool,
    /// Seconds since the last frame.
    pub elapsed: f32,
}

impl Surroundings<'_> {
    fn text<'t>(&'t self, key: &'t str) -> &'t str {
        self.canvas.texts.get(key)
    }

    /// The name of the key for an action.
    fn key(&self, action: Action) -> String {
        Hints { interface: &self.library.interface, sets: &["editor"], on_pad: false }
            .key(action)
            .unwrap_or_default()
    }
}

pub struct Studio {
    editor: Editor,
    hand: Hand,
    folio: Folio,
    survey: Survey,
    /// With the editor's count of previews that it was built for.
    stage: (u64, DraftStage),
    quality: Quality,
    /// The theme and the pictures that the sketch was last read with.
    looks: Vec<String>,
    swatches: Vec<Swatch>,
    eye: Eye,
    floor: i32,
    /// Where the mouse is in the level, and how it has hold of it.
    pointer: Option<Pointer>,
    grip: Option<Grip>,
    /// The cell that the context menu is about.
    menu_cell: Pos,
    search: String,
    /// The search field is to take the keyboard.
    searches: bool,
    tab: Tab,
    plan_zoom: f32,
    /// While they are being changed.
    plan_colors: Option<PlanColors>,
    has_new_colors: bool,
    dialog: Option<Dialog>,
    /// With the seconds that it still shows for, and whether it tells of a failure.
    remark: Option<(String, f32, bool)>,
    /// Asked for since the last frame.
    actions: Vec<Action>,
    wish: Option<Wish>,
}

impl Studio {
    pub fn new(folio: Folio, sketch: Sketch, quality: Quality) -> Self {
        let (swatches, editor) = (palette(&sketch), Editor::new(sketch));
        let first =
            swatches.iter().find(|it| ["wall", "stone"].contains(&it.name.as_str())).unwrap_or(&swatches[0]);
        let mut hand = Hand::new(Brush::of(first.keys.clone()));
        let course = editor.course().and_then(|course| course.base(course.start?));
        hand.height = course.map_or(hand.height, |base| base[4]);
        Self {
            stage: (editor.previews(), DraftStage::new(editor.sketch(), editor.preview(), quality)),
            looks: looks(editor.sketch()),
            eye: Eye::over(&editor),
            survey: Survey::default(),
            floor: 0,
            pointer: None,
            grip: None,
            menu_cell: Pos::zeros(),
            search: String::new(),
            searches: false,
            tab: Tab::Brush,
            plan_zoom: 1.0,
            plan_colors: None,
            has_new_colors: false,
            dialog: None,
            remark: None,
            actions: Vec::new(),
            wish: None,
            editor,
            hand,
            folio,
            quality,
            swatches,
        }
    }

    /// Asks for the kind and the size of a new level, which is for a `file` if one is named.
    pub fn blank(library: &Library, file: Option<PathBuf>, quality: Quality) -> Result<Self, Problems> {
        let title = library.interface.texts.get("editor_untitled");
        let sketch = Sketch::blank(library, Kind::Maze, title, dialogs::first_size(Kind::Maze))?;
        Ok(Self { dialog: Some(Dialog::new(file, title)), ..Self::new(Folio::new(title), sketch, quality) })
    }

    /// Offers what a crash has left behind.
    pub fn offer_rescue(&mut self) {
        let leftovers = Rescue::folder().map(|folder| Rescue::leftovers(&folder)).unwrap_or_default();
        if !leftovers.is_empty() {
            self.dialog = Some(Dialog::Recover(leftovers, self.dialog.take().map(Box::new)));
        }
    }

    pub fn name(&self) -> &str {
        &self.folio.name
    }

    pub fn file(&self) -> Option<PathBuf> {
        self.folio.file().map(Into::into).or_else(|| self.editor.sketch().base.origin.file.clone())
    }

    pub fn press(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// Takes over what was changed while the level was played, as one step.
    pub fn amend(&mut self, amendments: &[Amendment]) {
        let done = amendments.iter().try_for_each(|amendment| amendment.apply(&mut self.editor));
        self.editor.commit();
        self.tell_refusal(done);
    }

    /// Asks first, if there is unsaved work.
    pub fn may_quit(&mut self) -> bool {
        let is_saved = self.folio.is_saved(&self.editor);
        if !is_saved {
            self.dialog = Some(Dialog::Unsaved(Then::Quit));
        }
        is_saved
    }

    /// Unsaved work that was not given up keeps its copy.
    pub fn close(&mut self, library: &Arc<Library>) {
        self.survey.settle(&self.editor, &self.folio, library);
    }

    pub fn frame(&mut self, around: &Surroundings) -> (Scene, Option<Wish>) {
        let screen = around.canvas.screen().shrink(GAP);
        let top = screen.top() + TOOLBAR + GAP;
        let view = Rect::from_min_max(
            pos2(screen.left() + SHELF + GAP, top),
            pos2(screen.right() - SIDE - GAP, screen.bottom()),
        );
        self.actions = self.act(around);
        self.keep_up(around.library);

        self.pointer = None;
        self.work_view(around);
        self.draw_toolbar(around, screen.with_max_y(screen.top() + TOOLBAR));
        self.draw_shelf(
            around,
            Rect::from_min_max(pos2(screen.left(), top), pos2(screen.left() + SHELF, screen.bottom())),
        );
        self.draw_side(around, Rect::from_min_max(pos2(screen.right() - SIDE, top), screen.max));
        // A key that was pressed just after a stroke ended has waited for it.
        self.act(around);
        self.draw_sidelines(around, view);
        self.draw_dialog(around);
        if !self.hand.is_busy() && !around.canvas.is_in_use() {
            self.editor.commit();
        }
        self.keep_up(around.library);
        self.survey.follow(&self.editor, &self.folio, around.library);

        let camera = self.eye.update(around.elapsed, around.canvas.aspect());
        let (marks, cut) = (self.marks(camera), (self.floor, *around.library.interface.cameras.wall_height));
        (
            self.stage.1.scene(self.editor.preview(), cut, camera, marks, around.canvas.time()),
            self.wish.take(),
        )
    }

    /// Brings all that depends on the sketch up to date with it.
    fn keep_up(&mut self, library: &Library) {
        if std::mem::replace(&mut self.looks, looks(self.editor.sketch())) != self.looks {
            // What is wrong shows among the level's problems.
            _ = self.editor.refresh(library, self.file());
        }
        if self.stage.0 != self.editor.previews() {
            let sketch = self.editor.sketch();
            self.stage =
                (self.editor.previews(), DraftStage::new(sketch, self.editor.preview(), self.quality));
            (self.swatches, self.floor) = (palette(sketch), self.floor.min(self.editor.extent().0.y - 1));
        }
    }

    /// A text, or the key of one.
    fn tell(&mut self, remark: impl ToString, is_failure: bool) {
        self.remark = Some((remark.to_string(), REMARK_SECONDS, is_failure));
    }

    fn tell_refusal(&mut self, done: Result<(), Refusal>) {
        done.unwrap_or_else(|refusal| self.tell(refusal, true));
    }
}

fn looks(sketch: &Sketch) -> Vec<String> {
    let theme = sketch.head.get("theme").and_then(|theme| theme.as_str()).unwrap_or_default();
    sketch.pictures().chain([theme]).map(str::to_owned).collect()
}
