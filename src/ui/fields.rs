//! Forms that are made from the schema, for any keys that a file can have.

use egui::{ComboBox, DragValue, Label, RichText, Slider, SliderClamping, TextEdit, Ui, vec2};
use serde_json::Value;

use super::canvas::{INK, MUTED};
use super::widgets::{LINE, glyph, spaced};
use crate::content::schema::{Key, Keys, Schema, Sort, number};
use crate::content::{Catalog, Rgb, Texts};

/// The width of a key's name, and that of the button that removes it.
const NAME: f32 = 92.0;
const CROSS: f32 = 18.0;

#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub catalog: &'a Catalog,
    pub texts: &'a Texts,
}

impl Fields<'_> {
    /// A row for every key. One that is not given shows what is `inherited` in its place.
    pub fn all(
        &self,
        ui: &mut Ui,
        keys: &[Key],
        values: &mut Keys,
        inherited: impl Fn(&str) -> Option<Value>,
    ) {
        for key in keys {
            let stand_in = inherited(key.name).or(key.schema.default().cloned());
            self.row(ui, key, values, stand_in);
        }
    }

    /// A row for each key that is given, and a button that adds any other.
    pub fn given(&self, ui: &mut Ui, keys: &[Key], values: &mut Keys) {
        let (shown, absent): (Vec<&Key>, Vec<&Key>) =
            keys.iter().partition(|key| values.contains_key(key.name));
        shown.into_iter().for_each(|key| self.row(ui, key, values, None));
        if !absent.is_empty() {
            let names: Vec<String> = absent.iter().take(3).map(|key| spaced(key.name)).collect();
            let label = format!("+ {}{}", names.join(", "), if absent.len() > 3 { "…" } else { "" });
            ui.menu_button(RichText::new(label).small().color(MUTED), |ui| {
                for key in absent {
                    if ui.button(spaced(key.name)).on_hover_text(key.schema.help()).clicked() {
                        values.insert(key.name.to_owned(), self.first(key.schema));
                    }
                }
            });
        }
    }

    /// What a value is when it has just been added.
    pub fn first(&self, schema: Schema) -> Value {
        let given = schema
            .first()
            .filter(|first| first.as_array().is_none_or(|it| !it.is_empty()) && **first != false);
        given.cloned().unwrap_or_else(|| match schema.sort() {
            Sort::Flag => true.into(),
            Sort::Number { least, most, .. } => number(1f64.clamp(least, most)),
            Sort::Text => "".into(),
            Sort::Color(_) => String::from(Rgb::WHITE).into(),
            Sort::Words(words) | Sort::Either(words, _) => {
                words.first().map(|word| word.0.clone()).unwrap_or_default()
            }
            sort @ (Sort::Texture(_) | Sort::Name(_) | Sort::Names(_)) => {
                self.choices(&sort).into_iter().next().unwrap_or_default().into()
            }
            Sort::Row(parts) => parts.into_iter().map(|part| self.first(part)).collect(),
            Sort::List(item) => Value::Array(vec![self.first(item)]),
            Sort::Table(_) => Keys::new().into(),
            Sort::Keys(keys) => {
                keys.iter().filter(|it| it.is_required).map(|it| (it.name, self.first(it.schema))).collect()
            }
        })
    }

    fn row(&self, ui: &mut Ui, key: &Key, values: &mut Keys, stand_in: Option<Value>) {
        let (sort, is_given) = (key.schema.sort(), values.contains_key(key.name));
        let before = values.get(key.name).cloned().or(stand_in).unwrap_or_default();
        let (mut value, mut is_removed) = (before.clone(), false);
        let is_tall = matches!(sort, Sort::Keys(_) | Sort::List(_) | Sort::Table(_));
        ui.push_id(key.name, |ui| {
            let room = ui.available_width();
            ui.horizontal(|ui| {
                let name =
                    Label::new(RichText::new(spaced(key.name)).color(if is_given { INK } else { MUTED }));
                sized(ui, NAME.min(room * 0.37), |ui| {
                    ui.add(name.truncate()).on_hover_text(key.schema.help())
                });
                sized(ui, ui.available_width() - CROSS - ui.spacing().item_spacing.x, |ui| match &sort {
                    Sort::List(item)
                        if glyph(ui, "add", CROSS, false)
                            .on_hover_text(self.texts.get("form_add"))
                            .clicked() =>
                    {
                        let mut list = value.as_array().cloned().unwrap_or_default();
                        list.push(list.last().cloned().unwrap_or_else(|| self.first(*item)));
                        value = list.into();
                    }
                    _ if is_tall => {}
                    _ => self.short(ui, key.schema, &mut value),
                });
                is_removed = is_given && !key.is_required && self.cross(ui);
            });
            if is_tall && !value.is_null() {
                ui.indent("inner", |ui| self.tall(ui, key.schema, &mut value));
            }
        });
        if is_removed
            || (value != before && (value == "" || value == Value::Array(Vec::new())) && !key.is_required)
        {
            values.shift_remove(key.name);
        } else if value != before {
            values.insert(key.name.to_owned(), value);
        }
    }

    fn cross(&self, ui: &mut Ui) -> bool {
        glyph(ui, "close", CROSS, false).on_hover_text(self.texts.get("form_remove")).clicked()
    }

    fn tall(&self, ui: &mut Ui, schema: Schema, value: &mut Value) {
        match (schema.sort(), value) {
            (Sort::Keys(keys), Value::Object(values)) => self.given(ui, &keys, values),
            (Sort::List(item), Value::Array(list)) => {
                let mut place = 0;
                list.retain_mut(|value| {
                    place += 1;
                    let row = |ui: &mut Ui| {
                        let width = ui.available_width() - CROSS - ui.spacing().item_spacing.x;
                        match item.sort() {
                            Sort::Keys(_) => {
                                _ = ui.allocate_ui(vec2(width, LINE), |ui| {
                                    ui.vertical(|ui| {
                                        ui.set_width(width);
                                        self.tall(ui, item, value)
                                    })
                                })
                            }
                            _ => sized(ui, width, |ui| self.short(ui, item, value)),
                        }
                        !self.cross(ui)
                    };
                    ui.push_id(place, |ui| ui.horizontal_top(row).inner).inner
                });
            }
            _ => {}
        }
    }

    /// On one line, as wide as there is room. A value that is null is not given.
    fn short(&self, ui: &mut Ui, schema: Schema, value: &mut Value) {
        let (sort, room) = (schema.sort(), ui.available_width());
        match sort {
            Sort::Flag => {
                let mut is_set = *value == true;
                if ui.checkbox(&mut is_set, "").changed() {
                    *value = is_set.into();
                }
            }
            Sort::Text => {
                let mut text = value.as_str().unwrap_or_default().to_owned();
                if ui
                    .add(TextEdit::singleline(&mut text).desired_width(room - 8.0).char_limit(2000))
                    .changed()
                {
                    *value = text.into();
                }
            }
            Sort::Number { .. } | Sort::Color(_) | Sort::Row(_) if value.is_null() => {
                if ui.button(RichText::new(self.texts.get("form_set")).color(MUTED)).clicked() {
                    *value = self.first(schema);
                }
            }
            Sort::Number { least, most, is_whole } => amount(ui, value, (least, most), is_whole),
            Sort::Color(_) => {
                let mut color =
                    Rgb::try_from(value.as_str().unwrap_or_default().to_owned()).unwrap_or(Rgb::WHITE);
                if super::swatch(ui, &mut color) {
                    *value = String::from(color).into();
                }
            }
            Sort::Row(parts) => {
                let share = room / parts.len() as f32 - ui.spacing().item_spacing.x;
                for (place, (part, value)) in
                    parts.into_iter().zip(value.as_array_mut().into_iter().flatten()).enumerate()
                {
                    ui.push_id(place, |ui| sized(ui, share, |ui| self.short(ui, part, value)));
                }
            }
            Sort::Names(_) => self.several(ui, &self.choices(&sort), value),
            Sort::Words(words) | Sort::Either(words, _) => {
                one_of(ui, value, words.into_iter().map(|it| (it.0.clone(), it.1)), |_, _| {})
            }
            Sort::Name(_) | Sort::Texture(_) => {
                let file = |ui: &mut Ui, value: &mut Value| {
                    if matches!(sort, Sort::Texture(_)) {
                        self.picture(ui, value)
                    }
                };
                one_of(ui, value, self.choices(&sort).into_iter().map(|name| (name.into(), "")), file)
            }
            Sort::List(_) | Sort::Table(_) | Sort::Keys(_) => {}
        }
    }

    /// Its name counts once Enter is pressed.
    fn picture(&self, ui: &mut Ui, value: &mut Value) {
        let mut typed: String = ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or_default();
        let field = ui.add(
            TextEdit::singleline(&mut typed).hint_text(self.texts.get("form_picture")).desired_width(130.0),
        );
        if field.lost_focus() && !typed.trim().is_empty() {
            *value = std::mem::take(&mut typed).trim().into();
            ui.close();
        }
        ui.data_mut(|data| data.insert_temp(ui.scope_id(), typed));
    }

    /// One name stays a word, and several are a list. A click chooses one; the box beside it adds it to the others.
    fn several(&self, ui: &mut Ui, choices: &[String], value: &mut Value) {
        let all = value.as_array().map_or(std::slice::from_ref(&*value), Vec::as_slice);
        let before: Vec<String> = all.iter().filter_map(Value::as_str).map(str::to_owned).collect();
        let mut names = before.clone();
        combo(ui, spaced(&before.join(", ")), |ui| {
            let unlisted = before.iter().filter(|name| !choices.contains(name));
            for choice in unlisted.chain(choices) {
                ui.horizontal(|ui| {
                    let mut is_among = names.contains(choice);
                    if ui.checkbox(&mut is_among, "").changed() && (is_among || names.len() > 1) {
                        names.retain(|name| name != choice);
                        names.extend(is_among.then(|| choice.clone()));
                    }
                    if ui.selectable_label(false, spaced(choice)).clicked() {
                        names = vec![choice.clone()];
                        ui.close();
                    }
                });
            }
        });
        if names != before {
            *value = if names.len() == 1 { names.remove(0).into() } else { names.into() };
        }
    }

    fn choices(&self, sort: &Sort) -> Vec<String> {
        match *sort {
            Sort::Texture(ref patterns) => patterns.iter().map(|&it| it.to_owned()).collect(),
            Sort::Name(section) | Sort::Names(Some(section)) => self.catalog.names(section),
            _ => [self.catalog.names("groups"), self.catalog.names("blocks")].concat(),
        }
    }
}

