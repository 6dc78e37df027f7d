//! The cameras of a sandbox. Each takes over as soon as its own input is used.

use super::buttons::Buttons;
use crate::content::Action::*;
use crate::content::View;
use crate::sandbox::Globe;
use crate::scene::{SandboxStage, Stage, Vec3};
use crate::ui::Canvas;

/// A world of this radius is flown over at the data's speed, and a larger one faster.
const PLAIN_RADIUS: f32 = 20.0;
/// The interface is this many points high.
const POINTS: f32 = 720.0;

pub fn steer(
    stage: &mut SandboxStage,
    world: &specs::World,
    buttons: &Buttons,
    canvas: &Canvas,
    elapsed: f32,
) {
    let axis = |less, more| buttons.axis(less, more);
    let (mouse, wheel, tuning, camera) =
        (canvas.mouse(), canvas.camera_pointer(false).1, stage.rig().tuning().clone(), stage.rig().camera());
    let flight = Vec3::new(axis(StepLeft, StepRight), axis(Descend, Climb), axis(Back, Forward))
        * elapsed
        * if buttons.holds(Run) { 3.0 } else { 1.0 };
    let (keys, mut swung) = ([axis(OrbitRight, OrbitLeft), axis(OrbitDown, OrbitUp)], mouse.swung);
    let zoom = axis(ZoomOut, ZoomIn) * elapsed + wheel;

    if stage.is_flat() && stage.rig().view() != View::Free {
        // A board is slid about rather than flown over.
        let (height, dragged) = (
            2.0 * camera.distance * (camera.field / 2.0).tan(),
            std::mem::take(&mut swung).map(|it| it / POINTS),
        );
        stage.pan(
            (camera.right() * (flight.x - dragged[0])
                + Vec3::y().cross(&camera.right()) * (flight.z + dragged[1]))
                * height,
        );
    } else if flight != Vec3::zeros() {
        let (rig, globe) = (stage.rig_mut(), world.fetch::<Globe>());
        let is_solid = |at: Vec3| {
            at.y < 0.0
                || (!globe.level.is_life
                    && globe.block(globe.get(at.map(|it| it.floor() as i32))).kind.is_solid())
        };
        rig.set_view(View::Free);
        rig.fly(
            flight * *tuning.fly_speed * (rig.globe().unwrap_or(0.0) / PLAIN_RADIUS).clamp(1.0, 6.0),
            is_solid,
        );
    } else if (keys != [0.0; 2] || swung != [0.0; 2] || zoom.abs() > 1e-3)
        && matches!(stage.rig().view(), View::Free | View::Ego)
    {
        stage.rig_mut().set_view(View::Tracker);
    }
    let [swing, tilt] = [0, 1].map(|at| {
        (keys[at] * *tuning.orbit_speed * elapsed + (swung[at] + mouse.looked[at]) * *tuning.mouse_orbit)
            .to_radians()
    });
    stage.rig_mut().orbit(swing, tilt);
    if zoom != 0.0 && !matches!(stage.rig().view(), View::Free | View::Ego) {
        let towards = mouse.at.filter(|_| wheel != 0.0).and_then(|at| stage.aim(world, at, true));
        stage.zoom(tuning.zoom_speed.powf(zoom), towards.map(|aim| aim.cell));
    }
}
