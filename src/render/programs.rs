//! Shader programs, compiled from the files in `shaders/` when they are first needed, and again when those change.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use glium::backend::Context;
use glium::program::{ProgramCreationInput, ShaderType};
use glium::{Program, ProgramCreationError};

use crate::content::{Files, Problem, Problems, Source};

const COMMON: &str = "common.glsl";
/// Rises whenever the renderer gives its shaders other inputs, or means something else by them. Each shader's first line
/// says which it is written for.
const SHADER_INTERFACE: u32 = 1;
const INTERFACE_LINE: &str = "// Shader interface ";

/// A program's name, and the macros that it is compiled with.
type Variant = (&'static str, Vec<&'static str>);

/// The shader files as they were at one time, and what has been made of them.
struct Edition {
    /// By file name.
    sources: BTreeMap<String, Source>,
    /// The files that are not among them, being for another interface.
    stale: Problems,
    compiled: RefCell<HashMap<Variant, Rc<Program>>>,
}

pub struct Programs {
    gl: Rc<Context>,
    now: Edition,
    /// What to go back to if the present ones turn out not to draw, the last first.
    earlier: Vec<Edition>,
}

impl Programs {
    pub fn new(gl: Rc<Context>, files: &Files) -> Result<Self, Problem> {
        Ok(Self { gl, now: Edition::read(files)?, earlier: vec![Edition::read(&Files::default())?] })
    }

    pub fn get(&self, name: &'static str, defines: &[&'static str]) -> Result<Rc<Program>, Problem> {
        self.now.get(&self.gl, (name, defines.to_vec()))
    }

    pub fn stale(&self) -> Problems {
        self.now.stale.clone()
    }

    /// Takes the files as they are now, unless one of the programs in use no longer compiles.
    pub fn reload(&mut self, files: &Files) -> Result<(), Problem> {
        let next = Edition::read(files)?;
        if next.sources != self.now.sources {
            for (variant, program) in self.now.compiled.borrow().iter() {
                if next.files(variant.0) == self.now.files(variant.0) {
                    next.compiled.borrow_mut().insert(variant.clone(), program.clone());
                }
                next.get(&self.gl, variant.clone())?;
            }
            self.earlier.truncate(1);
            self.earlier.push(std::mem::replace(&mut self.now, next));
        } else {
            self.now.stale = next.stale;
        }
        Ok(())
    }

    /// Goes back to the shaders before, and says which file has made the difference.
    pub fn roll_back(&mut self) -> Option<String> {
        let failed = std::mem::replace(&mut self.now, self.earlier.pop()?);
        let changed =
            failed.sources.into_iter().find(|(name, source)| self.now.sources[name].bytes != source.bytes);
        changed.map(|it| it.1.name).or_else(|| self.roll_back())
    }
}

impl Edition {
    fn read(files: &Files) -> Result<Self, Problem> {
        let (mut sources, mut stale) = (BTreeMap::new(), Problems::default());
        for name in Files::shipped_names("shaders") {
            let mut source = files.read("shaders", &name)?;
            if interface_of(&source) != SHADER_INTERFACE {
                let cause = "this shader is for another version of Orbarium, and is set aside for the built-in one; \
                    `orbarium data export` writes that out";
                stale.add(|| Problem::new(&source.name, Some(1), cause));
                source = Files::default().read("shaders", &name)?;
            }
            sources.insert(name, source);
        }
        Ok(Self { sources, stale, compiled: RefCell::default() })
    }

    fn files(&self, name: &str) -> [&Source; 3] {
        [COMMON.to_owned(), format!("{name}.vert"), format!("{name}.frag")].map(|file| &self.sources[&file])
    }

    fn get(&self, gl: &Rc<Context>, variant: Variant) -> Result<Rc<Program>, Problem> {
        if let Some(program) = self.compiled.borrow().get(&variant) {
            return Ok(program.clone());
        }
        let files @ [common, vertex, fragment] = self.files(variant.0);
        let defines: String = variant.1.iter().map(|define| format!("#define {define}\n")).collect();
        let whole = |own: &Source| {
            format!(
                "#version 330 core\n{defines}#line {}\n{}\n#line 1\n{}",
                COMMON_LINES + 1,
                common.text(),
                own.text()
            )
        };
        let input = ProgramCreationInput::SourceCode {
            vertex_shader: &whole(vertex),
            fragment_shader: &whole(fragment),
            tessellation_control_shader: None,
            tessellation_evaluation_shader: None,
            geometry_shader: None,
            transform_feedback_varyings: None,
            // The shaders work in display values, which GL must not convert again.
            outputs_srgb: true,
            uses_point_size: false,
        };
        let program = Program::new(gl, input).map_err(|error| problem(error, files))?;
        Ok(self.compiled.borrow_mut().entry(variant).or_insert(Rc::new(program)).clone())
    }
}

/// One that does not say is for the first.
fn interface_of(shader: &Source) -> u32 {
    let text = shader.text();
    text.lines().find_map(|line| line.trim().strip_prefix(INTERFACE_LINE)?.parse().ok()).unwrap_or(1)
}

/// The common file's lines are numbered from here, which tells them from a shader's own in a driver's log.
const COMMON_LINES: usize = 20_000;

/// Every driver begins an error with the number of the source and then that of the line, in a form of its own.
fn problem(error: ProgramCreationError, [common, vertex, fragment]: [&Source; 3]) -> Problem {
    let ProgramCreationError::CompilationError(log, stage) = error else {
        return Problem::new(
            format!("{} with {}", vertex.name, fragment.name),
            None,
            error.to_string().trim(),
        );
    };
    let first = log.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(&log);
    let line = first.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<usize>().ok()).nth(1);
    let cause = first.split_once("error").map_or(first, |it| it.1.trim_start_matches([':', ' ']));
    match line {
        Some(line) if line > COMMON_LINES => Problem::new(&common.name, Some(line - COMMON_LINES), cause),
        _ => {
            Problem::new(if stage == ShaderType::Vertex { &vertex.name } else { &fragment.name }, line, cause)
        }
    }
}
