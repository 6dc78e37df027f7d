//! The camera rig that all games share: six views, each with its styles, around one target.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use nalgebra::Vector2;

use super::{Camera, Vec3, ease, turn_between};
use crate::content::{Cameras, Lens, View};
use crate::world::Direction;

const SHAKE_SECONDS: f32 = 1.2;
/// However the target leaps, it stays within this many cells of the middle of the view.
const MOST_LAG: f32 = 3.0;
/// How near the free camera comes to what is solid, in cells.
const CLEARANCE: f32 = 0.9;
/// Around a globe, a change of view takes this many seconds, and begins this many times more slowly than a turn.
const GLIDE: (f32, f32) = (1.2, 3.0);

/// What the rig follows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    /// Of its eyes.
    pub position: Vec3,
    pub bearing: f32,
    /// How far ahead of it a camera outside looks.
    pub lead: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Plain,
    Binoculars,
    Behind,
    Orbit,
    Turning,
    Fixed,
    Following,
    Caged,
    CutAway,
    Whole,
}

fn styles(view: View) -> &'static [Style] {
    match view {
        View::Ego => &[Style::Plain, Style::Binoculars],
        View::Tracker => &[Style::Behind, Style::Orbit],
        View::Bird => &[Style::Turning, Style::Fixed, Style::Caged],
        View::Iso | View::Arcade => &[Style::Following, Style::Caged],
        View::Free => &[Style::CutAway, Style::Whole],
    }
}

pub struct Rig {
    tuning: Cameras,
    view: View,
    style: Style,
    /// The player's own turn, tilt and zoom, on top of the view's.
    swing: f32,
    tilt: f32,
    zoom: f32,
    /// The middle of the cage, or the free camera's eye.
    anchor: Vec3,
    /// The bearing of styles that do not turn with the target.
    resting: f32,
    /// Seconds since the last shock.
    shaken: Option<f32>,
    /// Eased towards where it should be; absent when it should jump there.
    camera: Option<Camera>,
    target: Vec3,
    /// On a course, the bearing that it runs in.
    course: Option<f32>,
    /// In a sandbox, the radius of the world; and the seconds left of gliding from one view to another.
    globe: Option<f32>,
    glide: f32,
}

impl Rig {
    pub fn new(tuning: Cameras, view: View) -> Self {
        let (swing, tilt, anchor, resting, shaken, camera, target, course) = Default::default();
        let mut rig = Self {
            tuning,
            view,
            style: Style::Plain,
            swing,
            tilt,
            zoom: 1.0,
            anchor,
            resting,
            shaken,
            camera,
            target,
            course,
            globe: None,
            glide: 0.0,
        };
        rig.begin();
        rig
    }

    /// A ball is steered by the screen, so its views start in the styles that keep their bearing, and stand further back.
    pub fn for_course(mut self, bearing: f32) -> Self {
        self.course = Some(bearing);
        self.begin();
        self
    }

    /// Its views frame the whole of a world, and glide into each other.
    pub fn for_globe(mut self, radius: f32) -> Self {
        self.globe = Some(radius);
        self.begin();
        self
    }

    pub fn globe(&self) -> Option<f32> {
        self.globe
    }

    /// As it was in the last frame, but for its shaking.
    pub fn camera(&self) -> Camera {
        self.camera.unwrap_or(Camera { bearing: self.resting, aspect: 1.0, ..Camera::default() })
    }

