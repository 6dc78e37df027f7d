//! The ball against physics worked out on paper, and against the faults that other games have shipped.

use orbarium::marble::{Body, MOST_SPEED, RADIUS};
use orbarium::world::{Direction, spot, spots};

use super::support::*;

fn level(width: i32, depth: i32, symbols: &str) -> String {
    drawn(width, depth, |_, _| format!("5{symbols}"))
}

#[test]
fn a_ball_rolls_down_a_slope_at_five_sevenths_of_g_sin_theta() {
    for degrees in [5.0_f32, 10.0, 20.0, 30.0, 45.0] {
        let top = degrees.to_radians().tan() * 38.0;
        let rows = drawn(40, 3, |x, _| {
            if x == 0 {
                top.to_string()
            } else if x == 39 {
                "0".into()
            } else {
                "-".into()
            }
        });
        let speed = Run::new(IDEAL, &rows).roll([2.0, 1.4], [0.0, 0.0]).wait(90).body().velocity.norm();
        let expected = 5.0 / 7.0 * GRAVITY * degrees.to_radians().sin() * 1.5;
        println!("{degrees}°: {:+.3}%", (speed / expected - 1.0) * 100.0);
        assert!((speed / expected - 1.0).abs() < 0.01, "{speed} instead of {expected} at {degrees}°");
    }
}

#[test]
fn a_sliding_ball_settles_into_rolling_at_five_sevenths_of_its_speed() {
    for speed in [2.0, 7.0, 14.0] {
        let mut run = Run::new(IDEAL, &level(40, 3, ""));
        let sliding =
            Body { spin: Vec3::zeros(), ..rolling(&run.course, [1.5, 1.4].into(), [speed, 0.0].into()) };
        let Body { velocity, spin, .. } = run.set(sliding).wait(60).body();
        assert!((velocity.x / speed * 1.4 - 1.0).abs() < 0.01, "{velocity} from {speed}");
        assert!((-spin.z * RADIUS / velocity.x - 1.0).abs() < 0.01, "it still slips: {spin}");
    }
}

#[test]
fn stopping_distances_follow_the_surfaces_friction() {
    let mut last = 0.0;
    for (symbol, name) in [("s", "sand"), ("r", "rubber"), ("", "stone"), ("i", "ice")] {
        let mut run = Run::new("", &level(60, 3, symbol));
        let end = run.roll([1.5, 1.4], [4.0, 0.0]).wait(1500).body();
        let (distance, friction) =
            (end.position.x - 1.5, *run.course.catalog.surfaces[&name.into()].friction);
        let expected = 16.0 / (2.0 * friction * GRAVITY);
        assert!(end.velocity.norm() < 1e-3 && distance > last, "{name}: {end:?}");
        assert!((distance / expected - 1.0).abs() < 0.05, "{name}: {distance} instead of {expected}");
        last = distance;
    }
}

#[test]
fn no_step_is_climbed_at_any_height_speed_or_angle() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let height = 0.03 + random.f32().powi(2) * 1.2;
        let symbol = random.choice(["", "", "i", "r"]).unwrap();
        // A hollow, so that there are steps all round and corners between them.
        let inside = |x, z| (3..13).contains(&x) && (3..13).contains(&z) && (x, z) != (9, 9);
        let course = course(
            "",
            &drawn(16, 16, |x, z| format!("{}{symbol}", if inside(x, z) { 1.0 } else { 1.0 + height })),
        );
        for _ in 0..8 {
            let (mut run, way, speed) =
                (Run::on(&course), way(&mut random), random.f32().powi(2) * MOST_SPEED);
            run.roll([6.0 + random.f32(), 6.0 + random.f32()], (way * speed).into()).steer(way.x, way.y);
            for body in run.trace(150) {
                let at = spot(body.position.xz());
                assert!(
                    inside(at.x, at.y) && body.position.y < 1.0 + RADIUS + 0.01,
                    "{height} high, at {speed} along {way}: {body:?}"
                );
            }
        }
    }
}

#[test]
fn a_low_step_stops_a_ball_that_rolls_down_a_slope() {
    for (fall, step) in [(0.5, 0.05), (0.5, 0.03), (0.3, 0.03), (0.8, 0.1)] {
        let ramp = |x: i32, _| {
            let west = 20.0 - fall * x as f32 + if x < 4 { 0.0 } else { step };
            format!("{west}/{east}/{east}/{west}", east = west - fall)
        };
        let mut run = Run::new("", &drawn(8, 3, ramp));
        let end = run.roll([0.5, 1.5], [0.0, 0.0]).wait(300).body();
        assert!(
            (3.5..4.3).contains(&end.position.x) && end.velocity.norm() < 0.1 && run.player().deaths == 0,
            "{step} on a slope of {fall}: {end:?}"
        );
    }
}

