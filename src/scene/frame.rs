//! One frame, as the renderer gets it.

use std::rc::Rc;

use super::{Camera, Lightmap, Mat4, Mesh, Mix, Textures, Vec3};
use crate::content::Theme;

pub struct Scene {
    pub camera: Camera,
    pub lighting: Lighting,
    /// In each pass they are drawn in this order, so what is in front should come first.
    pub draws: Vec<Draw>,
    pub sprites: Vec<Sprite>,
    pub decals: Vec<Decal>,
    pub labels: Vec<Label>,
    pub textures: Rc<Textures>,
    pub lightmap: Option<Lightmap>,
    /// The floor of the play, if those below it should be dimmed.
    pub spotlight: Option<f32>,
    /// False where the terrain fills the view.
    pub sky: bool,
    /// The heights where terrain begins to fade into the sky, and where it is gone.
    pub mist: Option<[f32; 2]>,
    /// The middle and the radius of a world that is shown as a miniature.
    pub globe: Option<(Vec3, f32)>,
    pub wireframe: bool,
    /// In seconds, for what flows.
    pub time: f32,
    pub mix: Mix,
    /// Drawn into it, each with a camera that agrees with its own on what is in front.
    pub layers: Vec<Self>,
    /// The other panes of a split screen.
    pub beside: Vec<Self>,
}

/// How one, two or four panes share the screen: each one's upper left corner and its size, from 0 to 1.
pub fn panes(count: usize) -> Vec<([f32; 2], [f32; 2])> {
    let size = [if count > 1 { 0.5 } else { 1.0 }, if count > 2 { 0.5 } else { 1.0 }];
    (0..count).map(|at| ([(at % 2) as f32 / 2.0, (at / 2) as f32 / 2.0], size)).collect()
}

impl Scene {
    /// With nothing in it but the sky.
    pub fn new(camera: Camera, lighting: Lighting, textures: Rc<Textures>) -> Self {
        let (draws, sprites, decals, labels, lightmap, spotlight, mist) = Default::default();
        Self {
            camera,
            lighting,
            draws,
            sprites,
            decals,
            labels,
            textures,
            lightmap,
            spotlight,
            sky: true,
            mist,
            globe: None,
            wireframe: false,
            time: 0.0,
            mix: Mix::default(),
            layers: Vec::new(),
            beside: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub shade: Vec3,
    pub zenith: Vec3,
    pub horizon: Vec3,
    pub nadir: Vec3,
}

impl Lighting {
    pub fn of(theme: &Theme) -> Self {
        let [sun, shade, zenith, horizon, nadir] =
            [theme.sun, theme.shade, theme.zenith, theme.horizon, theme.nadir].map(|color| color.vector());
        Self { to_sun: Vec3::new(-0.42, 0.78, 0.46).normalize(), sun, shade, zenith, horizon, nadir }
    }

    /// `brightness` runs from 0 with the lights off to 1.
    pub fn dimmed(self, brightness: f32) -> Self {
        let dimmed = |color: Vec3, share: f32| {
            color.component_mul(&(Vec3::new(0.26, 0.3, 0.48) * share).lerp(&Vec3::repeat(1.0), brightness))
        };
        let [zenith, horizon, nadir] =
            [self.zenith, self.horizon, self.nadir].map(|color| dimmed(color, 0.7));
        Self { sun: dimmed(self.sun, 0.4), shade: dimmed(self.shade, 1.35), zenith, horizon, nadir, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Textured, and lit by the vertex.
    Terrain,
    /// The top of cut walls: terrain that no lamp reaches.
    Cap,
    /// Terrain that needs no texture, lamps or shadows: the cheapest to draw.
    Far,
    /// Plain and glossy.
    Figure,
    /// A figure whose silhouette shows through whatever hides it.
    Hero,
    /// Terrain that is blended over everything solid.
    Clear,
    /// Far from the play: no shadows, and hazy.
    Backdrop,
}

/// Above `floor`, walls keep only this share of their height.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub floor: f32,
    pub height: f32,
}

impl Cut {
    pub const NONE: Self = Self { floor: 0.0, height: 1.0 };
}

#[derive(Clone)]
pub struct Draw {
    pub mesh: Rc<Mesh>,
    pub pass: Pass,
    pub transform: Mat4,
    /// The colour of parts painted `own`.
    pub tint: Vec3,
    pub opacity: f32,
    pub cut: Cut,
}

impl Draw {
    pub fn new(mesh: &Rc<Mesh>, pass: Pass) -> Self {
        let (transform, tint) = (Mat4::identity(), Vec3::repeat(1.0));
        Self { mesh: mesh.clone(), pass, transform, tint, opacity: 1.0, cut: Cut::NONE }
    }
}

/// `shaders/sprite.frag` tells these apart by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteKind {
    /// Lies flat.
    Shadow,
    Bead,
    Glow,
    Bubble,
    Spark,
    /// Lies flat.
    Ripple,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub kind: SpriteKind,
    pub position: Vec3,
    pub radius: f32,
    pub color: Vec3,
    pub opacity: f32,
}

/// The part of a round shadow that falls straight down on one triangle.
#[derive(Clone, Copy, Debug)]
pub struct Decal {
    pub triangle: [Vec3; 3],
    /// East and south.
    pub centre: nalgebra::Vector2<f32>,
    pub radius: f32,
    pub opacity: f32,
}

/// Text that floats in the world.
#[derive(Clone, Debug)]
pub struct Label {
    pub position: Vec3,
    pub text: String,
    /// A name rather than a score.
    pub small: bool,
    pub opacity: f32,
}

impl Label {
    /// A player's name.
    pub fn name(position: Vec3, name: &str) -> Self {
        Self { position, text: name.to_owned(), small: true, opacity: 1.0 }
    }
}
