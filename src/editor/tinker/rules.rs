//! The rule builder: a block's rules as a form, in force as soon as they are changed.

use egui::{Align2, CollapsingHeader, RichText, ScrollArea, TextEdit, Ui};
use serde_json::{Value, json};

use crate::content::schema::{Keys, Schema};
use crate::content::{Freedom, Library, Name, Problems, Rgb, Texts};
use crate::sandbox::Globe;
use crate::ui::canvas::{GAP, GOOD, INK, SMALL};
use crate::ui::widgets::{self, LINE, spaced};
use crate::ui::{Canvas, Fields, one_of, swatch};
use crate::world::rules::{Action, FULL};
use crate::world::{BlockId, Pos};

/// What a new kind of block looks like at first.
const NEW_COLOR: Rgb = Rgb([96, 168, 84]);

#[derive(Default)]
pub struct RuleBuilder {
    pub chosen: Option<Name>,
    /// A block that has just been named.
    pub made: Option<Name>,
    /// The changes to each block as they stand in the form, and the last that made sense.
    draft: Keys,
    sound: Keys,
    /// The changes are in a file now, and go once that has been read.
    is_kept: bool,
    new_name: String,
    /// With whether it tells of a mistake.
    remark: Option<(String, bool)>,
}

/// A block that is pointed at, and the places of its rules that hold there.
pub type Working = Option<(Name, Vec<usize>)>;

/// Tells which rule is working on a block, and how far it has got. An adventure keeps its secrets, unless the builder is open.
pub fn tell(canvas: &Canvas, globe: &Globe, cell: Option<Pos>, is_open: bool) -> Working {
    let is_told = !globe.level.is_life && (is_open || globe.level.freedom == Freedom::Creative);
    let cell = cell.filter(|&cell| is_told && globe.land.extent().contains(cell))?;
    let (working, texts) = (globe.working(cell), canvas.texts);
    let title = |id: BlockId| {
        Some(texts.phrase(&globe.block(id).kind.title).to_owned())
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| spaced(globe.block(id).name.as_str()))
    };
    let done = u32::from(globe.land.progress.get(cell)) * 100 / u32::from(FULL);
    let line = |&(place, rule): &(usize, &crate::world::rules::Rule)| {
        let deed =
            match (rule.action, rule.spawns.and_then(|it| globe.level.nature.species.get(usize::from(it)))) {
                (Action::Become(block), _) => texts.fill("rule_becomes", &[&title(block)]),
                (_, Some(species)) => texts.fill("rule_spawns", &[&texts.phrase(&species.kind.title)]),
                _ => texts.get("rule_swaps").to_owned(),
            };
        texts.fill("rule_working", &[&(place + 1), &deed, &done])
    };
    let idle = working.is_empty().then(|| {
        if done > 0 { texts.fill("rule_resting", &[&done]) } else { texts.get("rule_idle").to_owned() }
    });
    let lines: Vec<String> =
        [title(globe.get(cell))].into_iter().chain(working.iter().take(3).map(line)).chain(idle).collect();
    canvas.pill(
        canvas.screen().shrink(2.0 * GAP).left_bottom(),
        Align2::LEFT_BOTTOM,
        &lines.join("\n"),
        SMALL - 1.0,
        INK,
    );
    Some((globe.block(globe.get(cell)).name.clone(), working.into_iter().map(|it| it.0).collect()))
}

impl RuleBuilder {
    /// As data, the last changes that made sense.
    pub fn data(&self) -> Keys {
        as_data(&self.sound)
    }

    pub fn draft(&self) -> Keys {
        as_data(&self.draft)
    }

    pub fn is_unkept(&self) -> bool {
        !self.sound.is_empty() && !self.is_kept
    }

    /// The files have been read again.
    pub fn reload(&mut self) {
        if std::mem::take(&mut self.is_kept) && self.draft == self.sound {
            (self.draft, self.sound) = Default::default();
        }
    }

    /// Of trying the draft out.
    pub fn note_result(&mut self, problems: Option<&Problems>) {
        self.is_kept = false;
        self.remark = problems.map(|problems| (problems.0[0].cause.clone(), true));
        if problems.is_none() {
            self.sound.clone_from(&self.draft);
        }
    }

