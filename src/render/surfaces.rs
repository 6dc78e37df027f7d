//! Draws a scene's meshes: lit, as silhouettes, or as outlines.

use anyhow::Result;
use glium::draw_parameters::PolygonOffset;
use glium::uniforms::{
    DepthTextureComparison, MagnifySamplerFilter, MinifySamplerFilter, SamplerWrapFunction, Uniforms,
};
use glium::{
    BackfaceCullingMode, Depth, DepthTest, DrawParameters, LinearBlendingFactor, PolygonMode, Program,
    Surface, uniform,
};

use super::{Renderer, blend};
use crate::scene::{Draw, Mat4, Pass, Quality, Scene, Vec3};

/// How much of a hidden hero shows through.
const SILHOUETTE: f32 = 0.4;
/// How much darker the floors below the play are.
const DIMMING: f32 = 0.34;
/// A software renderer stores every triangle until it is told to get on with them. A distant world has so many that it
/// is told after each so many.
const BATCH: usize = 8000;

pub(super) fn solid() -> DrawParameters<'static> {
    DrawParameters {
        depth: Depth { test: DepthTest::IfLess, write: true, ..Depth::default() },
        backface_culling: BackfaceCullingMode::CullClockwise,
        dithering: false,
        ..DrawParameters::default()
    }
}

pub(super) fn triple(vector: Vec3) -> [f32; 3] {
    vector.into()
}

impl Renderer {
    pub(super) fn draw_pass(&self, target: &mut impl Surface, scene: &Scene, pass: Pass) -> Result<()> {
        let mut draws = scene.draws.iter().filter(|draw| draw.pass == pass).peekable();
        if draws.peek().is_none() {
            return Ok(());
        }
        let mut defines = vec![match pass {
            Pass::Hero | Pass::Figure => "FIGURE",
            Pass::Far => "FAR",
            _ => "TERRAIN",
        }];
        if !matches!(pass, Pass::Backdrop | Pass::Far) {
            let taps = if self.quality == Quality::High { "SHADOW_TAPS 1" } else { "SHADOW_TAPS 0" };
            defines.extend(
                scene
                    .lightmap
                    .as_ref()
                    .filter(|_| pass != Pass::Cap)
                    .map(|_| "LAMPS")
                    .into_iter()
                    .chain(self.shadows.as_ref().map(|_| taps)),
            );
        }
        // Seen from above, all is about equally far away, and a software renderer need not choose a mipmap by the pixel.
        let from_above = self.quality == Quality::Low && scene.camera.distance > 2.0;
        defines.extend((from_above && defines[0] == "TERRAIN").then_some("ONE_DETAIL"));
        let pixels_a_cell = target.get_dimensions().1 as f32
            / (2.0 * scene.camera.distance * (scene.camera.field / 2.0).tan());
        let side = self.store.textures(scene).width() as f32;
        let detail = (side / 2.0 / pixels_a_cell).log2().round().clamp(0.0, 6.0);
        let program = self.programs.get("surface", &defines)?;
        let (camera, light, range) = (&scene.camera, &scene.lighting, scene.camera.range());
        let textures = match self.quality {
            Quality::Low => self
                .store
                .textures(scene)
                .sampled()
                .minify_filter(MinifySamplerFilter::NearestMipmapNearest)
                .magnify_filter(MagnifySamplerFilter::Nearest),
            // On a sliver of a triangle, llvmpipe's anisotropic filter can take minutes.
            Quality::High if !self.is_software => self.store.textures(scene).sampled().anisotropy(8),
            _ => self.store.textures(scene).sampled(),
        };
        let lamps = self.store.lamps.sampled().minify_filter(MinifySamplerFilter::Linear);
        let (shadows, sun_view) = self
            .shadows
            .as_ref()
            .map_or((&self.store.no_shadows, Mat4::identity()), |it| (&it.depth, it.view));
        let shadows = shadows
            .sampled()
            .minify_filter(MinifySamplerFilter::Linear)
            .magnify_filter(MagnifySamplerFilter::Linear);
        let (lamp_origin, lamp_cells) =
            scene.lightmap.as_ref().map_or_else(Default::default, |map| (map.origin, map.cells));
        let shared = uniform! {
            view: camera.matrix().data.0,
            eye: triple(camera.eye()),
            focus: triple(camera.focus),
            fog: if pass == Pass::Backdrop { [range * 0.3, range * 2.5, 0.3] } else { [range * 0.65, range, 0.0] },
            dimming: scene.spotlight.filter(|_| pass != Pass::Backdrop).map_or([0.0; 2], |floor| [floor, DIMMING]),
            mist: scene.mist.filter(|_| pass != Pass::Backdrop).unwrap_or([-1e6, -2e6]),
            to_sun: triple(light.to_sun),
            sun: triple(light.sun),
            shade: triple(light.shade),
            zenith: triple(light.zenith),
            horizon: triple(light.horizon),
            nadir: triple(light.nadir),
            textures: textures.wrap_function(SamplerWrapFunction::Repeat),
            lamps: lamps.wrap_function(SamplerWrapFunction::Clamp),
            detail: [detail, side / detail.exp2() - 0.01],
            lamp_origin: triple(lamp_origin.cast()),
            lamp_cells: triple(lamp_cells.cast()),
            shadows: shadows.depth_texture_comparison(Some(DepthTextureComparison::LessOrEqual)),
            sun_view: sun_view.data.0,
            palette: self.palette.data.0,
            flow: [scene.textures.flowing().map_or(-1.0, |layer| layer as f32), scene.time % 600.0],
        };
        let mut parameters = solid();
        if pass == Pass::Clear {
            // A fading floor lies exactly on the walls under it.
            parameters.polygon_offset =
                PolygonOffset { factor: -1.0, units: -1.0, fill: true, ..PolygonOffset::default() };
            parameters.blend = blend(LinearBlendingFactor::SourceAlpha);
        }
        let mut waiting = 0;
        for draw in draws {
            self.draw_mesh(target, &program, Placed(&shared, draw, 1.0), &parameters)?;
            waiting += draw.mesh.indices.len() / 3;
            if self.is_software && pass == Pass::Far && waiting > BATCH {
                self.gl.flush();
                waiting = 0;
            }
        }
        Ok(())
    }

