//! A player's hand in a sandbox: the keys, the buttons and the mouse, turned into commands.

mod bench;
mod journal;
mod patterns;
mod tools;

use std::sync::Arc;

use specs::World;

use self::tools::{Held, Tool};
use super::viewer::Viewer;
use crate::content::Kind;
use crate::content::{Action, NamedStamp, Sandbox};
use crate::game::Outing;
use crate::sandbox::{Command, Globe, Pace};
use crate::scene::{Aim, SandboxStage};
use crate::sim::Mode;
use crate::ui::{self, Canvas, Hints};
use crate::world::life::LifeRule;
use crate::world::{BlockId, Pos};

const SLOTS: [Action; 9] = {
    use Action::*;
    [Slot1, Slot2, Slot3, Slot4, Slot5, Slot6, Slot7, Slot8, Slot9]
};
/// The radius of each brush.
const BRUSHES: [i32; 5] = [0, 1, 2, 4, 7];
const NEWS_SECONDS: f32 = 3.0;

/// What only the screen can do.
#[derive(Clone, Copy, Debug)]
pub enum Errand {
    Save,
    Export,
    Rules,
    Outing(Outing),
    Leave,
    Quit,
}

#[derive(Clone, Copy)]
enum Deed {
    Key(Action),
    Errand(Errand),
    Pace(Pace),
    Take(BlockId),
    Stamp(usize),
    Law(LifeRule, bool),
}

pub struct Builder {
    /// What its slots are numbered by.
    level: Arc<Sandbox>,
    tool: Tool,
    slots: [Option<BlockId>; SLOTS.len()],
    slot: usize,
    brush: usize,
    stamps: Vec<NamedStamp>,
    /// The place of the one in hand.
    stamp: usize,
    held: Option<Held>,
    /// Of a stroke on a Life board: its last cell, and what it paints.
    stroke: Option<(Pos, BlockId)>,
    /// The page that is open.
    journal: Option<usize>,
    /// What the world goes on at after a pause.
    pace: Pace,
    /// The blocks and animals that the player has been told of, once the first frame has been.
    known: Option<Vec<String>>,
    pointed: Option<Pos>,
    /// Since the last frame.
    deeds: Vec<Deed>,
    commands: Vec<Command>,
}

/// Those that the journal lists, and a world's own.
fn is_for_building(globe: &Globe, block: BlockId) -> bool {
    globe.level.nature.blocks.get(usize::from(block.0)).is_none_or(|it| !it.kind.title.is_empty())
}

/// Nobody else may be waiting in the world meanwhile.
fn allows_outings(globe: &Globe) -> bool {
    !globe.level.is_life && globe.mode == Mode::Solo
}

impl Builder {
    pub fn new(world: &World, stamps: Vec<NamedStamp>) -> Self {
        let globe = world.fetch::<Globe>();
        let block = |at: usize| {
            globe.level.nature.block_id(globe.level.tuning().hotbar.get(at).filter(|_| globe.is_free())?)
        };
        let (tool, slot, brush, held, stroke, journal, known, pointed, deeds, commands) = Default::default();
        let pace = if globe.level.is_life { Pace(2) } else { Pace::PLAIN };
        Self {
            level: globe.level.clone(),
            tool,
            slots: std::array::from_fn(block),
            slot,
            brush,
            stamps,
            stamp: 0,
            held,
            stroke,
            journal,
            pace,
            known,
            pointed,
            deeds,
            commands,
        }
    }

    pub fn press(&mut self, action: Action) {
        self.deeds.push(Deed::Key(action));
    }

    pub fn take(&mut self, world: &World, block: &crate::content::Name) {
        let globe = world.fetch::<Globe>();
        self.deeds.extend(globe.level.nature.block_id(block).filter(|_| globe.is_free()).map(Deed::Take));
    }

    pub fn pointed(&self) -> Option<Pos> {
        self.pointed
    }

    /// The stamp in hand stays in hand.
    pub fn restock(&mut self, stamps: Vec<NamedStamp>) {
        let held = stamps
            .iter()
            .position(|new| self.stamps.get(self.stamp).is_some_and(|old| old.title == new.title));
        self.tool = if stamps.is_empty() { Tool::Build } else { self.tool };
        (self.stamps, self.stamp) = (stamps, held.unwrap_or(0));
    }

    pub fn is_reading(&self) -> bool {
        self.journal.is_some()
    }

    /// Closes the journal or lets go of what is held, and says whether there was any such thing.
    pub fn cancel(&mut self) -> bool {
        self.journal.take().is_some() || self.held.take().is_some()
    }

    /// Call this once a frame, before its ticks. It draws the buttons too.
    pub fn frame(
        &mut self,
        world: &World,
        viewer: &mut Viewer,
        canvas: &Canvas,
        hints: Hints,
    ) -> (Vec<Command>, Option<Errand>) {
        self.keep_up(&world.fetch());
        if let Some(news) = self.discover(&world.fetch()) {
            viewer.notify(canvas.texts.fill("journal_new", &[&canvas.texts.phrase(&news)]), NEWS_SECONDS);
        }
        let Some(stage) = viewer.stage.as_sandbox() else { return Default::default() };
        let mouse = canvas.mouse();
        self.deeds.extend(self.bench(world, stage, canvas.texts).draw(canvas, hints));
        if let Some(mut page) = self.journal {
            let ((title, entries), help) = match self.level.is_life {
                true => ((canvas.texts.get("tool_patterns").to_owned(), self.patterns()), "patterns_help"),
                false => (self.entries(&world.fetch(), stage, canvas.texts), "journal_help"),
            };
            self.deeds.extend(ui::draw_journal(canvas, (&title, help), &entries, &mut page));
            self.journal = Some(page).filter(|_| !mouse.pressed);
        } else {
            self.wield(world, stage, mouse);
        }
        let aim = mouse.at.and_then(|at| stage.aim(world, at, true));
        let errands: Vec<Errand> = std::mem::take(&mut self.deeds)
            .into_iter()
            .filter_map(|deed| self.act(deed, &world.fetch(), stage, aim))
            .collect();
        if std::mem::replace(&mut self.pointed, aim.map(|aim| aim.cell)) != self.pointed {
            self.commands.push(Command::Point(self.pointed));
        }
        (std::mem::take(&mut self.commands), errands.first().copied())
    }

