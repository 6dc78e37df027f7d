//! The editor's questions. Enter gives the first answer, and Escape takes the question back.

use std::path::PathBuf;

use egui::{DragValue, ScrollArea, TextEdit, Ui};

use super::restore_points::{self, RestorePointPicker};
use super::{Studio, Surroundings};
use crate::content::{Action, Kind, Library, Sketch, plain};
use crate::editor::{Folio, Rescue, Survey};
use crate::game;
use crate::ui::widgets;
use crate::world::Pos;

const WIDTH: f32 = 420.0;

/// What follows once the work is safe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Stay,
    New,
    Open,
    Worlds,
    Menu,
    Quit,
}

pub enum Dialog {
    New {
        kind: Kind,
        size: Pos,
        title: String,
        file: Option<PathBuf>,
    },
    /// With each level's name and what it is.
    Open {
        typed: String,
        levels: Vec<(String, String)>,
        failure: Option<String>,
    },
    SaveAs {
        typed: String,
        then: Then,
        failure: Option<String>,
    },
    Replace(PathBuf, Then),
    Unsaved(Then),
    /// For each axis, whether the change is at its beginning.
    Resize {
        size: Pos,
        before: [bool; 3],
    },
    /// With the question that it has come before.
    Recover(Vec<Rescue>, Option<Box<Dialog>>),
    Restore(RestorePointPicker),
    Leave,
    Help,
}

pub fn first_size(kind: Kind) -> Pos {
    if kind == Kind::Maze { Pos::new(15, 1, 15) } else { Pos::new(16, 1, 24) }
}

impl Dialog {
    pub fn new(file: Option<PathBuf>, untitled: &str) -> Self {
        let title = file
            .as_ref()
            .and_then(|file| file.file_stem())
            .map_or(untitled.into(), |stem| stem.to_string_lossy());
        Self::New { kind: Kind::Maze, size: first_size(Kind::Maze), title: title.into_owned(), file }
    }

    /// One that cannot be played yet is listed too.
    pub fn open(library: &Library) -> Self {
        let entry = |(name, summary): (String, Result<game::Summary, _>)| match summary {
            Ok(summary) if summary.living => None,
            Ok(summary) => Some((name, format!("game_{}", summary.kind.word()))),
            Err(_) => Some((name, "menu_broken".to_owned())),
        };
        Self::Open {
            typed: String::new(),
            levels: game::listing(library, || ()).into_iter().filter_map(entry).collect(),
            failure: None,
        }
    }

    /// The keys of its title and of its answers, the last of which changes nothing.
    fn words(&self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::New { .. } => ("editor_new", &["editor_create", "editor_open_instead", "editor_cancel"]),
            Self::Open { .. } => ("editor_open", &["editor_open", "editor_cancel"]),
            Self::SaveAs { .. } => ("editor_save_as", &["editor_save", "editor_cancel"]),
            Self::Replace(..) => {
                ("editor_replace_title", &["editor_other_name", "editor_replace", "editor_cancel"])
            }
            Self::Unsaved(_) => ("editor_unsaved_title", &["editor_save", "editor_discard", "editor_cancel"]),
            Self::Resize { .. } => ("editor_resize", &["editor_resize", "editor_cancel"]),
            Self::Recover(..) => {
                ("editor_recover_title", &["editor_recover", "editor_discard", "editor_later"])
            }
            Self::Restore(_) => ("restore_points", &["restore_go_back", "editor_cancel"]),
            Self::Leave => ("editor_pause", &["editor_to_menu", "menu_quit", "editor_cancel"]),
            Self::Help => ("editor_help", &["editor_close"]),
        }
    }
}

impl Studio {
    pub(super) fn answer(&mut self, action: Action, library: &Library) {
        match (action, &mut self.dialog) {
            (Action::Confirm, _) => self.take_answer(0, library),
            (Action::Pause, _) | (Action::Help, Some(Dialog::Help)) => self.take_answer(usize::MAX, library),
            (_, Some(Dialog::Restore(picker))) => picker.act(action),
            _ => {}
        }
    }

