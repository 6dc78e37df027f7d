//! The camera rig.

use std::f32::consts::{FRAC_PI_2, PI};

use orbarium::content::View;
use orbarium::scene::{Camera, Rig, Target, Vec3};

use crate::support::LIBRARY;

fn rig(view: View, style: usize) -> Rig {
    let mut rig = Rig::new(LIBRARY.interface.cameras.clone(), view);
    settle(&mut rig, 0.0, 0.0);
    (0..style).for_each(|_| rig.next_style());
    rig
}

fn settle(rig: &mut Rig, x: f32, bearing: f32) -> Camera {
    rig.update(Target { position: Vec3::x() * x, bearing, ..Target::default() }, 10.0, 1.5)
}

#[test]
fn each_style_turns_and_follows_as_it_should() {
    use View::*;
    let table = [
        (Ego, 0, true, true),
        (Ego, 1, true, true),
        (Tracker, 0, true, true),
        (Tracker, 1, false, true),
        (Bird, 0, true, true),
        (Bird, 1, false, true),
        (Bird, 2, false, false),
        (Iso, 0, false, true),
        (Iso, 1, false, false),
        (Free, 0, false, false),
    ];
    for (view, style, turns, follows) in table {
        let mut rig = rig(view, style);
        let (before, after) = (settle(&mut rig, 0.0, 0.0), settle(&mut rig, 2.0, FRAC_PI_2));
        let changed =
            ((after.bearing - before.bearing).abs() > 0.1, (after.focus - before.focus).norm() > 0.1);
        assert_eq!(changed, (turns, follows), "{view:?} {style}");
        assert_ne!(LIBRARY.interface.texts.get(&rig.caption()), rig.caption());
    }
}

#[test]
fn a_cage_moves_only_as_far_as_the_orb_pushes_it() {
    let mut rig = rig(View::Bird, 2);
    assert_eq!([5.0, 3.0, -2.0].map(|x| settle(&mut rig, x, 0.0).focus.x), [2.0, 2.0, 1.0]);
}

#[test]
fn a_new_view_starts_in_its_first_style_and_binoculars_magnify() {
    let mut rig = rig(View::Ego, 1);
    let narrow = settle(&mut rig, 0.0, 0.0).field;
    rig.set_view(View::Bird);
    rig.set_view(View::Ego);
    assert!(settle(&mut rig, 0.0, 0.0).field > 3.0 * narrow);
}

#[test]
fn the_camera_turns_the_short_way_and_by_time_not_by_frames() {
    let after = |frames: u32| {
        let mut rig = rig(View::Tracker, 0);
        let target = Target { position: Vec3::x(), bearing: 1.5 * PI, ..Target::default() };
        (0..frames).map(|_| rig.update(target, 0.1 / frames as f32, 1.5)).last().unwrap()
    };
    assert!((-FRAC_PI_2..0.0).contains(&after(1).bearing));
    assert!(
        (after(1).bearing - after(14).bearing).abs() < 1e-4
            && (after(1).focus - after(14).focus).norm() < 1e-4
    );
}

#[test]
fn a_death_shakes_each_axis_by_its_own_damped_wave() {
    let mut rig = rig(View::Tracker, 0);
    rig.shake();
    let expected = Vec3::new(3.1_f32.sin() * 0.22, 4.3_f32.sin() * 0.15, 3.7_f32.sin() * 0.18);
    assert!((rig.update(Target::default(), 0.1, 1.5).focus - expected).norm() < 1e-3);
    assert_eq!(settle(&mut rig, 0.0, 0.0).focus, Vec3::zeros());
}
