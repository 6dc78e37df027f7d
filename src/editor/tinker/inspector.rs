//! The monster inspector: what each monster is up to, what it says and hears, and sliders for its ways.

use egui::{ScrollArea, Slider, Ui};
use serde_json::Value;
use specs::{Join, World, WorldExt};

use super::Amendment;
use crate::content::schema::{Schema, Sort};
use crate::content::{Maze, MonsterStart, Rgb, Texts};
use crate::maze::{Call, Condition, Mind, Monster, Motion, Probe};
use crate::scene::{Marks, Scene, Vec3, foot, square};
use crate::sim::{Directory, SubjectId, Tick};
use crate::ui::Canvas;
use crate::ui::canvas::color;
use crate::ui::widgets::{self, spaced};

/// What was said longer ago than this many seconds is no longer shown.
const MEMORY: f32 = 20.0;

#[derive(Default)]
pub struct Inspector {
    pub holds: bool,
    pub is_on_lan: bool,
    follows: bool,
    pub amendments: Vec<Amendment>,
    /// A place in the level's list of monsters.
    chosen: usize,
}

pub fn probe(world: &World, is_on: bool) {
    world.fetch_mut::<Probe>().is_on = is_on;
}

impl Inspector {
    pub fn watched(&self) -> Option<SubjectId> {
        self.follows.then(|| SubjectId::creature(self.chosen))
    }

    /// Says whether a monster has been changed.
    pub fn draw(&mut self, ui: &mut Ui, canvas: &Canvas, world: &World, maze: &Maze) -> bool {
        let (texts, now) = (canvas.texts, *world.fetch::<Tick>());
        widgets::title(ui, texts.get("inspector"), |ui| {
            if !self.is_on_lan {
                ui.checkbox(&mut self.holds, texts.get("inspector_hold"));
            }
        });
        let monsters: Vec<Monster> = world.read_storage::<Monster>().join().copied().collect();
        let rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for monster in &monsters {
                let index = usize::from(monster.index);
                let (row, picture) = widgets::entry(
                    ui,
                    &name(maze, index),
                    texts.get(&state(monster, now)),
                    index == self.chosen,
                );
                ui.painter().circle_filled(picture.center(), 6.0, color(maze.monsters[index].kind.color));
                self.chosen = if row.clicked() { index } else { self.chosen };
            }
        };
        ScrollArea::vertical().max_height(6.5 * 26.0).auto_shrink([false, true]).show(ui, rows);
        let Some(monster) = maze.monsters.get(self.chosen).filter(|_| self.chosen < monsters.len()) else {
            self.chosen = 0;
            widgets::aside(ui, texts.get("inspector_none"));
            return false;
        };
        ui.separator();
        ui.checkbox(&mut self.follows, texts.get("inspector_follow"));
        let has_changed = self.draw_sliders(ui, monster);
        if !self.amendments.is_empty() && !self.is_on_lan {
            widgets::aside(ui, texts.get("inspector_keep"));
        }
        ui.separator();
        self.draw_talk(ui, texts, world, maze);
        has_changed
    }

    fn draw_sliders(&mut self, ui: &mut Ui, MonsterStart { start, kind }: &MonsterStart) -> bool {
        let Sort::Words(strategies) = Schema::of("Strategy").sort() else { return false };
        let earlier = self.amendments.iter().position(|it| it.cell == start.cell);
        let mut keys = earlier.map(|place| self.amendments[place].keys.clone()).unwrap_or_default();
        let (before, word) = (keys.clone(), |place: usize| strategies[place].0.as_str().unwrap_or_default());
        ui.spacing_mut().slider_width = 130.0;
        ui.spacing_mut().interact_size.x = 84.0;

        let mut place = strategies
            .iter()
            .position(|it| Some(it.0) == keys.get("strategy"))
            .unwrap_or(kind.strategy as usize);
        let slider = Slider::new(&mut place, 0..=strategies.len() - 1)
            .custom_formatter(|at, _| word(at as usize).to_owned());
        if ui.add(slider.text("strategy")).changed() {
            keys.insert("strategy".into(), word(place).into());
        }
        widgets::aside(ui, &strategies[place].1.replace('\n', " "));
        for (key, own) in [("search_radius", kind.search_radius), ("talk_radius", kind.talk_radius)] {
            let mut radius = keys.get(key).and_then(Value::as_u64).map_or(own, |it| it as u8);
            if ui
                .add(Slider::new(&mut radius, 0..=40).clamping(egui::SliderClamping::Never).text(spaced(key)))
                .changed()
            {
                keys.insert(key.into(), radius.into());
            }
        }
        let has_changed = keys != before;
        if has_changed {
            self.amendments.retain(|it| it.cell != start.cell);
            self.amendments.push(Amendment { cell: start.cell, keys });
        }
        has_changed
    }

    fn draw_talk(&self, ui: &mut Ui, texts: &Texts, world: &World, maze: &Maze) {
        let (id, probe, now) =
            (SubjectId::creature(self.chosen), world.fetch::<Probe>(), *world.fetch::<Tick>());
        let (notes, steps) = (probe.notes.get(&id), route(world, maze, id).len().saturating_sub(1));
        ui.label(texts.fill("inspector_plan", &[&notes.map_or(0, |notes| notes.searched.len()), &steps]));
        for (heading, is_own) in [("inspector_sends", true), ("inspector_hears", false)] {
            widgets::caption(ui, texts.get(heading));
            let calls = notes.into_iter().flat_map(|notes| notes.calls.iter().rev());
            let calls: Vec<_> = calls
                .filter(|call| (call.1 == id) == is_own && call.0.seconds_until(now) < MEMORY)
                .take(5)
                .collect();
            if calls.is_empty() {
                widgets::aside(ui, texts.get("inspector_silence"));
            }
            for (when, from, call) in calls {
                let said = match call {
                    Call::Sighted { cell, heading } => {
                        let (cell, heading) =
                            (maze.extent().pos(*cell), format!("{heading:?}").to_lowercase());
                        texts.fill("inspector_sighted", &[&(cell.x + 1), &(cell.z + 1), &heading])
                    }
                    Call::Route { distance, cells } => {
                        texts.fill("inspector_route", &[distance, &cells.len()])
                    }
                };
                let speaker = if is_own {
                    String::new()
                } else {
                    name(maze, usize::from(from.0 - SubjectId::creature(0).0)) + ": "
                };
                widgets::aside(
                    ui,
                    &texts.fill("inspector_ago", &[&(speaker + &said), &(when.seconds_until(now) as u32)]),
                );
            }
        }
    }

    pub fn mark(&self, world: &World, maze: &Maze, scene: &mut Scene) {
        let (Some(monster), id) = (maze.monsters.get(self.chosen), SubjectId::creature(self.chosen)) else {
            return;
        };
        let (mut marks, route, tint) = (Marks::new(scene.camera), route(world, maze, id), monster.kind.color);
        route.first().into_iter().for_each(|at| {
            marks.outline(
                at - Vec3::new(0.5, 0.0, 0.5),
                at + Vec3::new(0.5, 0.9, 0.5),
                (Rgb::WHITE, 1.0, 3.0),
            )
        });
        // A step through a tunnel is no line.
        for leg in route.windows(2).filter(|leg| (leg[1] - leg[0]).norm() < 2.0) {
            marks.line(leg[0] + Vec3::y() * 0.1, leg[1] + Vec3::y() * 0.1, (Rgb::WHITE, 1.0, 8.0));
        }
        let (probe, top) = (world.fetch::<Probe>(), scene.camera.focus.y);
        let searched = probe
            .notes
            .get(&id)
            .into_iter()
            .flat_map(|notes| &notes.searched)
            .map(|&node| maze.extent().pos(node).cast::<f32>());
        for low in searched.filter(|low| low.y <= top) {
            marks.patch(square(low + Vec3::new(0.06, 0.03, 0.06), Vec3::repeat(0.88)), tint, 0.42);
        }
        marks.add_to(scene);
    }
}