    pub(super) fn draw_dialog(&mut self, around: &Surroundings) {
        let (Some(dialog), kind) = (&mut self.dialog, self.editor.sketch().kind) else { return };
        let ((title, answers), mut wants_world) = (dialog.words(), false);
        let width = match dialog {
            Dialog::Help => 860.0,
            Dialog::Restore(_) => restore_points::WIDTH,
            _ => WIDTH,
        };
        let answer = around.canvas.modal(around.text(title), width, |ui| {
            let mut answer = match dialog {
                Dialog::New { kind, size, title, .. } => {
                    wants_world = kinds(around, ui, kind, size);
                    sizes(around, ui, *kind, size, None);
                    line(ui, title, around.text("form_name"))
                }
                Dialog::Open { typed, levels, failure } => {
                    let entered = line(ui, typed, around.text("editor_open_hint"));
                    let answer = entered.or(level_list(around, ui, typed, levels));
                    failure.iter().for_each(|failure| widgets::warning(ui, failure));
                    answer
                }
                Dialog::SaveAs { typed, failure, .. } => {
                    let entered = line(ui, typed, around.text("editor_open_hint"));
                    let file = Folio::path_for(around.library, typed);
                    widgets::aside(ui, &file.display().to_string());
                    let hides = !file.exists()
                        && file.parent() == around.library.files.top("levels").as_deref()
                        && around.library.has_level(typed.trim());
                    hides
                        .then(|| around.text("editor_hides"))
                        .into_iter()
                        .for_each(|text| _ = ui.label(text));
                    failure.iter().for_each(|failure| widgets::warning(ui, failure));
                    entered
                }
                Dialog::Resize { size, before } => (sizes(around, ui, kind, size, Some(before)), None).1,
                Dialog::Replace(file, _) => {
                    say(around, ui, "editor_replace_about", &file.display().to_string())
                }
                Dialog::Unsaved(_) => say(around, ui, "editor_unsaved_about", &self.folio.name),
                Dialog::Recover(left, _) => say(around, ui, "editor_recover_about", left[0].name()),
                Dialog::Restore(picker) => picker.draw(around, ui, self.floor).then_some(0),
                Dialog::Leave => None,
                Dialog::Help => (super::help::draw(around, ui, kind), None).1,
            };
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding = egui::vec2(14.0, 6.0);
                for (place, text) in answers.iter().enumerate() {
                    answer = answer
                        .or(widgets::button(ui, around.text(text), place == 0).clicked().then_some(place));
                }
            });
            answer
        });
        if wants_world {
            self.go_on(Then::Worlds, around.library);
        }
        answer.into_iter().for_each(|answer| self.take_answer(answer, around.library));
    }

    fn take_answer(&mut self, answer: usize, library: &Library) {
        let Some(dialog) = self.dialog.take() else { return };
        match (dialog, answer) {
            (Dialog::New { kind, size, title, file }, 0) => {
                match Sketch::blank(library, kind, title.trim(), size) {
                    Ok(sketch) => self.replace(
                        file.map_or(Folio::new(title.trim()), |file| Folio::for_file(&file)),
                        sketch,
                        Survey::default(),
                    ),
                    Err(_) => self.dialog = Some(Dialog::New { kind, size, title, file }),
                }
            }
            (Dialog::New { .. }, 1) => self.go_on(Then::Open, library),
            (Dialog::Open { typed, levels, .. }, 0) => {
                let only = Some(matching(&typed, &levels).collect::<Vec<_>>())
                    .filter(|all| all.len() == 1)
                    .map(|all| all[0].0.clone());
                match Folio::open(library, only.as_deref().unwrap_or(typed.trim()).as_ref()) {
                    Ok((folio, sketch)) => self.replace(folio, sketch, Survey::default()),
                    Err(problems) => {
                        self.dialog =
                            Some(Dialog::Open { typed, levels, failure: Some(problems.0[0].to_string()) })
                    }
                }
            }
            (Dialog::SaveAs { typed, then, failure }, 0) if typed.trim().is_empty() => {
                self.dialog = Some(Dialog::SaveAs { typed, then, failure })
            }
            (Dialog::SaveAs { typed, then, .. }, 0) => {
                self.save_to(&Folio::path_for(library, &typed), false, then, library)
            }
            (Dialog::Replace(_, then), 0) => self.ask_name(then),
            (Dialog::Replace(file, then), 1) => self.save_to(&file, true, then, library),
            (Dialog::Unsaved(then), 0) => self.save(then, library),
            (Dialog::Unsaved(then), 1) => self.go_on(then, library),
            (Dialog::Restore(picker), 0) => self.restore(&picker, library),
            (Dialog::Leave, 0 | 1) => self.leave_for([Then::Menu, Then::Quit][answer], library),
            (Dialog::Resize { size, before }, 0) => {
                let shift = (size - self.editor.extent().0).component_mul(&Pos::from(before.map(i32::from)));
                let done = self.editor.resize(size, shift);
                self.eye.wanted = super::eye::Eye::over(&self.editor).wanted;
                self.floor = 0;
                self.tell_refusal(done);
            }
            (Dialog::Recover(mut left, next), _) => {
                let rescue = left.remove(0);
                match (answer == 0).then(|| rescue.open(library)) {
                    Some(Ok((folio, sketch))) => {
                        return self.replace(folio, sketch, Survey::with(Some(rescue)));
                    }
                    Some(Err(problems)) => self.tell(&problems.0[0], true),
                    None if answer == 1 => rescue.discard(),
                    None => {}
                }
                self.dialog =
                    if left.is_empty() { next.map(|next| *next) } else { Some(Dialog::Recover(left, next)) };
            }
            _ => {}
        }
    }
}

