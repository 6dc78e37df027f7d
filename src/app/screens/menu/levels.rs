//! Choosing a level by its card, and how to play it.

use super::GAMES;
use crate::app::MOST_PLAYERS;
use crate::app::screens::endless::{self, DAILY, ENDLESS};
use crate::app::screens::form::cycle;
use crate::app::screens::host::{mode_about, mode_key, next_mode};
use crate::app::screens::records::at_speed;
use crate::app::screens::worlds::freedom_key;
use crate::app::screens::{Frame, Next, Shared};
use crate::content::{Action, Difficulty, Kind, Medal, Problems, Rgb};
use crate::game::lan::tidy;
use crate::game::{self, Facts, Summary};
use crate::sim::{Tick, stopwatch};
use crate::ui::{self, Card, LevelsClick, LevelsView, Shelf};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
/// In place of a level's name, for the card that leads to the saved worlds.
const WORLDS: &str = "";

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Games,
    Cards,
    /// By its place in the row under the cards.
    Knob(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Knob {
    Orb,
    Difficulty,
    Players,
    Mode,
    Back,
}

pub struct LevelPicker {
    names: Vec<String>,
    cards: Vec<Card>,
    shelves: Vec<Shelf>,
    chosen: usize,
    focus: Focus,
}

impl LevelPicker {
    pub fn new(game: usize, level: Option<String>, shared: &mut Shared) -> Self {
        let mut picker = Self {
            names: level.into_iter().collect(),
            cards: Vec::new(),
            chosen: 0,
            focus: Focus::Cards,
            shelves: Vec::new(),
        };
        picker.relist(game, shared);
        picker
    }

    /// Levels that cannot be read are listed under every game. The chosen one stays chosen.
    pub fn relist(&mut self, game: usize, shared: &mut Shared) {
        let (listing, before) = (shared.listing(), self.names.get(self.chosen).cloned());
        let own =
            listing.iter().filter(|it| it.1.as_ref().map_or(true, |it| GAMES[game].0.contains(&it.kind)));
        let worlds = (game == GAMES.len() - 1).then(|| {
            let [title, about] = ["worlds", "worlds_about"].map(|key| shared.texts.get(key).to_owned());
            (
                WORLDS.to_owned(),
                Card {
                    set: shared.texts.get("menu_worlds").to_owned(),
                    title,
                    about,
                    sign: "open",
                    ..Card::default()
                },
            )
        });
        let cards = own.map(|(name, summary)| (name.clone(), card(name, summary, shared)));
        let made = [(ENDLESS, "endless"), (DAILY, "daily")]
            .into_iter()
            .filter(|_| worlds.is_none())
            .map(|(name, sign)| {
                let [title, about] =
                    ["", "_about"].map(|end| shared.texts.get(&format!("level_{sign}{end}")).to_owned());
                (
                    name.to_owned(),
                    Card {
                        set: shared.texts.get("menu_made").to_owned(),
                        title,
                        about,
                        sign,
                        ..Card::default()
                    },
                )
            })
            .collect::<Vec<_>>();
        (self.names, self.cards) = worlds.into_iter().chain(cards).chain(made).unzip();
        self.shelves = Shelf::of(&self.cards, &shared.texts);
        // Who has no world yet begins with the first level.
        let has_worlds = shared.folder("worlds").is_some_and(|folder| folder.exists());
        let place = self.names.iter().position(|name| Some(name) == before.as_ref());
        self.chosen = place.or(self.names.iter().position(|name| has_worlds || name != WORLDS)).unwrap_or(0);
    }

    fn knobs(game: usize, shared: &Shared) -> Vec<Knob> {
        match (game == GAMES.len() - 1, shared.options.players > 1) {
            (true, _) => vec![Knob::Back],
            (_, false) => vec![Knob::Orb, Knob::Difficulty, Knob::Players, Knob::Back],
            (_, true) => vec![Knob::Orb, Knob::Difficulty, Knob::Players, Knob::Mode, Knob::Back],
        }
    }

    fn change_game(&mut self, game: &mut usize, to: usize, shared: &mut Shared) {
        *game = to;
        shared.options.mode = next_mode(GAMES[to].0[0], shared.options.mode, 0);
        self.focus = if self.focus == Focus::Games { Focus::Games } else { Focus::Cards };
        self.names.clear();
        self.relist(to, shared);
    }

    /// Says whether the player wants to go back.
    fn turn(&mut self, place: usize, by: isize, game: usize, shared: &mut Shared) -> bool {
        match Self::knobs(game, shared).get(place) {
            Some(Knob::Orb) => shared.change_orb(by),
            Some(Knob::Difficulty) => {
                shared.change_settings(|it| {
                    it.difficulty = DIFFICULTIES[cycle(it.difficulty as usize, by, DIFFICULTIES.len())]
                });
                self.relist(game, shared);
            }
            Some(Knob::Players) => {
                shared.options.players = cycle(shared.options.players - 1, by, MOST_PLAYERS) + 1
            }
            Some(Knob::Mode) => shared.options.mode = next_mode(GAMES[game].0[0], shared.options.mode, by),
            _ => return true,
        }
        false
    }

    fn start(&self, game: usize, shared: &mut Shared) {
        let Some(name) = self.names.get(self.chosen) else { return };
        let next = match name.as_str() {
            WORLDS => shared.first_of(GAMES[game].0).map(Next::Worlds),
            ENDLESS => endless::begin(GAMES[game].0[0], shared).map(Next::Play),
            DAILY => endless::daily(GAMES[game].0[0], shared).map(Next::Play),
            _ => game::playable(&shared.library, name).map(Next::Play).map_err(Into::into),
        };
        shared.next = shared.mention(next);
        shared.last_level = Some((GAMES[game].0[0], name.clone()));
    }

    /// Says whether the player wants to go back.
    pub fn act(&mut self, action: Action, game: &mut usize, shared: &mut Shared) -> bool {
        let (count, knobs) = (self.cards.len(), Self::knobs(*game, shared).len());
        let by = if matches!(action, Action::Left | Action::PreviousItem) { -1 } else { 1 };
        match (action, self.focus) {
            (Action::Pause, _) => return true,
            (Action::PreviousItem | Action::NextItem, _) | (Action::Left | Action::Right, Focus::Games) => {
                self.change_game(game, cycle(*game, by, GAMES.len()), shared)
            }
            (Action::Edit, _) if *game != GAMES.len() - 1 => self
                .names
                .get(self.chosen)
                .filter(|_| self.cards[self.chosen].sign.is_empty())
                .into_iter()
                .for_each(|name| shared.edit(name.as_ref(), &[])),
            (Action::Back | Action::Confirm, Focus::Games) | (Action::Forward, Focus::Knob(_)) => {
                self.focus = Focus::Cards
            }
            (Action::Forward, Focus::Games) => self.focus = Focus::Knob(0),
            (Action::Back, Focus::Knob(_)) => self.focus = Focus::Games,
            (Action::Left | Action::Right, Focus::Knob(place)) => {
                self.focus = Focus::Knob(cycle(place, by, knobs))
            }
            (Action::Confirm, Focus::Knob(place)) => return self.turn(place, 1, *game, shared),
            (Action::Left | Action::Right, _) => self.chosen = cycle(self.chosen, by, count),
            (Action::Forward | Action::Back, _) => {
                let row = self.shelves.iter().position(|it| it.cards.contains(&self.chosen)).unwrap_or(0);
                let next = row.checked_add_signed(if action == Action::Back { 1 } else { -1 });
                match next.and_then(|next| self.shelves.get(next)) {
                    Some(Shelf { cards, .. }) => {
                        self.chosen =
                            (cards.start + self.chosen - self.shelves[row].cards.start).min(cards.end - 1)
                    }
                    None => self.focus = if action == Action::Back { Focus::Knob(0) } else { Focus::Games },
                }
            }
            (Action::Confirm, _) => self.start(*game, shared),
            _ => {}
        }
        false
    }

    /// Says whether the player wants to go back.
    pub fn frame(&mut self, frame: &Frame, game: &mut usize, shared: &mut Shared) -> bool {
        let shown = frame.canvas.level_page(self.chosen, &self.shelves);
        for (name, card) in
            self.names[shown.clone()].iter().zip(&mut self.cards[shown]).filter(|it| it.1.sign.is_empty())
        {
            card.picture = shared.portraits.of(name, &shared.library, shared.quality, frame.canvas.ui.ctx());
        }
        let (texts, options, orb) = (shared.texts.clone(), &shared.options, shared.orb().clone());
        let knob = |knob| match knob {
            Knob::Orb => ("menu_orb", texts.phrase(&orb.title).to_owned()),
            Knob::Difficulty => (
                "menu_difficulty",
                texts.get(&format!("difficulty_{:?}", options.settings.difficulty).to_lowercase()).to_owned(),
            ),
            Knob::Players => ("menu_players", options.players.to_string()),
            Knob::Mode => ("form_mode", texts.get(&mode_key(options.mode)).to_owned()),
            Knob::Back => ("", texts.get("form_back").to_owned()),
        };
        let knobs = Self::knobs(*game, shared);
        let (tint, knob_chosen) = (
            options.seat.color.map_or(orb.color, Rgb),
            if let Focus::Knob(place) = self.focus { Some(place) } else { None },
        );
        let remark = knob_chosen.and_then(|place| match knobs.get(place)? {
            Knob::Mode => Some(mode_about(GAMES[*game].0[0], options.mode, &texts)),
            Knob::Players => Some(texts.get("menu_players_about").to_owned()),
            Knob::Difficulty => Some(texts.get("menu_difficulty_about").to_owned()),
            _ => None,
        });
        let knobs: Vec<_> = knobs.into_iter().map(knob).collect();
        let figure = shared.portraits.figure(&orb.model, &shared.library);
        let view = LevelsView {
            games: (&GAMES.map(|game| game.1), *game, self.focus == Focus::Games),
            shelves: &self.shelves,
            cards: (&self.cards, self.chosen, self.focus == Focus::Cards),
            knobs: (&knobs, knob_chosen),
            orb: (knobs.len() > 1).then_some((&*figure, tint)),
            remark,
        };
        match ui::draw_levels(&frame.canvas, &view) {
            Some(LevelsClick::Game(to)) => self.change_game(game, to, shared),
            Some(LevelsClick::Point(card)) => (self.chosen, self.focus) = (card, Focus::Cards),
            Some(LevelsClick::Card(card)) => {
                self.chosen = card;
                self.start(*game, shared);
            }
            Some(LevelsClick::Knob(place, by)) => {
                self.focus = Focus::Knob(place);
                return self.turn(place, by, *game, shared);
            }
            None => {}
        }
        false
    }
}

fn card(name: &str, summary: &Result<Summary, Problems>, shared: &Shared) -> Card {
    let texts = &shared.texts;
    let Summary { title, author, about, size: [x, y, z], facts, difficulty, set, kind, .. } = match summary {
        Ok(summary) => summary,
        Err(problems) => {
            let (title, size) = (name.to_owned(), texts.get("menu_broken").to_owned());
            return Card {
                title,
                about: problems.to_string(),
                size,
                set: texts.get("menu_more").to_owned(),
                ..Card::default()
            };
        }
    };
    let (title, about) = (texts.phrase(title).to_owned(), texts.phrase(about).to_owned());
    let set = match kind {
        Kind::Sandbox => texts.get("menu_worlds"),
        Kind::Life => texts.get("world_life"),
        _ => set.as_ref().map_or(texts.get("menu_more"), |title| texts.phrase(title)),
    };
    let mut card = Card {
        set: set.to_owned(),
        title,
        about,
        size: format!("{x}×{y}×{z}"),
        difficulty: *difficulty,
        ..Card::default()
    };
    match *facts {
        Facts::Maze { pellets, monsters, medals, fingerprint } => {
            let gold = texts.fill("menu_gold", &[&Tick::at(medals[0]).clock()]);
            card.facts = format!("{}     {gold}", texts.fill("menu_facts", &[&pellets, &monsters]));
            card.best = shared.best_score(fingerprint).map(|score| score.text(texts));
            card.medal =
                shared.best_time(fingerprint).and_then(|best| Medal::earned(medals, best.value.seconds()));
            card.note = shared.earlier_in_maze(name, fingerprint);
        }
        Facts::Sandbox { mode } => card.facts = texts.get(&freedom_key(mode)).to_owned(),
        Facts::Life { ref rule } => card.facts = format!("{}     {rule}", texts.get("world_life")),
        Facts::Marble { medals, fingerprint, .. } => {
            let best = shared.records.as_ref().and_then(|it| it.best(fingerprint, shared.speed()));
            let [gold, silver, bronze] = medals.map(stopwatch);
            (card.facts, card.size) =
                (texts.fill("menu_medals", &[&gold, &silver, &bronze]), format!("{x}×{z}"));
            card.best = best.as_ref().map(|best| at_speed(stopwatch(best.time.seconds()), best.speed, texts));
            card.medal = best.and_then(|best| Medal::earned(medals, best.time.seconds()));
            card.note = shared.earlier_on_course(name, fingerprint);
        }
    }
    if !author.is_empty() {
        card.facts = format!("{}     {}", texts.fill("menu_author", &[&tidy(author, 24)]), card.facts);
    }
    card
}