    /// Changed data numbers the blocks anew.
    fn keep_up(&mut self, globe: &Globe) {
        let before = std::mem::replace(&mut self.level, globe.level.clone());
        if !Arc::ptr_eq(&before, &self.level) && !before.nature.numbers_like(&self.level.nature) {
            let same = |old: BlockId| {
                self.level.nature.block_id(&before.nature.blocks.get(usize::from(old.0))?.name)
            };
            self.slots = self.slots.map(|slot| slot.and_then(same));
        }
    }

    fn act(
        &mut self,
        deed: Deed,
        globe: &Globe,
        stage: &mut SandboxStage,
        aim: Option<Aim>,
    ) -> Option<Errand> {
        match deed {
            Deed::Errand(errand) => return Some(errand),
            Deed::Key(Action::Save) => return Some(Errand::Save),
            Deed::Key(action @ (Action::Marble | Action::Chase)) if allows_outings(globe) => {
                // Without a flag it begins at what is pointed at, or else at what is looked at.
                let (kind, [start, goal]) =
                    (if action == Action::Chase { Kind::Maze } else { Kind::Marble }, stage.flags);
                let start = start.or(aim.map(|aim| aim.cell)).unwrap_or(stage.pivot());
                return Some(Errand::Outing(Outing {
                    kind,
                    start: Some(start.xz()),
                    goal: goal.map(|it| it.xz()),
                }));
            }
            Deed::Pace(pace) => {
                self.pace = if pace == Pace::STILL { self.pace } else { pace };
                self.commands.push(Command::Pace(pace));
            }
            Deed::Law(rule, wraps) => self.commands.push(Command::Law { rule, wraps }),
            Deed::Stamp(place) => (self.stamp, self.journal, self.tool) = (place, None, Tool::Stamp),
            Deed::Take(block) => {
                self.slot = self.slots.iter().position(|&it| it == Some(block)).unwrap_or(self.slot);
                (self.slots[self.slot], self.journal, self.tool) = (Some(block), None, Tool::Build);
            }
            Deed::Key(action) => {
                let next = self.meaning(action, globe, stage, aim)?;
                self.act(next, globe, stage, aim);
            }
        }
        None
    }

    /// Does what a key asks for, or says which deed does.
    fn meaning(
        &mut self,
        action: Action,
        globe: &Globe,
        stage: &mut SandboxStage,
        aim: Option<Aim>,
    ) -> Option<Deed> {
        let (before, level) = (self.tool, &globe.level);
        match action {
            Action::Hold => {
                return Some(Deed::Pace(if globe.pace == Pace::STILL { self.pace } else { Pace::STILL }));
            }
            Action::Faster => return Some(Deed::Pace(Pace(globe.pace.0 + 1).min(Pace::FASTEST))),
            Action::Slower => return Some(Deed::Pace(Pace(globe.pace.0.saturating_sub(1)))),
            Action::Pick => {
                return Some(globe.get(aim?.cell))
                    .filter(|&block| !level.is_life && globe.is_free() && is_for_building(globe, block))
                    .map(Deed::Take);
            }
            Action::Hand => self.tool = Tool::Build,
            Action::Net if !level.is_life => self.tool = Tool::Net,
            Action::Shovel if !level.is_life => self.tool = Tool::Shovel,
            Action::Stamp if !self.stamps.is_empty() && (level.is_life || globe.is_free()) => {
                self.stamp = (self.stamp + usize::from(before == Tool::Stamp)) % self.stamps.len();
                self.tool = Tool::Stamp;
            }
            Action::MarkStart | Action::MarkGoal if allows_outings(globe) => {
                let flag = usize::from(action == Action::MarkGoal);
                match aim {
                    Some(aim) => stage.move_flag(flag, aim.room),
                    None => self.tool = Tool::Flag(flag),
                }
            }
            Action::Turn => self.stamps.get_mut(self.stamp)?.stamp.turn(),
            Action::Brush if globe.is_free() => {
                (self.brush, self.tool) = ((self.brush + 1) % BRUSHES.len(), Tool::Build)
            }
            Action::Journal => self.journal = self.journal.xor(Some(0)),
            Action::Focus => stage.focus_on(aim),
            Action::Ego => stage.choose(aim?.animal),
            Action::Undo => self.commands.push(Command::Undo),
            Action::Redo => self.commands.push(Command::Redo),
            Action::Weather => self.commands.push(Command::Weather(
                (globe.land.ledger.weather.now + 1) % level.nature.weathers.len() as u16,
            )),
            Action::Later => self.commands.push(Command::Hour((globe.hour() as u8 / 3 + 1) * 3 % 24)),
            Action::Skip => self.commands.push(Command::Step),
            Action::Rewind => self.commands.push(Command::Back),
            Action::Recall => self.commands.push(Command::Rewind),
            Action::Erase => self.commands.push(Command::Clear),
            _ => (self.slot, self.tool) = (SLOTS.iter().position(|&slot| slot == action)?, Tool::Build),
        }
        self.held = self.held.filter(|_| self.tool == before);
        None
    }
}
