//! Puts a level that is being edited on stage, with no match.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::backdrop::Backdrop;
use super::marble::CourseDraft;
use super::maze::MazeDraft;
use super::mesh::Workshop;
use super::{Camera, Figure, Lighting, Marks, Quality, Scene, Textures, Wardrobe};
use crate::content::{Base, Block, Name, Preview, Rgb, Sketch};

pub struct DraftStage {
    base: Arc<Base>,
    quality: Quality,
    textures: Rc<Textures>,
    wardrobe: Wardrobe,
    backdrop: Backdrop,
    maze: MazeDraft,
    course: CourseDraft,
    cell_icons: BTreeMap<Name, Rc<Figure>>,
}

/// What a draft's scene is made with.
pub(super) struct Setting<'a> {
    pub scene: &'a mut Scene,
    pub marks: &'a mut Marks,
    pub wardrobe: &'a Wardrobe,
    pub base: &'a Base,
    pub time: f32,
}

impl DraftStage {
    pub fn new(sketch: &Sketch, preview: &Preview, quality: Quality) -> Self {
        let (base, mut workshop) = (sketch.base.clone(), Workshop::new(&sketch.base, quality));
        Self {
            wardrobe: Wardrobe::new(base.catalog.models.keys(), &mut workshop),
            backdrop: match preview {
                Preview::Maze(_) => Backdrop::new(sketch.sheet.extent, &mut workshop),
                Preview::Course(course) => Backdrop::beside(&course.field, &mut workshop),
            },
            course: CourseDraft::new(&mut workshop),
            textures: Rc::new(workshop.textures),
            maze: MazeDraft::default(),
            cell_icons: BTreeMap::new(),
            base,
            quality,
        }
    }

    /// A maze is cut open at a floor, whose walls keep a share of their height.
    pub fn scene(
        &mut self,
        preview: &Preview,
        (floor, wall_height): (i32, f32),
        camera: Camera,
        mut marks: Marks,
        time: f32,
    ) -> Scene {
        match preview {
            Preview::Maze(maze) if !self.maze.knows(maze) => {
                self.work(|it, workshop| it.maze.learn(maze, workshop))
            }
            Preview::Course(course) if !self.course.knows(course) => {
                self.work(|it, workshop| it.course.learn(course, workshop))
            }
            _ => {}
        }
        let mut scene = Scene::new(camera, Lighting::of(self.base.theme()), self.textures.clone());
        let mut setting = Setting {
            scene: &mut scene,
            marks: &mut marks,
            wardrobe: &self.wardrobe,
            base: &self.base,
            time,
        };
        match preview {
            Preview::Maze(maze) => self.maze.add_to(&mut setting, maze, floor, wall_height),
            Preview::Course(course) => self.course.add_to(&mut setting, course),
        }
        scene.draws.extend(self.backdrop.draws(time));
        scene.sprites.extend(self.backdrop.sprites(&camera));
        marks.add_to(&mut scene);
        scene
    }

    /// A picture of a kind in a section of the data, with its colour.
    pub fn icon(&mut self, role: &str, name: &Name) -> (Option<Rc<Figure>>, Rgb) {
        let (base, catalog) = (self.base.clone(), &self.base.clone().catalog);
        let orb = &catalog.orbs[&catalog.maze.orb];
        let (model, color) = match role {
            "item" => (catalog.items[name].model.as_ref(), catalog.items[name].color),
            "monster" => (Some(&catalog.monsters[name].model), catalog.monsters[name].color),
            "thing" => (Some(&catalog.things[name].model), catalog.things[name].color),
            "surface" => {
                (None, base.theme().swatch(catalog.surfaces[name].color).map_or(Rgb::WHITE, |it| it.color))
            }
            "start" => (Some(&orb.model), orb.color),
            "shape" => (None, Rgb::WHITE),
            _ => return (Some(self.cell_icon(name)), Rgb::WHITE),
        };
        (model.and_then(|model| self.wardrobe.figure(model)).cloned(), color)
    }

    fn cell_icon(&mut self, name: &Name) -> Rc<Figure> {
        let figure = || {
            let mut block = Block::plain(name.clone(), self.base.catalog.cells[name].clone());
            block.facing = crate::world::Direction::East;
            Figure::of_material(&Workshop::untextured(&self.base, self.quality).material(&block)).into()
        };
        self.cell_icons.entry(name.clone()).or_insert_with(figure).clone()
    }

    /// The renderer is given new textures only if there are more.
    fn work(&mut self, job: impl FnOnce(&mut Self, &mut Workshop)) {
        let base = self.base.clone();
        let mut workshop = Workshop::with(&base, self.quality, (*self.textures).clone());
        job(self, &mut workshop);
        if workshop.textures.layers.len() > self.textures.layers.len() {
            self.textures = Rc::new(workshop.textures);
        }
    }
}