fn name(maze: &Maze, index: usize) -> String {
    let strategy =
        maze.monsters.get(index).map(|monster| format!("{:?}", monster.kind.strategy).to_lowercase());
    format!("{} {}", strategy.unwrap_or_default(), index + 1)
}

/// The key of a text.
fn state(monster: &Monster, now: Tick) -> String {
    match monster.condition {
        Condition::Caught { .. } => "mood_caught".to_owned(),
        _ if !monster.is_free(now) => "mood_stunned".to_owned(),
        _ => format!("mood_{:?}", monster.mood).to_lowercase(),
    }
}

/// Where a monster is, and the cells that it means to walk.
fn route(world: &World, maze: &Maze, id: SubjectId) -> Vec<Vec3> {
    let (entity, minds) = (world.fetch::<Directory>().entity(id), world.read_storage::<Mind>());
    let motion = entity.and_then(|entity| world.read_storage::<Motion>().get(entity).copied());
    let cells = entity.and_then(|entity| minds.get(entity)).into_iter().flat_map(Mind::route);
    let mut cells: Vec<_> = cells.map(|node| maze.extent().pos(node)).collect();
    // The step that it is taking has left its route already.
    let gap =
        motion.filter(|motion| cells.first().is_some_and(|first| (first - motion.cell).abs().sum() == 2));
    cells.splice(..0, gap.map(|motion| motion.cell + motion.heading.vector()));
    motion.map(|motion| motion.position()).into_iter().chain(cells.into_iter().map(foot)).collect()
}