#[test]
fn a_ball_rolls_off_a_step_from_above_at_any_speed() {
    for (height, speed) in [(0.05, 0.6), (0.3, 0.6), (0.3, 8.0), (2.0, 0.6), (2.0, 5.0)] {
        let mut run =
            Run::new(IDEAL, &drawn(30, 3, |x, _| if x < 3 { height.to_string() } else { "0".into() }));
        let start = energy(&run.roll([2.5, 1.5], [speed, 0.0]).body());
        let trace = run.trace(150);
        assert!(trace.iter().all(|body| energy(body) < start + 0.1), "it gained energy: {height}, {speed}");
        assert!(
            trace[149].position.x > 3.5 && trace[149].velocity.x > speed * 0.8,
            "{height}, {speed}: {:?}",
            trace[149]
        );
    }
}

#[test]
fn a_hundred_level_tiles_give_no_bump_across_seams_or_patches() {
    let course = course(IDEAL, &level(110, 110, ""));
    // Straight, along a seam, along the border of two patches, through every corner, and at an odd angle.
    for (start, way) in [
        ([2.5, 4.5], [1.0, 0.0]),
        ([2.5, 3.0], [1.0, 0.0]),
        ([8.0, 2.5], [0.0, 1.0]),
        ([2.0, 2.0], [1.0, 1.0]),
        ([2.3, 2.9], [1.0, 0.37]),
    ] {
        for speed in [3.0, 11.0, 25.0] {
            let mut run = Run::on(&course);
            let velocity = Vec2::from(way) * speed;
            let trace = run.roll(start, velocity.into()).trace((6000.0 / speed) as u32);
            let stray = trace.iter().map(|body| (body.position.y - 5.0 - RADIUS).abs()).fold(0.0, f32::max);
            let loss = (trace[trace.len() - 1].velocity.xz() - velocity).norm() / velocity.norm();
            println!("{speed} along {way:?}: {stray:.5} tiles, {:.3}%", loss * 100.0);
            assert!(
                stray < 0.003 && loss < 0.01,
                "{stray} off its height and {loss} off its speed, at {speed} along {way:?}"
            );
        }
    }
}

#[test]
fn ground_that_is_rebuilt_under_a_rolling_ball_gives_no_bump() {
    let mut run = Run::new("data: {surfaces: {crumbling: {friction: 0}}}", &level(40, 1, "c"));
    let trace = run.roll([0.5, 0.5], [8.0, 0.0]).trace(240);
    assert!(run.track().field.get([20, 0].into()).is_none());
    assert!(
        trace.iter().all(|body| (body.position.y - 5.0 - RADIUS).abs() < 0.001 && body.velocity.x > 7.95),
        "{trace:?}"
    );
}

#[test]
fn a_ball_rests_without_jitter_in_a_groove_and_in_a_pit() {
    let groove = drawn(4, 4, |x, _| ["3", "3/2/2/3", "2/3/3/2", "3"][x as usize].into());
    let funnel = drawn(3, 3, |x, z| if (x, z) == (1, 1) { "3/3/3/3/2.4" } else { "3" }.into());
    let shaft = drawn(3, 3, |x, z| if (x, z) == (1, 1) { "1" } else { "3" }.into());
    // On paper: two planes at 45°; four at 50°, which hold it on their rims and sides; and the floor of a shaft.
    for (rows, start, height) in [
        (groove, [1.3, 2.0], Some(2.0 + RADIUS * 2.0_f32.sqrt())),
        (funnel, [1.4, 1.55], None),
        (shaft, [1.5, 1.5], Some(1.0 + RADIUS)),
    ] {
        let mut run = Run::new("", &rows);
        let trace = run.set(Body::at(Vec3::new(start[0], 3.6, start[1]))).wait(300).trace(120);
        assert!(
            trace
                .iter()
                .all(|body| (body.position - trace[0].position).norm() < 1e-4 && body.spin.norm() < 0.01),
            "{trace:?}"
        );
        assert!(height.is_none_or(|height| (trace[0].position.y - height).abs() < 0.005), "{:?}", trace[0]);
    }
}

#[test]
fn a_ball_fits_through_a_gap_one_tile_wide() {
    for wall in ["1.3", "4"] {
        let rows = drawn(20, 3, |x, z| if (4..16).contains(&x) && z != 1 { wall } else { "1" }.into());
        for off in [0.0, 0.2, -0.3] {
            let mut run = Run::new("", &rows);
            assert!(
                run.roll([1.5, 1.5 + off], [0.0, 0.0])
                    .steer(1.0, -off / 8.0)
                    .trace(240)
                    .iter()
                    .any(|body| body.position.x > 17.0),
                "{wall}, {off}"
            );
        }
    }
}

