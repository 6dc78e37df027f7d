//! An editor that a test works with the same strokes as a mouse.

use orbarium::content::{Level, Sketch, Source};
use orbarium::editor::{Brush, Editor, Hand, Pointer, Tool, palette};
use orbarium::world::{Pos, middle};

use crate::support::LIBRARY;

pub struct Desk {
    pub editor: Editor,
    pub hand: Hand,
}

pub fn sketch(text: impl Into<Vec<u8>>) -> Sketch {
    Sketch::open(&LIBRARY, Source::new("my.yaml", text), None).unwrap_or_else(|problems| panic!("{problems}"))
}

pub fn at([x, z]: [i32; 2]) -> Pointer {
    Pointer { cell: Pos::new(x, 0, z), point: middle([x, z].into()), ..Pointer::default() }
}

impl Desk {
    pub fn new(text: impl Into<Vec<u8>>) -> Self {
        Self { editor: Editor::new(sketch(text)), hand: Hand::new(Brush::of(Default::default())) }
    }

    /// Takes a brush from the palette.
    pub fn take(&mut self, name: &str) -> &mut Self {
        let swatch = palette(self.editor.sketch()).into_iter().find(|it| it.name.as_str() == name);
        self.hand.take_brush(Brush::of(swatch.expect(name).keys));
        self
    }

    pub fn stroke(&mut self, tool: Tool, from: Pointer, to: Pointer) -> &mut Self {
        self.try_stroke(tool, from, to).unwrap();
        self
    }

    pub fn try_stroke(&mut self, tool: Tool, from: Pointer, to: Pointer) -> Result<(), String> {
        if self.hand.tool() != tool {
            self.hand.take_tool(tool);
        }
        let pressed = self.hand.press(&mut self.editor, from);
        self.hand.aim(to);
        pressed.and(self.hand.release(&mut self.editor))
    }

    pub fn drag(&mut self, tool: Tool, from: [i32; 2], to: [i32; 2]) -> &mut Self {
        self.stroke(tool, at(from), at(to))
    }

    pub fn click(&mut self, tool: Tool, cell: [i32; 2]) -> &mut Self {
        self.drag(tool, cell, cell)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.editor.sketch().source("my.yaml").bytes
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    /// The rows of its last drawing, parted by `/` in a maze and by `;` on a course.
    pub fn rows(&self) -> String {
        let (text, parting) = (self.text(), if self.editor.course().is_some() { ";" } else { "/" });
        let rows = text
            .lines()
            .rev()
            .take(self.editor.extent().0.z as usize)
            .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
        rows.collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join(parting)
    }

    pub fn level(&self) -> Level {
        LIBRARY
            .level_from(self.editor.sketch().source("my.yaml"), None)
            .unwrap_or_else(|problems| panic!("{problems}"))
    }
}