/// Side by side in exactly so much room.
fn sized<T>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> T) {
    let rect = ui.allocate_space(vec2(width.max(1.0), LINE)).1;
    contents(&mut ui.new_child(
        egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::left_to_right(egui::Align::Center)),
    ));
}

fn amount(ui: &mut Ui, value: &mut Value, (least, most): (f64, f64), is_whole: bool) {
    let (mut amount, room) = (value.as_f64().unwrap_or(least), ui.available_width());
    let plain = |amount: f64, _| ((amount * 1e7).round() / 1e7).to_string();
    let changed = if room > 104.0 && least >= 0.0 && most <= 3600.0 {
        ui.spacing_mut().slider_width = room - 56.0;
        let slider =
            Slider::new(&mut amount, least..=most).clamping(SliderClamping::Edits).custom_formatter(plain);
        let slider = slider.logarithmic(most > 60.0 || most == 1.0).smallest_positive(if most == 1.0 {
            1e-4
        } else {
            1.0
        });
        ui.add(if is_whole { slider.step_by(1.0) } else { slider }).changed()
    } else {
        ui.spacing_mut().interact_size.x = room.min(56.0);
        ui.spacing_mut().button_padding.x = 2.0;
        let field = DragValue::new(&mut amount)
            .range(least..=most)
            .clamp_existing_to_range(false)
            .custom_formatter(plain);
        ui.add(field.speed(if is_whole { 0.05 } else { 0.04 }).max_decimals(if is_whole { 0 } else { 2 }))
            .changed()
    };
    if changed && amount.is_finite() {
        *value =
            number(if is_whole { amount.round() } else { (amount * 1e7).round() / 1e7 }.clamp(least, most));
    }
}

fn combo(ui: &mut Ui, shown: String, list: impl FnOnce(&mut Ui)) {
    let combo = ComboBox::from_id_salt("choice").width(ui.available_width()).truncate().selected_text(shown);
    combo.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, list);
}

/// Each choice comes with its help. `more` may add to the list.
pub fn one_of<'a>(
    ui: &mut Ui,
    value: &mut Value,
    choices: impl Iterator<Item = (Value, &'a str)>,
    more: impl FnOnce(&mut Ui, &mut Value),
) {
    let name = |value: &Value| {
        if value.is_null() { "–".to_owned() } else { spaced(&value.to_string().replace('"', "")) }
    };
    combo(ui, name(value), |ui| {
        more(ui, value);
        for (choice, help) in choices {
            let entry = ui.selectable_label(*value == choice, name(&choice));
            if if help.is_empty() { entry } else { entry.on_hover_text(help.replace('\n', " ")) }.clicked() {
                *value = choice;
                ui.close();
            }
        }
    });
}
