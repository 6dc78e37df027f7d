//! Shader programs, compiled from the files in `shaders/` when they are first needed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use glium::Program;
use glium::backend::Context;
use glium::program::ProgramCreationInput;

use crate::content::Files;

/// A program's name, and the macros that it is compiled with.
type Variant = (&'static str, Vec<&'static str>);

pub struct Programs {
    gl: Rc<Context>,
    files: Files,
    compiled: RefCell<HashMap<Variant, Rc<Program>>>,
}

impl Programs {
    pub fn new(gl: Rc<Context>, files: Files) -> Self {
        Self { gl, files, compiled: RefCell::default() }
    }

    pub fn get(&self, name: &'static str, defines: &[&'static str]) -> Result<Rc<Program>> {
        let variant = (name, defines.to_vec());
        if let Some(program) = self.compiled.borrow().get(&variant) {
            return Ok(program.clone());
        }
        let [common, vertex, fragment] =
            ["common.glsl".to_owned(), format!("{name}.vert"), format!("{name}.frag")]
                .map(|file| self.files.read("shaders", &file));
        let (common, vertex, fragment) = (common?.text(), vertex?, fragment?);
        let defines: String = defines.iter().map(|define| format!("#define {define}\n")).collect();
        let whole = |own: String| format!("#version 330 core\n{defines}{common}\n#line 1\n{own}");
        let input = ProgramCreationInput::SourceCode {
            vertex_shader: &whole(vertex.text()),
            fragment_shader: &whole(fragment.text()),
            tessellation_control_shader: None,
            tessellation_evaluation_shader: None,
            geometry_shader: None,
            transform_feedback_varyings: None,
            // The shaders work in display values, which GL must not convert again.
            outputs_srgb: true,
            uses_point_size: false,
        };
        let program = Program::new(&self.gl, input)
            .map_err(|error| anyhow!("{} with {}: {error}", vertex.name, fragment.name))?;
        Ok(self.compiled.borrow_mut().entry(variant).or_insert(Rc::new(program)).clone())
    }
}
