//! The sketch that a new level begins as, and the sizes that one can have.

use super::Sketch;
use crate::content::level::{Kind, course, maze};
use crate::content::yaml::inline;
use crate::content::{Library, Problem, Problems, Source};
use crate::world::Pos;

impl Sketch {
    /// The height of a new course, which leaves room to go down.
    pub const FIRST_HEIGHT: f32 = 4.0;

    /// A walled yard with air above it, or a level field. Each has only its start.
    pub fn blank(library: &Library, kind: Kind, title: &str, size: Pos) -> Result<Self, Problems> {
        Self::can_be(kind, size).map_err(|cause| Problem::new(title, None, cause))?;
        let is_maze = kind == Kind::Maze;
        let start = Pos::new(size.x / 2, 0, (size.z - 2).max(0));
        let word = |at: Pos| match is_maze {
            true if at == start => "P".to_owned(),
            true if at.y > 0 => "_".to_owned(),
            true if at.x % (size.x - 1).max(1) == 0 || at.z % (size.z - 1).max(1) == 0 => "#".to_owned(),
            true => "-".to_owned(),
            false => format!("{}{} ", Self::FIRST_HEIGHT, if at == start { 'P' } else { ' ' }),
        };
        let row =
            |y, z| (0..size.x).map(|x| word(Pos::new(x, y, z))).collect::<String>().trim_end().to_owned();
        let rows =
            |y, indent: &str| (0..size.z).map(|z| format!("{indent}{}\n", row(y, z))).collect::<String>();
        let drawing = match is_maze {
            true => (0..size.y)
                .fold("floors: # from the bottom up; north is at the top\n".to_owned(), |text, y| {
                    text + "  - |\n" + &rows(y, "    ")
                }),
            false => format!("map: | # north is at the top\n{}", rows(0, "  ")),
        };
        let text = format!("kind: {}\ntitle: {}\n{drawing}", kind.word(), inline(&title.into()));
        Self::open(library, Source::new("new.yaml", text), None)
    }

    /// Refuses a size that no file can have.
    pub fn can_be(kind: Kind, size: Pos) -> Result<(), String> {
        match kind {
            _ if size.min() < 1 => Err("every side is at least 1".to_owned()),
            Kind::Maze => maze::can_be(size.map(|side| side as usize).into()),
            _ => course::can_be(size.x as usize, size.z as usize),
        }
    }
}
