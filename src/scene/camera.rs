//! Where a frame is seen from, and what can be seen from there.

use nalgebra::{Vector2, Vector4};

use super::{Mat4, Vec3};

/// Angles are in radians.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// What it looks at, from `distance` cells away.
    pub focus: Vec3,
    pub distance: f32,
    pub bearing: f32,
    /// Downwards.
    pub pitch: f32,
    /// The vertical field of view.
    pub field: f32,
    pub aspect: f32,
    /// Orthographic, with everything as large as it would be at the focus.
    pub flat: bool,
    /// How far it must see, however near its focus is.
    pub reach: f32,
}

impl Camera {
    pub fn forward(&self) -> Vec3 {
        let level = self.pitch.cos();
        Vec3::new(self.bearing.sin() * level, -self.pitch.sin(), -self.bearing.cos() * level)
    }

    pub fn right(&self) -> Vec3 {
        Vec3::new(self.bearing.cos(), 0.0, self.bearing.sin())
    }

    pub fn up(&self) -> Vec3 {
        self.right().cross(&self.forward())
    }

    pub fn eye(&self) -> Vec3 {
        self.focus - self.forward() * self.distance
    }

    /// How far from the focus things are drawn, in cells. They fade into the sky before that.
    pub fn range(&self) -> f32 {
        // The free camera is its own focus, and may be far from everything.
        if self.reach > 0.0 {
            self.reach
        } else if self.distance == 0.0 {
            100.0
        } else {
            (self.distance * (self.field / 2.0).tan() * 5.0).clamp(30.0, 140.0)
        }
    }

    /// From the world to clip space.
    pub fn matrix(&self) -> Mat4 {
        let view = Mat4::look_at_rh(&self.eye().into(), &(self.eye() + self.forward()).into(), &self.up());
        let (near, far) = ((self.distance * 0.1).max(0.06), self.distance + self.reach.max(600.0));
        let (up, across) = (
            self.distance * (self.field / 2.0).tan(),
            self.distance * (self.field / 2.0).tan() * self.aspect,
        );
        match self.flat {
            true => Mat4::new_orthographic(-across, across, -up, up, -self.distance, far) * view,
            false => Mat4::new_perspective(self.aspect, self.field, near, far) * view,
        }
    }

    /// Where a point is on the screen, from 0 to 1 across and down; nothing if it is behind the eye.
    pub fn project(&self, point: Vec3) -> Option<Vector2<f32>> {
        let clip = self.matrix() * point.push(1.0);
        (clip.w > 0.0).then(|| Vector2::new(0.5 + clip.x / clip.w / 2.0, 0.5 - clip.y / clip.w / 2.0))
    }

    /// The reverse of [`Camera::project`]: where the line of sight through a point of the screen begins, and its way.
    pub fn ray(&self, [across, down]: [f32; 2]) -> (Vec3, Vec3) {
        let aside = (self.right() * ((across * 2.0 - 1.0) * self.aspect) + self.up() * (1.0 - down * 2.0))
            * (self.field / 2.0).tan();
        if self.flat {
            (self.eye() + aside * self.distance, self.forward())
        } else {
            (self.eye(), self.forward() + aside)
        }
    }

    pub fn corner_rays(&self) -> [(Vec3, Vec3); 4] {
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| self.ray(corner))
    }

    /// Whether a level plane fills the view with its part from the origin to `size`, all of it in range.
    pub fn sees_only(&self, height: f32, size: Vector2<f32>) -> bool {
        self.corner_rays().into_iter().all(|(eye, ray)| {
            let hit = eye + ray * ((height - eye.y) / ray.y);
            ray.y < 0.0
                && hit.xz() > Vector2::zeros()
                && hit.xz() < size
                && (hit - self.focus).norm() < self.range()
        })
    }

    pub fn frustum(&self) -> Frustum {
        let matrix = self.matrix();
        let plane = |(row, sign): (usize, f32)| {
            let plane = (matrix.row(3) + matrix.row(row) * sign).transpose();
            plane / plane.xyz().norm()
        };
        let planes = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0), (2, 1.0)].map(plane);
        Frustum { planes, focus: self.focus, range: self.range() }
    }
}

/// The part of the world that is in view and in range.
pub struct Frustum {
    planes: [Vector4<f32>; 5],
    focus: Vec3,
    range: f32,
}

impl Frustum {
    /// Whether any of a box may show. `half` is half its size.
    pub fn shows(&self, centre: Vec3, half: Vec3) -> bool {
        let gap = ((centre - self.focus).abs() - half).sup(&Vec3::zeros());
        let inside =
            |plane: &Vector4<f32>| plane.dot(&centre.push(1.0)) + plane.xyz().abs().dot(&half) >= 0.0;
        gap.norm() <= self.range && self.planes.iter().all(inside)
    }

    /// Whether the cell whose floor is centred here may show.
    pub fn shows_cell(&self, foot: Vec3) -> bool {
        self.shows(foot + Vec3::y() * 0.5, Vec3::repeat(0.7))
    }
}