    pub(super) fn draw_silhouettes(&self, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        let depth = Depth { test: DepthTest::IfMore, ..Depth::default() };
        let parameters = DrawParameters { depth, blend: blend(LinearBlendingFactor::SourceAlpha), ..solid() };
        let heroes = scene.draws.iter().filter(|draw| draw.pass == Pass::Hero);
        self.draw_flat(target, heroes, scene.camera.matrix(), Some(SILHOUETTE), &parameters)
    }

    pub(super) fn draw_outlines(&self, target: &mut impl Surface, scene: &Scene) -> Result<()> {
        let parameters = DrawParameters { polygon_mode: PolygonMode::Line, ..solid() };
        let draws = scene.draws.iter().filter(|draw| draw.pass != Pass::Backdrop);
        self.draw_flat(target, draws, scene.camera.matrix(), Some(1.0), &parameters)
    }

    /// With no opacity, it draws only what casts a shadow.
    pub(super) fn draw_flat<'a>(
        &self,
        target: &mut impl Surface,
        draws: impl Iterator<Item = &'a Draw>,
        view: Mat4,
        opacity: Option<f32>,
        parameters: &DrawParameters,
    ) -> Result<()> {
        let (program, shared) = (
            self.programs.get("surface", if opacity.is_some() { &["FLAT"] } else { &["FLAT", "CASTER"] })?,
            uniform! { view: view.data.0, palette: self.palette.data.0 },
        );
        for draw in draws {
            self.draw_mesh(target, &program, Placed(&shared, draw, opacity.unwrap_or(1.0)), parameters)?;
        }
        Ok(())
    }

    fn draw_mesh(
        &self,
        target: &mut impl Surface,
        program: &Program,
        placed: Placed<impl Uniforms>,
        parameters: &DrawParameters,
    ) -> Result<()> {
        let buffers = self.store.buffers(&placed.1.mesh);
        Ok(target.draw(&buffers.vertices, &buffers.indices, program, &placed, parameters)?)
    }
}

/// A pass's uniforms, with those of one draw at some opacity.
struct Placed<'a, U>(&'a U, &'a Draw, f32);

impl<U: Uniforms> Uniforms for Placed<'_, U> {
    fn visit_values<'a, F: FnMut(&str, glium::uniforms::UniformValue<'a>)>(&'a self, mut set: F) {
        use glium::uniforms::UniformValue::{Float, Mat4, Vec2, Vec3};
        let Self(shared, draw, opacity) = self;
        set("model", Mat4(draw.transform.data.0));
        set("tint", Vec3(draw.tint.into()));
        set("opacity", Float(draw.opacity * opacity));
        set("cut", Vec2([draw.cut.floor, draw.cut.height]));
        shared.visit_values(set);
    }
}