    /// Says whether anything has been changed.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        canvas: &Canvas,
        globe: &Globe,
        working: Working,
        library: &Library,
    ) -> bool {
        let (texts, level, before) = (canvas.texts, &globe.level, self.draft.clone());
        let fields = Fields { catalog: &level.catalog, texts };
        let is_known =
            |name: &Name| level.catalog.blocks.contains_key(name) || before.contains_key(name.as_str());
        // Until a block is chosen, the form is about whatever is pointed at.
        let pointed = working.as_ref().map(|it| it.0.clone()).filter(is_known);
        let name = self
            .chosen
            .clone()
            .or(pointed)
            .filter(is_known)
            .unwrap_or_else(|| level.nature.blocks[level.nature.blocks.len() / 2].name.clone());
        self.chosen = Some(name.clone());
        widgets::title(ui, texts.get("rules"), |ui| self.draw_keeping(ui, texts, library));
        self.draw_blocks(ui, fields, &name);
        match &self.remark {
            Some((remark, true)) => widgets::warning(ui, remark),
            Some((remark, false)) => _ = widgets::aside(ui, remark),
            None => {}
        }
        ui.separator();

        let own = self.draft.get(name.as_str()).and_then(|block| block.get("rules")).cloned();
        let shown = own
            .or_else(|| level.written(&["blocks", name.as_str(), "rules"]))
            .and_then(|it| it.as_array().cloned())
            .unwrap_or_default();
        let (mut rules, holding) =
            (shown.clone(), working.filter(|it| it.0 == name).map(|it| it.1).unwrap_or_default());
        let is_locked = level.overrides(&["blocks", name.as_str(), "rules"]);
        if is_locked || rules.is_empty() {
            widgets::aside(ui, texts.get(if is_locked { "rules_locked" } else { "rules_none" }));
        }
        ScrollArea::vertical().id_salt(name.as_str()).auto_shrink(false).show(ui, |ui| {
            ui.add_enabled_ui(!is_locked, |ui| draw_rules(ui, fields, &name, &mut rules, &holding))
        });
        if rules != shown {
            self.draft.entry(name.as_str()).or_insert(json!({}))["rules"] = rules.into();
        }
        self.draft != before
    }

    fn draw_keeping(&mut self, ui: &mut Ui, texts: &Texts, library: &Library) {
        ui.add_enabled_ui(!self.draft.is_empty(), |ui| {
            let can_keep = self.draft == self.sound && !self.draft.is_empty();
            if ui
                .add_enabled_ui(can_keep, |ui| widgets::button(ui, texts.get("rules_keep"), can_keep))
                .inner
                .clicked()
            {
                self.remark = Some(match library.keep("rules", &self.data()) {
                    Ok(file) => (texts.fill("world_saved", &[&file.display()]), false),
                    Err(problem) => (problem.to_string(), true),
                });
                self.is_kept = self.remark.as_ref().is_some_and(|remark| !remark.1);
            }
            if ui.button(texts.get("rules_forget")).clicked() {
                self.draft.clear();
            }
        });
    }

    /// Which block, the colour of one that was made here, and a name for a new one.
    fn draw_blocks(&mut self, ui: &mut Ui, fields: Fields, name: &Name) {
        ui.horizontal(|ui| {
            ui.label(fields.texts.get("rules_block"));
            let color = self.draft.get_mut(name.as_str()).and_then(|block| block.pointer_mut("/look/color"));
            if let Some(color) = color {
                let mut own = serde_json::from_value(color.clone()).unwrap_or(NEW_COLOR);
                swatch(ui, &mut own);
                *color = json!(own);
            }
            let mut value = Value::from(name.as_str());
            one_of(
                ui,
                &mut value,
                fields.catalog.names("blocks").into_iter().map(|name| (name.into(), "")),
                |_, _| {},
            );
            self.chosen = value.as_str().map(Name::from);
        });
        let field = ui.add(
            TextEdit::singleline(&mut self.new_name)
                .hint_text(fields.texts.get("rules_new_block"))
                .char_limit(24)
                .desired_width(f32::INFINITY),
        );
        if field.lost_focus()
            && !self.new_name.trim().is_empty()
            && ui.input(|input| input.key_pressed(egui::Key::Enter))
        {
            let title = std::mem::take(&mut self.new_name).trim().to_owned();
            let new = self.chosen.insert(title.replace(' ', "_").into());
            if !fields.catalog.blocks.contains_key(new) {
                let block = json!({"title": title, "admits": "nobody", "look": {"block": true, "color": NEW_COLOR, "texture": "speckle"}});
                self.draft.insert(new.to_string(), block);
                self.made = Some(new.clone());
            }
        }
    }
}

fn draw_rules(ui: &mut Ui, fields: Fields, name: &Name, rules: &mut Vec<Value>, holding: &[usize]) {
    let (keys, texts, count) = (Schema::of("RuleEntry").keys(), fields.texts, rules.len());
    let (mut removed, mut raised) = (None, None);
    for (place, rule) in
        rules.iter_mut().enumerate().filter_map(|(place, rule)| Some((place, rule.as_object_mut()?)))
    {
        let deed =
            match (rule.get("becomes").and_then(Value::as_str), rule.get("spawns").and_then(Value::as_str)) {
                (Some(block), _) => texts.fill("rule_becomes", &[&spaced(block)]),
                (_, Some(animal)) => texts.fill("rule_spawns", &[&spaced(animal)]),
                _ => texts.get("rule_swaps").to_owned(),
            };
        let title = RichText::new(format!("{}  {deed}", place + 1)).color(if holding.contains(&place) {
            GOOD
        } else {
            INK
        });
        CollapsingHeader::new(title).id_salt(place).default_open(place + 1 == count).show(ui, |ui| {
            let swapped = rule.contains_key("swaps");
            fields.given(ui, &keys, rule);
            // A rule does one or the other, and the newer wins.
            if rule.contains_key("swaps") && rule.contains_key("becomes") {
                rule.shift_remove(if swapped { "swaps" } else { "becomes" });
            }
            ui.horizontal(|ui| {
                removed = removed.or(widgets::glyph(ui, "erase", LINE, false)
                    .on_hover_text(texts.get("form_remove"))
                    .clicked()
                    .then_some(place));
                if place > 0
                    && widgets::glyph(ui, "climb", LINE, false)
                        .on_hover_text(texts.get("rules_earlier"))
                        .clicked()
                {
                    raised = Some(place);
                }
            });
        });
    }
    raised.into_iter().for_each(|place| rules.swap(place - 1, place));
    removed.into_iter().for_each(|place| _ = rules.remove(place));
    if ui.button(texts.get("rules_add")).clicked() {
        rules.push(json!({"when": {}, "becomes": name.as_str(), "chance": 0.05}));
    }
}

fn as_data(blocks: &Keys) -> Keys {
    (!blocks.is_empty()).then(|| ("blocks".to_owned(), blocks.clone().into())).into_iter().collect()
}
