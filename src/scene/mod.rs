//! Game state as plain data to draw: cameras, meshes, animation, light and particles. Nothing here knows of GL.

mod backdrop;
mod blocks;
mod bridge;
mod camera;
mod draft;
mod figure;
mod frame;
mod glass;
mod ground;
mod hearing;
mod lightmap;
mod marble;
mod marks;
mod maze;
mod mesh;
mod outdoors;
mod particles;
mod rig;
mod sandbox;
mod sky;
mod stage;
mod stars;
mod terrain;
mod textures;
mod tints;
mod wardrobe;

pub use bridge::{BridgeStage, Station};
pub use camera::{Camera, Frustum};
pub use draft::DraftStage;
pub use figure::{Figure, Posture};
pub use frame::{Cut, Decal, Draw, Label, Lighting, Pass, Scene, Sprite, SpriteKind, panes};
pub use hearing::{Channel, Heard, Mix};
pub use lightmap::Lightmap;
pub use marble::MarbleHud;
pub use marks::{Ink, Marks, square};
pub use maze::{HudSlot, Marker, MazeHud};
pub use mesh::{Mesh, Palette, Slice, Vertex, Workshop, mesh_chunk};
pub use outdoors::Outlook;
pub use rig::{Rig, Target};
pub use sandbox::{Aim, Marking, SandboxHud, SandboxStage, Status as WorldStatus};
pub use stage::{Hud, Moment, Stage, Standing, stage};
pub use textures::Textures;
pub use wardrobe::Wardrobe;

pub use crate::content::Quality;

pub type Vec3 = nalgebra::Vector3<f32>;
pub type Mat4 = nalgebra::Matrix4<f32>;

/// The share of the remaining way that easing with this time constant covers in `elapsed` seconds.
pub fn ease(elapsed: f32, seconds: f32) -> f32 {
    1.0 - (-elapsed / seconds.max(1e-4)).exp()
}

/// The angle from one bearing to another, the short way round.
fn turn_between(from: f32, to: f32) -> f32 {
    use std::f32::consts::{PI, TAU};
    (to - from + PI).rem_euclid(TAU) - PI
}

/// Stands something that faces north at a position, facing a bearing.
fn placed(position: Vec3, bearing: f32) -> Mat4 {
    Mat4::new_translation(&position) * Mat4::from_axis_angle(&Vec3::y_axis(), -bearing)
}

/// The middle of a cell's floor.
pub fn foot(cell: crate::world::Pos) -> Vec3 {
    cell.cast() + Vec3::new(0.5, 0.0, 0.5)
}
