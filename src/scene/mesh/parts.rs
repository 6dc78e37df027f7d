//! Makes meshes and materials from what the data describes.

use std::collections::BTreeMap;

use super::{Material, Mesh, Palette, Surface, mesh_grid, shapes};
use crate::content::{Asset, Base, Block, Catalog, Name, Paint, Part, Rgb, Shape, Texture, Theme, Voxels};
use crate::scene::{Mat4, Quality, Textures, Vec3, placed};

pub struct Workshop<'a> {
    pub catalog: &'a Catalog,
    pub theme: &'a Theme,
    assets: &'a BTreeMap<String, Asset>,
    pub quality: Quality,
    /// Times the usual number of sides of a round part.
    roundness: f32,
    /// Grows by each texture that is asked for.
    pub textures: Textures,
    is_textured: bool,
}

impl<'a> Workshop<'a> {
    pub fn new(level: &'a Base, quality: Quality) -> Self {
        Self::with(level, quality, Textures::default())
    }

    /// For the interface, which shows no textures.
    pub fn untextured(level: &'a Base, quality: Quality) -> Self {
        Self { is_textured: false, ..Self::new(level, quality) }
    }

    /// For what belongs to no level, and is seen from close by.
    pub fn bare(catalog: &'a Catalog, theme: &'a Theme, quality: Quality) -> Self {
        static NO_ASSETS: BTreeMap<String, Asset> = BTreeMap::new();
        let roundness = if quality == Quality::Low { 2.4 } else { 2.0 };
        Self {
            catalog,
            theme,
            assets: &NO_ASSETS,
            quality,
            roundness,
            textures: Textures::default(),
            is_textured: true,
        }
    }

    pub fn coarse(self) -> Self {
        Self { roundness: 1.4, ..self }
    }

    /// One that adds to some textures.
    pub fn with(level: &'a Base, quality: Quality, textures: Textures) -> Self {
        Self {
            catalog: &level.catalog,
            theme: level.theme(),
            assets: &level.assets,
            quality,
            roundness: 1.0,
            textures,
            is_textured: true,
        }
    }

    pub fn surface(&mut self, color: Rgb, texture: Option<&Texture>) -> Surface {
        Surface {
            layer: texture.filter(|_| self.is_textured).map_or(0, |it| self.textures.layer(it, self.assets)),
            ..Surface::plain(color)
        }
    }

    pub fn material(&mut self, block: &Block) -> Material {
        let look = &block.kind.look;
        let swatch = self.theme.swatch(look.color).unwrap_or_else(|| self.theme.wall.clone());
        let own = Surface {
            glow: (*look.glow * 255.0) as u8,
            opacity: (*look.opacity * 255.0) as u8,
            lowered: !look.tall,
            shadow: look.shadow,
            ..self.surface(
                block.color.unwrap_or(swatch.color),
                look.texture.as_ref().or(swatch.texture.as_ref()),
            )
        };
        let cap = match look.color {
            Paint::Wall if look.texture.is_none() && block.color.is_none() => {
                self.surface(self.theme.cap.color, self.theme.cap.texture.as_ref())
            }
            _ => own,
        };
        let mut model = [Mesh::default(), Mesh::default()];
        for part in look.model.iter().flat_map(|name| &self.catalog.models[name].parts) {
            let surface = Surface { lowered: !look.tall, shadow: look.shadow, ..self.paint(part.color, own) };
            let mesh = self.part(part, surface).transformed(&placed(Vec3::zeros(), block.facing.bearing()));
            model[usize::from(!surface.is_opaque())].add(&mesh, Vec3::zeros());
        }
        Material {
            cube: look.block.then_some(own),
            top: look.top.map(|color| Surface { color, ..own }),
            cap: Some(Surface { opacity: own.opacity, lowered: own.lowered, ..cap }),
            floor: look.floor.map(|paint| self.paint(paint, own)),
            speck: model.each_ref().map(Mesh::speck),
            model,
        }
    }

    pub fn paint(&mut self, paint: Paint, own: Surface) -> Surface {
        self.theme.swatch(paint).map_or(own, |swatch| self.surface(swatch.color, swatch.texture.as_ref()))
    }

    /// All of a model's parts in one mesh. What is shown very large needs more `roundness` than 1.
    pub fn still(&mut self, model: Option<&Name>, own: Rgb, roundness: f32) -> Mesh {
        let mut mesh = Mesh::default();
        self.roundness = roundness;
        for part in model.iter().flat_map(|name| &self.catalog.models[name].parts) {
            let surface = self.paint(part.color, Surface::plain(own));
            mesh.add(&self.part(part, surface), Vec3::zeros());
        }
        self.roundness = 1.0;
        mesh
    }

    /// In the model's own space.
    pub fn part(&self, part: &Part, surface: Surface) -> Mesh {
        let surface = Surface { glow: surface.glow.max((*part.glow * 255.0) as u8), ..surface };
        // Textures are projected along the axes, which smears on anything round.
        let round = Surface { layer: 0, ..surface };
        let (mut size, turn) = (part.size.vector(), part.turn.vector().map(f32::to_radians));
        let fineness = if self.quality == Quality::Low { 1.0 } else { 1.8 };
        let girth = size.sum() - size.max() - size.min();
        let sides = ((5.0 + girth.min(0.8) * 15.0) * fineness * self.roundness) as usize;
        let unit = match &part.shape {
            Shape::Box => shapes::cuboid(surface),
            Shape::Ball => shapes::ball(round, sides),
            Shape::Dome => shapes::dome(round, sides),
            Shape::Cylinder => shapes::cylinder(round, sides),
            Shape::Cone => shapes::cone(round, sides),
            Shape::Ring => shapes::ring(round, sides),
            Shape::Gem => shapes::gem(round),
            Shape::Vox(file) => {
                let Some(Asset::Voxels(voxels)) = self.assets.get(file) else { return Mesh::default() };
                size = Vec3::repeat(size.component_div(&voxels.grid.extent().0.cast()).min());
                voxel_mesh(voxels, round)
            }
        };
        let rotation = Mat4::from_euler_angles(turn.x, turn.y, turn.z);
        let mut mesh = unit.transformed(
            &(Mat4::new_translation(&part.at.vector()) * rotation * Mat4::new_nonuniform_scaling(&size)),
        );
        if part.pair {
            let twin = mesh.clone().transformed(&Mat4::new_nonuniform_scaling(&Vec3::new(-1.0, 1.0, 1.0)));
            mesh.add(&twin, Vec3::zeros());
        }
        mesh
    }
}

/// One unit a voxel, centred on the origin.
fn voxel_mesh(voxels: &Voxels, like: Surface) -> Mesh {
    let cube = |&color| Material {
        cube: Some(Surface { color, tinted: false, opacity: 255, ..like }),
        ..Material::default()
    };
    let palette: Palette =
        std::iter::once(Material::default()).chain(voxels.colors.iter().map(cube)).collect();
    mesh_grid(&voxels.grid, &palette, voxels.grid.extent().0.cast() / -2.0)
}
