//! The buttons that a world offers, by its kind and its freedom.

use specs::World;

use super::tools::{Held, Tool};
use super::{BRUSHES, Builder, Deed, Errand, SLOTS};
use crate::content::{Action, Texts};
use crate::sandbox::{self, Globe, Pace};
use crate::scene::SandboxStage;
use crate::sim::Mode;
use crate::ui::{Bench, Button, Entry};

impl Builder {
    pub(super) fn bench(&self, world: &World, stage: &SandboxStage, texts: &Texts) -> Bench<Deed> {
        let (is_host, globe) = (sandbox::is_host(world), &*world.fetch::<Globe>());
        let (is_life, is_free, is_duel) = (globe.level.is_life, globe.is_free(), globe.mode == Mode::Versus);
        let key = |label: &str, action| Button {
            label: texts.get(label).to_owned(),
            action: Some(action),
            lit: false,
            deed: Deed::Key(action),
        };
        let plain =
            |label: &str, deed| Button { label: texts.get(label).to_owned(), action: None, lit: false, deed };
        let tool = |label: &str, action, tool| Button { lit: self.tool == tool, ..key(label, action) };
        let those = |buttons: Vec<(bool, Button<Deed>)>| {
            buttons.into_iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>()
        };
        let stamp = self
            .stamps
            .get(self.stamp)
            .map(|it| texts.fill("tool_stamp", &[&texts.phrase(&it.title)]))
            .unwrap_or_default();
        let book = [(is_life, "tool_patterns"), (is_free, "tool_blocks")].into_iter().find(|it| it.0);
        let book = book.map_or("tool_journal", |it| it.1);
        let mut tools = vec![
            those(vec![
                (true, tool(if is_life { "tool_draw" } else { "tool_build" }, Action::Hand, Tool::Build)),
                (!is_life, tool("tool_net", Action::Net, Tool::Net)),
                (!is_life, tool("tool_shovel", Action::Shovel, Tool::Shovel)),
                (!stamp.is_empty() && (is_life || is_free), tool(&stamp, Action::Stamp, Tool::Stamp)),
                (true, Button { lit: self.journal.is_some(), ..key(book, Action::Journal) }),
            ]),
            those(vec![
                (is_free, key(&texts.fill("tool_brush", &[&(2 * BRUSHES[self.brush] + 1)]), Action::Brush)),
                (is_free, key("tool_undo", Action::Undo)),
                (is_free, key("tool_redo", Action::Redo)),
                (is_free && !is_life, key("tool_weather", Action::Weather)),
                (is_free && !is_life, key("tool_later", Action::Later)),
                (
                    is_host && !is_life,
                    Button { deed: Deed::Errand(Errand::Rules), ..key("rules", Action::Inspect) },
                ),
            ]),
        ];
        if let Some(layout) = globe.land.board.as_ref().filter(|_| is_free).map(|board| board.layout()) {
            let (rules, wraps) = (
                &globe.level.tuning().life_rules[usize::from(layout.size.y > 1)],
                layout.wraps.contains(&true),
            );
            let next = rules
                .iter()
                .map(|it| it.0)
                .skip_while(|&it| it != layout.rule)
                .nth(1)
                .or(rules.first().map(|it| it.0))
                .unwrap_or(layout.rule);
            tools.push(vec![
                key("tool_step", Action::Skip),
                key("tool_back", Action::Rewind),
                key("tool_rewind", Action::Recall),
                key("tool_clear", Action::Erase),
                plain("tool_rule", Deed::Law(next, wraps)),
                Button { lit: wraps, ..plain("tool_wraps", Deed::Law(layout.rule, !wraps)) },
            ]);
        }
        let pace = |pace: Pace| {
            let label = match pace {
                Pace::STILL => texts.get("hint_hold").to_owned(),
                _ if is_life => texts.fill("pace_generations", &[&pace.generations()]),
                _ => format!("×{}", pace.ticks()),
            };
            Button { lit: globe.pace == pace, ..plain(&label, Deed::Pace(pace)) }
        };
        let errand = |label, errand| plain(label, Deed::Errand(errand));
        let slot = |(at, action): (usize, Action)| {
            let entry = self.slots[at].map_or_else(Entry::default, |block| self.entry(block, globe, stage));
            Entry { lit: at == self.slot && self.tool == Tool::Build, deed: Some(Deed::Key(action)), ..entry }
        };
        Bench {
            tools,
            outings: [
                key("game_marble", Action::Marble),
                key("game_maze", Action::Chase),
                tool("tool_start", Action::MarkStart, Tool::Flag(0)),
                tool("tool_goal", Action::MarkGoal, Tool::Flag(1)),
            ]
            .into_iter()
            .filter(|_| super::allows_outings(globe) && self.journal.is_none())
            .collect(),
            paces: (0..=Pace::FASTEST.0)
                .filter(|_| !is_duel && (is_host || is_life))
                .map(Pace)
                .map(pace)
                .collect(),
            files: those(vec![
                (is_host && !is_duel, errand("tool_save", Errand::Save)),
                (!is_duel, errand("tool_export", Errand::Export)),
                (true, errand("hint_leave", Errand::Leave)),
                (true, errand("menu_quit", Errand::Quit)),
            ]),
            slots: SLOTS.into_iter().enumerate().filter(|_| !is_life).map(slot).collect(),
            caption: self.caption(globe, texts),
        }
    }

    fn caption(&self, globe: &Globe, texts: &Texts) -> String {
        let key = match (self.tool, self.held) {
            _ if self.journal.is_some() => "",
            (_, Some(Held::Animal(_) | Held::Plant(_))) => "help_put_down",
            (Tool::Net, _) => "help_net",
            (Tool::Flag(_), _) => "help_flag",
            (Tool::Shovel, _) => "help_shovel",
            (Tool::Stamp, _) if !self.stamps[self.stamp].about.is_empty() => {
                return texts.phrase(&self.stamps[self.stamp].about).to_owned();
            }
            (Tool::Stamp, _) => "help_stamp",
            _ if globe.level.is_life && globe.pace == Pace::STILL && globe.land.ledger.steps == 0 => {
                "help_draw"
            }
            _ if globe.level.is_life => "",
            _ if globe.is_free() => {
                return self.slots[self.slot]
                    .map(|block| texts.fill("help_build", &[&texts.phrase(&globe.block(block).kind.title)]))
                    .unwrap_or_default();
            }
            _ => {
                return super::journal::next_hint(globe)
                    .map(|(title, hint)| {
                        texts.fill("journal_next", &[&texts.phrase(title), &texts.phrase(hint)])
                    })
                    .unwrap_or_default();
            }
        };
        texts.get(key).to_owned()
    }
}
