//! The editor's camera: it circles a point that can be slid about.

use crate::editor::Editor;
use crate::scene::{Camera, Vec3, ease};

const FIELD: f32 = 0.6;
/// The least and the most distance, in cells, and the most at first.
const DISTANCE: (f32, f32, f32) = (4.0, 400.0, 95.0);
const EASING: f32 = 0.06;

pub struct Eye {
    pub wanted: Camera,
    /// As it was in the last frame.
    pub camera: Camera,
}

impl Eye {
    /// With all of a level in view if that is not too large, and otherwise its start.
    pub fn over(editor: &Editor) -> Self {
        let mut wanted = Self::whole(editor);
        let start = editor
            .course()
            .and_then(|course| course.field.top(course.start?))
            .filter(|_| wanted.distance > DISTANCE.2);
        wanted.focus = start.map_or(wanted.focus, |start| start + (wanted.focus - start).cap_magnitude(24.0));
        wanted.distance = wanted.distance.min(DISTANCE.2);
        Self { wanted, camera: wanted }
    }

    pub fn whole(editor: &Editor) -> Camera {
        let size: Vec3 = editor.extent().0.cast();
        let distance = ((size.x * 1.05).max(size.z * 0.95) + 3.0) / (2.0 * (FIELD / 2.0).tan()) * 1.12;
        let start = editor.course().and_then(|course| course.field.top(course.start?));
        let focus = Vec3::new(size.x / 2.0, start.map_or(0.0, |start| start.y), size.z / 2.0 + 0.5);
        Camera {
            focus,
            distance: distance.min(DISTANCE.1),
            pitch: 0.95,
            field: FIELD,
            aspect: 1.0,
            ..Camera::default()
        }
    }

    /// In radians: clockwise, and further down.
    pub fn orbit(&mut self, swing: f32, tilt: f32) {
        (self.wanted.bearing, self.wanted.pitch) =
            (self.wanted.bearing + swing, (self.wanted.pitch + tilt).clamp(0.15, 1.55));
    }

    /// Right and ahead, in heights of the view. It stays over a level of this size.
    pub fn slide(&mut self, [right, ahead]: [f32; 2], size: Vec3) {
        let way = self.wanted.right() * right + Vec3::y().cross(&self.wanted.right()) * ahead;
        let focus = self.wanted.focus + way * self.height();
        self.wanted.focus = Vec3::new(focus.x.clamp(0.0, size.x), focus.y, focus.z.clamp(0.0, size.z));
    }

    /// Above 1 brings things closer. What is pointed at stays where it is on the screen.
    pub fn zoom(&mut self, factor: f32, towards: Option<Vec3>) {
        let distance = (self.wanted.distance / factor).clamp(DISTANCE.0, DISTANCE.1);
        let pulled = towards
            .map_or(Vec3::zeros(), |at| (at - self.wanted.focus) * (1.0 - distance / self.wanted.distance));
        (self.wanted.focus, self.wanted.distance) = (self.wanted.focus + pulled, distance);
    }

    /// Goes to a place, and near enough to see it.
    pub fn visit(&mut self, place: Vec3) {
        (self.wanted.focus, self.wanted.distance) = (place, self.wanted.distance.min(34.0));
    }

    /// How many cells the view is high at its focus.
    pub fn height(&self) -> f32 {
        2.0 * self.wanted.distance * (FIELD / 2.0).tan()
    }

    pub fn update(&mut self, elapsed: f32, aspect: f32) -> Camera {
        let (now, wanted, share) = (self.camera, self.wanted, ease(elapsed, EASING));
        let eased = |from: f32, to: f32| from + (to - from) * share;
        let distance = eased(now.distance, wanted.distance);
        self.camera = Camera {
            focus: now.focus.lerp(&wanted.focus, share),
            bearing: eased(now.bearing, wanted.bearing),
            pitch: eased(now.pitch, wanted.pitch),
            reach: distance * 1.6 + 24.0,
            distance,
            aspect,
            ..wanted
        };
        self.camera
    }
}
