//! Small courses, and a ball on them that a test can put anywhere.

use std::sync::Arc;

use nalgebra::{Vector2, Vector3};
use orbarium::content::{Course, Level, Problems, Source};
use orbarium::game::{self, Controls, Live};
use orbarium::marble::{self, Body, Command, Event, Player, RADIUS, Track};
use orbarium::sim::{Directory, SubjectId};
use specs::shred::Fetch;
use specs::{Component, WorldExt};

use crate::support::{LIBRARY, setup};

pub type Vec2 = Vector2<f32>;
pub type Vec3 = Vector3<f32>;

pub const BALL: SubjectId = SubjectId(2);
pub const GRAVITY: f32 = 24.0;
/// Stone that never slows a ball, as on paper.
pub const IDEAL: &str = "data: {surfaces: {stone: {friction: 0}}}";

/// A course's text from its other keys, and rows parted by `;`.
pub fn text(head: &str, rows: &str) -> String {
    format!("kind: marble\n{head}\nmap: |\n  {}\n", rows.replace(';', "\n  "))
}

pub fn read(text: impl Into<Vec<u8>>) -> Result<Arc<Course>, Problems> {
    LIBRARY.level_from(Source::new("my.yaml", text), None).map(as_course)
}

pub fn as_course(level: Level) -> Arc<Course> {
    let Level::Marble(course) = level else { panic!("not a course") };
    course
}

pub fn course(head: &str, rows: &str) -> Arc<Course> {
    read(text(head, rows)).unwrap_or_else(|problems| panic!("{problems}"))
}

/// Rows whose words come from a function of column and row, with a start and a goal on an island south of them.
pub fn drawn(width: i32, depth: i32, word: impl Fn(i32, i32) -> String) -> String {
    let word = |x, z| match (x, z - depth) {
        (_, ..=-1) => word(x, z),
        (0, 1) => "0P".into(),
        (1, 1) => "0G".into(),
        _ => ".".into(),
    };
    (0..depth + 2)
        .map(|z| (0..width).map(|x| word(x, z)).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join(";")
}

pub fn of<T: Component + Clone>(world: &specs::World, id: SubjectId) -> T {
    world.read_storage::<T>().get(world.fetch::<Directory>().entity(id).unwrap()).unwrap().clone()
}

/// Gives a master another body.
pub fn set_body(world: &specs::World, id: SubjectId, body: Body) {
    world.write_storage().insert(world.fetch::<Directory>().entity(id).unwrap(), body).unwrap();
}

/// On the ground at a point, and rolling without slipping.
pub fn rolling(course: &Course, at: Vec2, velocity: Vec2) -> Body {
    let (height, up) = course.field.at(at).unwrap();
    let velocity = Vec3::new(velocity.x, -up.xz().dot(&velocity) / up.y, velocity.y);
    Body {
        position: Vec3::new(at.x, height, at.y) + up * RADIUS,
        velocity,
        spin: up.cross(&velocity) / RADIUS,
    }
}

/// A match whose clock has just started, and all that the host has decreed in it.
pub struct Run {
    pub live: Box<dyn Live>,
    pub course: Arc<Course>,
    pub events: Vec<Event>,
}

impl Run {
    pub fn new(head: &str, rows: &str) -> Self {
        Self::on(&course(head, rows))
    }

    pub fn on(course: &Arc<Course>) -> Self {
        let live = game::start(course.clone(), setup(1, None), Controls::Person);
        let mut run = Self { live, course: course.clone(), events: Vec::new() };
        let go = run.track().go;
        run.wait(go.0);
        run
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if !self.live.is_over() {
                self.live.step().unwrap();
                self.events.extend(marble::events(self.live.world()));
            }
        }
        self
    }

    /// The ball after each tick.
    pub fn trace(&mut self, ticks: u32) -> Vec<Body> {
        (0..ticks).map(|_| self.wait(1).body()).collect()
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.live.command(game::Command::Marble(command));
        self
    }

    pub fn steer(&mut self, east: f32, south: f32) -> &mut Self {
        self.command(Command::steer(Vec2::new(east, south)))
    }

    pub fn set(&mut self, body: Body) -> &mut Self {
        set_body(self.live.world(), BALL, body);
        self
    }

    pub fn roll(&mut self, at: [f32; 2], velocity: [f32; 2]) -> &mut Self {
        self.set(rolling(&self.course, at.into(), velocity.into()))
    }

    pub fn body(&self) -> Body {
        of(self.live.world(), BALL)
    }

    pub fn player(&self) -> Player {
        of(self.live.world(), BALL)
    }

    pub fn track(&self) -> Fetch<'_, Track> {
        self.live.world().fetch()
    }
}

/// Of a ball of mass one.
pub fn energy(body: &Body) -> f32 {
    GRAVITY * body.position.y
        + body.velocity.norm_squared() / 2.0
        + 0.2 * RADIUS * RADIUS * body.spin.norm_squared()
}

pub fn way(random: &mut fastrand::Rng) -> Vec2 {
    let (sin, cos) = (random.f32() * std::f32::consts::TAU).sin_cos();
    Vec2::new(cos, sin)
}