/// Level ground, ramps, hollows and blocks, within a high wall.
fn rough(seed: u64) -> String {
    drawn(14, 14, |x, z| {
        let mut random = fastrand::Rng::with_seed(seed * 1000 + (x / 2 * 14 + z / 2) as u64);
        match random.u8(..8) {
            _ if x.min(z) == 0 || x.max(z) == 13 => "60".into(),
            _ if (x, z) == (6, 6) => "3".into(),
            0 => (3.0 + random.f32()).to_string(),
            1 if (x + z) % 2 == 0 => "5".into(),
            2 => "3b".into(),
            3 => [0; 5].map(|_| (2.6 + random.f32() * 0.8).to_string()).join("/"),
            _ => "3".into(),
        }
    })
}

#[test]
fn energy_never_rises_in_any_corner() {
    let mut random = fastrand::Rng::with_seed(2);
    for seed in 0..30 {
        let course = course(IDEAL, &rough(seed));
        for _ in 0..6 {
            let mut run = Run::on(&course);
            let mut lowest =
                energy(&run.roll([6.5, 6.5], (way(&mut random) * random.f32() * 25.0).into()).body());
            for body in run.trace(200) {
                // A twentieth of a tile of height is what being pushed out of the ground can give.
                assert!(
                    energy(&body) < lowest + GRAVITY * 0.05,
                    "seed {seed}: from {lowest} to {} as {body:?}",
                    energy(&body)
                );
                lowest = lowest.min(energy(&body));
            }
        }
    }
}

#[test]
fn neither_top_speed_nor_any_steering_gets_a_ball_into_the_ground() {
    let (mut random, mut deepest) = (fastrand::Rng::with_seed(3), 0.0_f32);
    for seed in 0..40 {
        let mut run = Run::new("", &rough(seed));
        run.roll([6.5, 6.5], (way(&mut random) * MOST_SPEED).into());
        for _ in 0..30 {
            let way = way(&mut random);
            for body in run.steer(way.x, way.y).trace(20) {
                let (field, at) = (&run.course.field, body.position.xz());
                let samples = spots([-4, -4].into(), [4, 4].into()).map(|it| it.cast::<f32>() / 8.0);
                let gap = |off: Vec2| {
                    field.at(at + off).map(|ground| off.norm().hypot((body.position.y - ground.0).max(0.0)))
                };
                deepest = deepest.max(RADIUS - samples.filter_map(gap).fold(f32::MAX, f32::min));
                assert!(deepest < 0.15, "seed {seed}: {deepest} deep as {body:?}");
            }
        }
        assert_eq!(run.player().deaths, 0);
    }
    println!("at most {deepest} deep");
}

#[test]
fn steering_frees_a_ball_from_every_junction_of_walls_and_slopes() {
    for walls in ["1.2", "1.5", "9"] {
        let rows = drawn(8, 8, |x, z| match (x, z) {
            (0 | 7, _) | (_, 0 | 7) | (4, 4) => walls.into(),
            (1, _) => "0.6/1/1/0.6".into(),
            _ => "1".into(),
        });
        let course = course("", &rows);
        for way in Direction::LEVEL
            .map(|way| way.vector().xz().cast::<f32>())
            .into_iter()
            .flat_map(|way| [way, way + Vec2::new(-way.y, way.x)])
        {
            let mut run = Run::on(&course);
            let stuck = run.roll([3.5, 3.4], [0.0, 0.0]).steer(way.x, way.y).wait(150).body().position;
            let trace = run.steer(-way.x, -way.y).trace(60);
            assert!(trace.iter().any(|body| (body.position - stuck).norm() > 1.0), "{walls}, {way}");
        }
    }
}

#[test]
fn in_the_air_steering_turns_the_spin_but_adds_nothing_and_the_spin_dies_away() {
    let mut run = Run::new("", &level(3, 3, ""));
    let falling =
        Body { position: Vec3::new(1.5, 60.0, 1.5), velocity: Vec3::zeros(), spin: Vec3::z() * -20.0 };
    let trace = run.set(falling).steer(0.0, 1.0).trace(60);
    assert!(
        trace
            .windows(2)
            .all(|pair| pair[1].spin.norm() < pair[0].spin.norm() && pair[1].velocity.xz() == Vec2::zeros())
    );
    assert!(trace[59].spin.normalize().x > 0.95 && trace[59].spin.norm() < 8.0, "{}", trace[59].spin);
}

#[test]
fn steering_builds_speed_bit_by_bit_up_to_a_limit() {
    let speeds: Vec<f32> = Run::new("", &level(80, 3, ""))
        .roll([1.5, 1.5], [0.0, 0.0])
        .steer(1.0, 0.0)
        .trace(360)
        .iter()
        .map(|it| it.velocity.x)
        .collect();
    assert!(speeds[0] > 0.1 && speeds[5] < 2.0, "{speeds:?}");
    assert!(
        speeds.windows(2).all(|pair| pair[1] > pair[0] - 0.01) && (9.0..11.0).contains(&speeds[359]),
        "{speeds:?}"
    );
}
