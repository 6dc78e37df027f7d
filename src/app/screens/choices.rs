//! The choices of a pause or a results card, made with keys or the mouse.

use crate::content::{Action, Medal};
use crate::ui::{Canvas, Dialog, RosterRow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Again,
    NextLevel,
    Menu,
    Quit,
    Lobby,
    EndMatch,
    Leave,
    Edit,
    Settings,
    KeepReplay,
    KeepLevel,
    World,
}

/// The key of a text, and a value.
pub type Fact = (String, String);

pub struct Choices {
    pub medal: Option<Medal>,
    pub facts: Vec<Fact>,
    /// A text, or the key of one.
    title: String,
    options: Vec<Choice>,
    chosen: usize,
}

impl Choices {
    pub fn new(title: &str, options: &[Choice]) -> Self {
        Self { medal: None, facts: Vec::new(), title: title.to_owned(), options: options.to_vec(), chosen: 0 }
    }

    /// The key that pauses also resumes, or else leaves.
    pub fn act(&mut self, action: Action) -> Option<Choice> {
        let count = self.options.len();
        match action {
            Action::Forward => self.chosen = (self.chosen + count - 1) % count,
            Action::Back => self.chosen = (self.chosen + 1) % count,
            Action::Confirm => return Some(self.options[self.chosen]),
            Action::Pause if self.options.contains(&Choice::Resume) => return Some(Choice::Resume),
            Action::Pause => return Some(Choice::Menu),
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, canvas: &Canvas, standings: Vec<RosterRow>) -> Option<Choice> {
        let text = |choice: &Choice| match choice {
            Choice::Resume => "choice_resume",
            Choice::Again => "choice_again",
            Choice::NextLevel => "choice_next",
            Choice::Menu => "choice_menu",
            Choice::Quit => "menu_quit",
            Choice::Lobby => "choice_lobby",
            Choice::EndMatch => "choice_end",
            Choice::Leave => "hint_leave",
            Choice::Edit => "choice_edit",
            Choice::Settings => "menu_settings",
            Choice::KeepReplay => "choice_keep",
            Choice::KeepLevel => "choice_keep_level",
            Choice::World => "choice_world",
        };
        let dialog = Dialog {
            title: &self.title,
            medal: self.medal,
            facts: &self.facts,
            standings,
            choices: self.options.iter().map(text).collect(),
        };
        dialog.draw(canvas, &mut self.chosen).map(|index| self.options[index])
    }
}