    /// From 0 to 1 across and down. From inside the target, it is where its front would be.
    pub fn target_on_screen(&self) -> Vector2<f32> {
        self.camera
            .filter(|_| self.view != View::Ego)
            .and_then(|it| it.project(self.target))
            .unwrap_or(Vector2::new(0.5, 0.7))
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn retune(&mut self, tuning: &Cameras) {
        self.tuning = tuning.clone();
    }

    pub fn tuning(&self) -> &Cameras {
        &self.tuning
    }

    /// The key of the text that names the view and its style.
    pub fn caption(&self) -> String {
        let is_own = self.globe.is_some() && matches!(self.view, View::Tracker | View::Free | View::Ego);
        if is_own {
            format!("camera_globe_{:?}", self.view)
        } else {
            format!("camera_{:?}_{:?}", self.view, self.style)
        }
        .to_lowercase()
    }

    pub fn has_binoculars(&self) -> bool {
        self.style == Style::Binoculars
    }

    /// Whether the floors above the target are hidden.
    pub fn cuts(&self) -> bool {
        self.view != View::Ego && self.style != Style::Whole
    }

    pub fn turns_with_target(&self) -> bool {
        matches!(self.style, Style::Plain | Style::Binoculars | Style::Behind | Style::Turning)
    }

    /// The level direction that is nearest to up on the screen. Of two that are as near, the one to the right.
    pub fn screen_up(&self) -> Direction {
        Direction::North.turned(((self.resting + self.swing) / FRAC_PI_2 + 0.01).round() as i32)
    }

    /// A new view starts in its first style.
    pub fn set_view(&mut self, view: View) {
        if view == self.view {
            return;
        }
        if let (Some(old), Some(_)) = (self.camera, self.globe) {
            return self.take_over(view, old);
        }
        let (old, leaves_eyes) = (self.camera, view == View::Ego || self.view == View::Ego);
        self.view = view;
        self.begin();
        self.camera = old.filter(|_| !leaves_eyes);
        if let (View::Free, Some(old)) = (view, old) {
            self.take_off(old);
        }
    }

    /// Goes on from exactly where another view has left off.
    fn take_over(&mut self, view: View, old: Camera) {
        let was_flying = std::mem::replace(&mut self.view, view) == View::Free;
        let distance = if view == View::Free {
            0.0
        } else if was_flying {
            (self.target - old.eye()).norm()
        } else {
            old.distance
        };
        self.begin();
        self.camera =
            Some(Camera { focus: old.eye() + old.forward() * distance, distance, flat: false, ..old });
        (self.anchor, self.glide) = (old.eye(), if view == View::Free { 0.0 } else { GLIDE.0 });
        if view == View::Free || (view == View::Tracker && was_flying) {
            (self.resting, self.swing) = (old.bearing, 0.0);
            self.orbit(0.0, old.pitch - self.lens_pitch());
        }
        if was_flying && view != View::Ego {
            self.zoom_by(self.full_distance() / distance.max(1.0));
        }
    }

    pub fn next_style(&mut self) {
        let all = styles(self.view);
        self.style = *all.iter().cycle().skip_while(|&&style| style != self.style).nth(1).unwrap_or(&all[0]);
        if let Some(camera) = self.camera.filter(|_| self.view != View::Free) {
            self.anchor = camera.focus;
            let quarters = ((camera.bearing - self.swing) / FRAC_PI_2).round();
            self.resting =
                if self.style == Style::Orbit { quarters * FRAC_PI_2 } else { self.first_bearing() };
        }
    }

    pub fn reset(&mut self) {
        (self.swing, self.tilt, self.zoom, self.resting) = (0.0, 0.0, 1.0, self.first_bearing());
        self.camera = self.camera.filter(|_| self.view != View::Free);
    }

    /// In radians: clockwise, and further down.
    pub fn orbit(&mut self, swing: f32, tilt: f32) {
        let (pitch, from_inside) = (self.lens_pitch(), matches!(self.view, View::Ego | View::Free));
        let lowest = if from_inside { -1.5 } else { self.globe.map_or(0.3, |_| 0.04) };
        self.swing += swing;
        self.tilt = (pitch + self.tilt + tilt).clamp(lowest, 1.55) - pitch;
    }

    /// Above 1 brings things closer. Returns how much it has changed.
    pub fn zoom_by(&mut self, factor: f32) -> f32 {
        let (least, most) = match self.globe {
            _ if self.view == View::Ego => (0.8, 4.0),
            Some(radius) if self.view != View::Free => (0.6, (radius / 2.5).max(1.0)),
            _ => (0.3, 4.0),
        };
        let before = self.zoom;
        self.zoom = (before * factor).clamp(least, most);
        self.zoom / before
    }

    /// Moves the free camera: right, up and forward, in cells. It slides along whatever `is_solid`.
    pub fn fly(&mut self, by: Vec3, is_solid: impl Fn(Vec3) -> bool) {
        if let Some(camera) = self.camera.filter(|_| self.view == View::Free) {
            let way = camera.right() * by.x + Vec3::y() * by.y + camera.forward() * by.z;
            let steps = (way.norm() / CLEARANCE).ceil().min(64.0);
            for axis in (0..steps as usize * 3).map(|turn| turn % 3) {
                let step = Vec3::ith(axis, way[axis] / steps);
                if is_solid(self.anchor)
                    || !is_solid(self.anchor + step + Vec3::ith(axis, CLEARANCE.copysign(way[axis])))
                {
                    self.anchor += step;
                }
            }
            self.globe.into_iter().for_each(|radius| {
                self.anchor = self.target + (self.anchor - self.target).cap_magnitude(radius * 4.0)
            });
        }
    }

    pub fn shake(&mut self) {
        self.shaken = Some(0.0);
    }

    /// The target has jumped. From inside its eyes, gliding after it would pass through walls.
    pub fn jump(&mut self) {
        self.camera = self.camera.filter(|_| self.view != View::Ego);
    }

    pub fn update(&mut self, target: Target, elapsed: f32, aspect: f32) -> Camera {
        if self.camera.is_none() && self.view == View::Free {
            let lens = self.tuning.tracker;
            let (distance, pitch) =
                (self.globe.map_or(*lens.distance, |radius| radius * 1.5), lens.pitch.to_radians());
            self.take_off(Camera {
                focus: target.position,
                distance,
                pitch,
                bearing: target.bearing,
                ..Camera::default()
            });
        }
        // Who walks looks ahead again.
        if self.view == View::Ego && (target.position - self.anchor).norm() > 1e-3 {
            self.swing = 0.0;
        }
        let wanted = self.wanted(target, aspect);
        let mut camera = self.camera.unwrap_or(wanted);
        self.glide = (self.glide - elapsed).max(0.0);
        let eased = elapsed / (1.0 + (GLIDE.1 - 1.0) * self.glide / GLIDE.0);
        let (follow, turn) =
            (ease(eased, *self.tuning.follow_seconds), ease(eased, *self.tuning.turn_seconds));
        camera.focus = camera
            .focus
            .lerp(&wanted.focus, if self.view == View::Ego && self.globe.is_none() { 1.0 } else { follow });
        camera.focus = wanted.focus
            + (camera.focus - wanted.focus).cap_magnitude(self.globe.map_or(MOST_LAG, |_| f32::MAX));
        camera.bearing += turn_between(camera.bearing, wanted.bearing) * turn;
        camera.pitch += (wanted.pitch - camera.pitch) * turn;
        // Eased by ratio, these two keep the target at a steady size while the lens changes.
        camera.distance =
            (camera.distance + 1.0) * ((wanted.distance + 1.0) / (camera.distance + 1.0)).powf(turn) - 1.0;
        camera.field *= (wanted.field / camera.field).powf(turn);
        (camera.aspect, camera.reach) = (aspect, wanted.reach);
        // Perspective is dropped only once the lens is so long that the difference is slight.
        camera.flat = wanted.flat && camera.field < wanted.field * 1.1;
        self.target = target.position;
        self.camera = Some(camera);
        self.shaken = self.shaken.map(|seconds| seconds + elapsed).filter(|&seconds| seconds < SHAKE_SECONDS);
        Camera { focus: camera.focus + self.tremor(), ..camera }
    }

    /// Starts the free camera on the line of sight of another, outside the target and not far from it.
    fn take_off(&mut self, from: Camera) {
        let from = Camera {
            distance: from.distance.clamp(2.0, self.globe.map_or(20.0, |_| f32::MAX)),
            pitch: from.pitch.max(0.6),
            ..from
        };
        (self.anchor, self.resting, self.tilt) = (from.eye(), from.bearing, from.pitch);
        self.camera = Some(Camera {
            focus: from.eye(),
            distance: 0.0,
            field: self.tuning.tracker.field.to_radians(),
            flat: false,
            ..from
        });
    }

    fn wanted(&mut self, target: Target, aspect: f32) -> Camera {
        let reach = Vec3::new(1.0, 0.0, 1.0) * *self.tuning.cage / self.zoom;
        let focus = match self.style {
            Style::Caged => self.anchor.sup(&(target.position - reach)).inf(&(target.position + reach)),
            Style::CutAway | Style::Whole => self.anchor,
            Style::Plain | Style::Binoculars => target.position,
            _ => target.position + target.lead,
        };
        self.anchor = focus;
        let (lens, from_inside) = (self.lens(), matches!(self.view, View::Ego | View::Free));
        let magnified = self.zoom * if self.has_binoculars() { *self.tuning.binoculars } else { 1.0 };
        let (distance, half_field) = match from_inside {
            true => (
                if self.view == View::Ego { *lens.distance } else { 0.0 },
                (lens.field.to_radians() / 2.0).tan() / magnified,
            ),
            false => (self.full_distance() / self.zoom, (lens.field.to_radians() / 2.0).tan()),
        };
        let bearing = self.swing + if self.turns_with_target() { target.bearing } else { self.resting };
        Camera {
            focus,
            distance,
            bearing,
            pitch: self.lens_pitch() + self.tilt,
            field: half_field.atan() * 2.0,
            flat: self.view == View::Arcade,
            reach: self.globe.map_or(0.0, |radius| radius * 10.0),
            aspect,
        }
    }

    /// Of a view from outside, before any zoom.
    fn full_distance(&self) -> f32 {
        let lens = self.lens();
        match self.globe {
            Some(radius) => radius * *self.tuning.globe.distance / (lens.field.to_radians() / 2.0).sin(),
            None => *lens.distance * self.course.map_or(1.0, |_| *self.tuning.course_distance),
        }
    }

    /// sin(p·t)·a/t along each axis, faded out at the end.
    fn tremor(&self) -> Vec3 {
        let Some(seconds) = self.shaken.map(|seconds| seconds.max(1e-3)) else { return Vec3::zeros() };
        let (pace, size) = (self.tuning.shake_pace.vector(), self.tuning.shake_size.vector());
        pace.zip_map(&size, |p, a| (p * seconds).sin() * a / seconds)
            * (1.0 - (seconds / SHAKE_SECONDS).powi(4))
    }

    fn lens(&self) -> Lens {
        match self.view {
            View::Ego => self.tuning.ego,
            View::Tracker if self.course.is_some() => self.tuning.course_tracker,
            View::Tracker if self.globe.is_some() => self.tuning.globe,
            View::Tracker | View::Free => self.tuning.tracker,
            View::Bird => self.tuning.bird,
            View::Iso => self.tuning.iso,
            View::Arcade => self.tuning.arcade,
        }
    }

    fn lens_pitch(&self) -> f32 {
        if self.view == View::Free { 0.0 } else { self.lens().pitch.to_radians() }
    }

    fn first_bearing(&self) -> f32 {
        match self.view {
            View::Arcade => -FRAC_PI_4,
            View::Tracker if self.globe.is_some() => -0.6,
            View::Iso => self.course.unwrap_or(0.0) - FRAC_PI_4,
            _ => self.course.unwrap_or(0.0),
        }
    }

    fn begin(&mut self) {
        let steady = self.course.or(self.globe).is_some() && matches!(self.view, View::Tracker | View::Bird);
        self.style = styles(self.view)[usize::from(steady)];
        self.reset();
    }
}
