//! Each setting, with the values that it can be turned to.

use std::num::NonZeroU16;

use super::Page;
use crate::app::screens::Shared;
use crate::content::{Name, Number, Quality, Settings, Texts, WindowMode};

/// Offered beside the screen's own.
const RESOLUTIONS: [(u32, u32); 5] = [(800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080)];

type Turn = Box<dyn Fn(&mut Settings, isize)>;

pub struct Dial {
    /// The key of its text.
    pub label: &'static str,
    pub shown: String,
    pub turn: Turn,
}

struct Maker<'a> {
    settings: Settings,
    texts: &'a Texts,
}

impl Maker<'_> {
    /// It goes round. A value from a hand-written file need not be among its own.
    fn dial<T: Clone + PartialEq + 'static>(
        &mut self,
        label: &'static str,
        part: fn(&mut Settings) -> &mut T,
        values: Vec<T>,
        show: impl Fn(&T) -> String,
    ) -> Dial {
        let turn = move |settings: &mut Settings, by| {
            let at = values.iter().position(|value| value == part(settings));
            *part(settings) =
                values[at.map_or(0, |at| crate::app::screens::form::cycle(at, by, values.len()))].clone();
        };
        Dial { label, shown: show(part(&mut self.settings)), turn: Box::new(turn) }
    }

    fn switch(&mut self, label: &'static str, part: fn(&mut Settings) -> &mut bool) -> Dial {
        let texts = self.texts;
        self.dial(label, part, vec![false, true], |&on| {
            texts.get(if on { "settings_on" } else { "settings_off" }).to_owned()
        })
    }

    /// In per cent. It stops at both ends, so that no slip of a key goes from silence to full volume.
    fn share<const MAX: i32>(
        &mut self,
        label: &'static str,
        part: fn(&mut Settings) -> &mut Number<0, MAX>,
        [least, step, most]: [i16; 3],
    ) -> Dial {
        let percent = move |settings: &mut Settings| (**part(settings) * 100.0).round() as i16;
        let turn = move |settings: &mut Settings, by: isize| {
            let to = (percent(settings) + step * by as i16).clamp(least, most);
            *part(settings) = Number::near(f32::from(to) / 100.0);
        };
        Dial { label, shown: format!("{}%", percent(&mut self.settings)), turn: Box::new(turn) }
    }

    /// One of a table in the data, or none.
    fn named<'n>(
        &mut self,
        label: &'static str,
        part: fn(&mut Settings) -> &mut Option<String>,
        names: impl Iterator<Item = &'n Name>,
    ) -> Dial {
        let (texts, values) =
            (self.texts, std::iter::once(None).chain(names.map(|name| Some(name.to_string()))).collect());
        self.dial(label, part, values, |name| {
            let name = name.as_deref().unwrap_or("none");
            texts.find(&format!("{label}_{name}")).unwrap_or(name).to_owned()
        })
    }
}

pub fn dials(page: Page, shared: &Shared) -> Vec<Dial> {
    let (texts, interface) = (&*shared.texts, &shared.library.interface);
    let mut make = Maker { settings: shared.options.settings.clone(), texts };
    let word = |start: &str, value: &dyn std::fmt::Debug| {
        texts.get(&format!("{start}_{value:?}").to_lowercase()).to_owned()
    };
    match page {
        Page::Game => {
            let codes = std::iter::once("en".into()).chain(interface.languages.keys().cloned());
            let name = |code: &Option<String>| {
                code.as_ref()
                    .and_then(|code| interface.languages.get(&code.into()))
                    .map_or("English", |it| &it.name)
                    .to_owned()
            };
            vec![
                make.dial(
                    "settings_language",
                    |it| &mut it.language,
                    codes.map(|code: Name| Some(code.to_string())).collect(),
                    name,
                ),
                make.share("settings_speed", |it| &mut it.speed, [50, 10, 100]),
                make.named("settings_palette", |it| &mut it.palette, interface.palettes.keys()),
                make.switch("settings_shake", |it| &mut it.shake),
                make.switch("settings_flashes", |it| &mut it.flashes),
            ]
        }
        Page::Picture => {
            let mut sizes: Vec<_> =
                shared.resolutions.iter().copied().chain(RESOLUTIONS).filter(|it| it.1 >= 600).collect();
            sizes.sort_unstable();
            sizes.dedup();
            let side = |side: u32| NonZeroU16::new(side.try_into().ok()?);
            let sizes =
                sizes.into_iter().map(|(width, height)| Some([side(width)?, side(height)?])).collect();
            let (window @ (width, height), modes) = (
                shared.options.window(),
                [WindowMode::Window, WindowMode::Borderless, WindowMode::Fullscreen],
            );
            let mut resolution = make.dial(
                "settings_resolution",
                |it| &mut it.resolution,
                sizes,
                |_| format!("{width} × {height}"),
            );
            let turn = resolution.turn;
            resolution.turn = Box::new(move |settings, by| {
                settings.resolution = side(window.0).zip(side(window.1)).map(Into::into);
                turn(settings, by);
            });
            let qualities = vec![None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
            let quality = |it: &Option<Quality>| {
                it.map_or_else(
                    || texts.fill("quality_auto", &[&word("quality", &shared.suitable_quality)]),
                    |it| word("quality", &it),
                )
            };
            vec![
                resolution,
                make.dial(
                    "settings_window",
                    |it| &mut it.window,
                    modes.into(),
                    |mode| word("settings_window", mode),
                ),
                make.switch("settings_vsync", |it| &mut it.vsync),
                make.dial("menu_quality", |it| &mut it.quality, qualities, quality),
                make.share("settings_scale", |it| &mut it.scale, [60, 5, 125]),
            ]
        }
        Page::Sound => vec![
            make.share("settings_volume", |it| &mut it.volumes.all, [0, 10, 100]),
            make.share("settings_music", |it| &mut it.volumes.music, [0, 10, 100]),
            make.share("settings_effects", |it| &mut it.volumes.effects, [0, 10, 100]),
            make.share("settings_ambience", |it| &mut it.volumes.ambience, [0, 10, 100]),
        ],
        Page::Controls => vec![
            make.named("settings_preset", |it| &mut it.preset, interface.presets.keys()),
            make.share("settings_mouse", |it| &mut it.mouse_sensitivity, [20, 10, 300]),
            make.share("settings_stick", |it| &mut it.stick_sensitivity, [50, 10, 200]),
            make.share("settings_dead_zone", |it| &mut it.dead_zone, [0, 5, 60]),
            make.switch("settings_rumble", |it| &mut it.rumble),
        ],
        Page::Keys => Vec::new(),
    }
}
