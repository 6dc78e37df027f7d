//! What makes a world look like a miniature: bloom, and slight colour fringes towards the edges.

use std::rc::Rc;

use anyhow::Result;
use glium::backend::Context;
use glium::index::{NoIndices, PrimitiveType};
use glium::uniforms::{MinifySamplerFilter, Sampler, SamplerWrapFunction};
use glium::vertex::EmptyVertexAttributes;
use glium::{Surface, Texture2d, uniform};

use super::empty_texture;
use super::programs::Programs;

/// The glow is worked out at one in this many pixels each way.
const COARSE: u32 = 4;

pub struct Lens([Texture2d; 2]);

impl Lens {
    pub fn new(gl: &Rc<Context>, (width, height): (u32, u32)) -> Result<Self> {
        let coarse = || empty_texture(gl, (width.div_ceil(COARSE), height.div_ceil(COARSE)));
        Ok(Self([coarse()?, coarse()?]))
    }

    pub fn draw(&self, programs: &Programs, picture: &Texture2d, target: &mut impl Surface) -> Result<()> {
        let [across, glow] = &self.0;
        pass(programs, &["ACROSS"], [picture, picture], &mut across.as_surface())?;
        pass(programs, &["DOWN"], [across, across], &mut glow.as_surface())?;
        pass(programs, &[], [picture, glow], target)
    }
}

fn pass(
    programs: &Programs,
    defines: &[&'static str],
    sources: [&Texture2d; 2],
    target: &mut impl Surface,
) -> Result<()> {
    let [picture, glow] = sources.map(|it| {
        Sampler::new(it).minify_filter(MinifySamplerFilter::Linear).wrap_function(SamplerWrapFunction::Clamp)
    });
    let (corners, program) = (EmptyVertexAttributes { len: 3 }, programs.get("lens", defines)?);
    Ok(target.draw(
        corners,
        NoIndices(PrimitiveType::TrianglesList),
        &program,
        &uniform! { picture: picture, glow: glow },
        &Default::default(),
    )?)
}