fn say(around: &Surroundings, ui: &mut Ui, text: &str, name: &str) -> Option<usize> {
    ui.label(around.canvas.texts.fill(text, &[&plain(name)]));
    None
}

/// It has the keyboard unless something else does, and gives the answers that Enter and Escape stand for.
fn line(ui: &mut Ui, text: &mut String, hint: &str) -> Option<usize> {
    let mut field =
        TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY).margin(6.0).show(ui);
    let answer = [(egui::Key::Enter, 0), (egui::Key::Escape, usize::MAX)]
        .into_iter()
        .find(|it| ui.input(|input| input.key_pressed(it.0)));
    if answer.is_none()
        && ui.memory(|memory| memory.focused().is_none())
        && !ui.input(|input| input.pointer.any_down())
    {
        field.response.request_focus();
        field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), field.response.id);
    }
    answer.filter(|_| field.response.lost_focus()).map(|it| it.1)
}

/// Says whether a world is wanted instead.
fn kinds(around: &Surroundings, ui: &mut Ui, kind: &mut Kind, size: &mut Pos) -> bool {
    let row = |ui: &mut Ui| {
        for choice in [Kind::Maze, Kind::Marble] {
            if widgets::button(ui, around.text(&format!("game_{}", choice.word())), *kind == choice).clicked()
                && *kind != choice
            {
                (*kind, *size) = (choice, first_size(choice));
            }
        }
        ui.add_space(16.0);
        ui.link(around.text("editor_to_worlds")).on_hover_text(around.text("editor_world_about")).clicked()
    };
    ui.horizontal(row).inner
}

fn sizes(around: &Surroundings, ui: &mut Ui, kind: Kind, size: &mut Pos, mut before: Option<&mut [bool; 3]>) {
    egui::Grid::new("sizes").spacing([12.0, 4.0]).show(ui, |ui| {
        for (axis, name) in [(0, "editor_width"), (2, "editor_depth"), (1, "editor_floors")]
            .into_iter()
            .filter(|it| it.0 != 1 || kind == Kind::Maze)
        {
            ui.label(around.text(name));
            ui.add(DragValue::new(&mut size[axis]).range(1..=if axis == 1 { 64 } else { 1024 }).speed(0.15));
            before
                .as_mut()
                .map(|before| ui.checkbox(&mut before[axis], around.text(&format!("{name}_before"))));
            ui.end_row();
        }
    });
    Sketch::can_be(kind, *size).unwrap_or_else(|cause| widgets::warning(ui, &cause));
}

fn matching<'a>(
    typed: &'a str,
    levels: &'a [(String, String)],
) -> impl Iterator<Item = &'a (String, String)> {
    let (wanted, is_exact) =
        (typed.trim().to_lowercase(), levels.iter().any(|level| level.0.eq_ignore_ascii_case(typed.trim())));
    levels.iter().filter(move |level| {
        if is_exact { level.0.to_lowercase() == wanted } else { level.0.to_lowercase().contains(&wanted) }
    })
}

/// A click opens a level.
fn level_list(
    around: &Surroundings,
    ui: &mut Ui,
    typed: &mut String,
    levels: &[(String, String)],
) -> Option<usize> {
    let rows = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let clicked = matching(typed, levels)
            .filter(|level| widgets::entry(ui, &plain(&level.0), around.text(&level.1), false).0.clicked());
        clicked.last().map(|level| level.0.clone())
    };
    *typed = ScrollArea::vertical()
        .min_scrolled_height(320.0)
        .max_height(320.0)
        .auto_shrink(false)
        .show(ui, rows)
        .inner?;
    Some(0)
}
