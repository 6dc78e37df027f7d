//! A course that is being edited. Its machines run, and its creatures stay at home.

use std::sync::Arc;

use super::props::Props;
use super::{Set, cast};
use crate::content::{CoursePreview, Rgb};
use crate::marble::{RADIUS, Track};
use crate::scene::draft::Setting;
use crate::scene::ground::Landscape;
use crate::scene::marks::Ink;
use crate::scene::mesh::Workshop;
use crate::scene::{Pass, Vec3, placed};
use crate::sim::Mode;

const WAY: Ink = (Rgb([255, 120, 215]), 1.0, 4.0);
/// Mist begins and is complete this many tiles under the lowest.
const MIST: [f32; 2] = [1.0, 14.0];

pub struct CourseDraft {
    landscape: Landscape,
    shown: Option<(Track, Props)>,
}

impl CourseDraft {
    pub fn new(workshop: &mut Workshop) -> Self {
        Self { landscape: Landscape::new(&[], workshop), shown: None }
    }

    /// Whether it has a look for every ground.
    pub fn knows(&self, preview: &CoursePreview) -> bool {
        self.landscape.grounds() == preview.course.grounds.len()
    }

    pub fn learn(&mut self, preview: &CoursePreview, workshop: &mut Workshop) {
        self.landscape.learn(&preview.course.grounds, workshop);
    }

    pub(in crate::scene) fn add_to(&mut self, setting: &mut Setting, preview: &CoursePreview) {
        let (Setting { scene, marks, wardrobe, time, .. }, course) = (setting, &preview.course);
        self.shown.take_if(|shown| !Arc::ptr_eq(&shown.0.course, course));
        let (track, props) =
            self.shown.get_or_insert_with(|| (Track::new(course.clone(), Mode::Solo), Props::new(course)));
        scene.draws = self.landscape.draws(&course.field, &scene.camera, *time);
        scene.mist = Some(MIST.map(|depth| course.field.heights().0 - depth));
        let frustum = scene.camera.frustum();
        let mut set = Set {
            scene,
            frustum,
            track,
            wardrobe,
            decks: Vec::new(),
            seconds: *time,
            time: *time,
            flashes: 0.0,
        };
        props.add_to(&mut set);

        let above = Vec3::y() * RADIUS;
        for thing in &course.things {
            if !thing.kind.behaviour.is_machine() {
                cast::add_resting(&mut set, thing);
            }
            thing.path.windows(2).for_each(|leg| marks.line(leg[0] + above, leg[1] + above, WAY));
            for stop in thing.path.iter().filter(|_| thing.path.len() > 1) {
                let half = Vec3::new(thing.size.x as f32, 0.0, thing.size.y as f32) / 2.0;
                marks.outline(stop - half, stop + half + above, (WAY.0, 0.9, 2.0));
            }
        }
        for leap in &course.leaps {
            let ends = course.field.top(leap.from).zip(course.field.top(leap.to));
            ends.into_iter().for_each(|(from, to)| marks.line(from + above, to + above, WAY));
        }
        if let Some(top) = preview.start.and_then(|start| course.field.top(start)) {
            let color = course.catalog.orbs[&course.catalog.maze.orb].color;
            cast::add_figure(
                &mut set,
                &course.tuning().model,
                placed(top, 0.0),
                color.vector(),
                Pass::Figure,
                &[],
            );
            set.shadow(top + above, 0.7, 0.5);
            course
                .facing
                .into_iter()
                .for_each(|facing| marks.arrow(top, facing.vector().cast::<f32>() * 1.4, color));
        }
    }
}
