//! Teaches the controls in a game's first level, one prompt after the other.

use crate::content::{Action, Lesson};
use crate::scene::{Heard, Mix};
use crate::ui::{self, Canvas, Hints};

/// Seconds before the first prompt, and that one stays after it has been followed.
const PAUSES: (f32, f32) = (1.5, 1.6);

/// Seconds that a prompt stays which names neither keys nor seconds.
const READING: f32 = 6.0;

#[derive(Default)]
pub struct Teacher {
    lessons: Vec<Lesson>,
    at: usize,
    /// Seconds since the prompt came, and when it was followed.
    age: f32,
    followed: Option<f32>,
    /// The player has done something.
    has_begun: bool,
}

impl Teacher {
    pub fn new(lessons: Vec<Lesson>) -> Self {
        Self { lessons, at: 0, age: -PAUSES.0, followed: None, has_begun: false }
    }

    pub fn is_teaching(&self) -> bool {
        self.at < self.lessons.len()
    }

    /// Whether it had something to teach, and has.
    pub fn has_finished(&self) -> bool {
        self.at > 0 && !self.is_teaching()
    }

    /// For a match that begins again: it goes on after the prompt that has been followed.
    pub fn resumed(mut self) -> Self {
        self.at += usize::from(self.followed.take().is_some());
        Self { age: -PAUSES.0, ..self }
    }

    /// Whether the match should wait while the player reads the first prompt.
    pub fn holds(&self) -> bool {
        self.is_teaching() && self.at == 0 && self.age >= 0.0 && !self.has_begun
    }

    pub fn notice(&mut self, action: Action) {
        self.has_begun = true;
        if self.lessons.get(self.at).is_some_and(|lesson| lesson.keys.contains(&action)) {
            self.followed.get_or_insert(self.age.max(0.0));
        }
    }

    pub fn frame(&mut self, canvas: &Canvas, hints: Hints, elapsed: f32, mix: &mut Mix) {
        let mouse = canvas.mouse_use();
        [Action::Click, Action::RightClick, Action::OrbitLeft, Action::ZoomIn]
            .into_iter()
            .zip(mouse)
            .filter(|it| it.1)
            .for_each(|it| self.notice(it.0));
        let Some(lesson) = self.lessons.get(self.at) else { return };
        self.age += elapsed;
        if self.age >= 0.0 {
            let keys = hints.keys(&lesson.keys);
            ui::draw_lesson(
                canvas,
                &keys,
                canvas.texts.get(&lesson.say),
                (self.at, self.lessons.len()),
                self.followed.is_some(),
            );
        }
        let end = self
            .followed
            .map(|at| at + PAUSES.1)
            .or(lesson.seconds.map(|it| *it))
            .or(lesson.keys.is_empty().then_some(READING));
        if end.is_some_and(|end| self.age > end) {
            (self.at, self.age, self.followed) = (self.at + 1, 0.0, None);
            mix.cue(Heard::new("lesson"));
        }
    }
}
