//! Every language has every text, and all of them fit.

use orbarium::app::{Opening, Options};
use orbarium::content::{Kind, Number};
use orbarium::game::Controls;
use orbarium::game::lan::Host;
use orbarium::sim::Mode;

use super::support::{Player, corridor};
use crate::lan::network::{Network, Weather, attendance, hosting};
use crate::support::LIBRARY;

/// Pixels, their density, and the interface's scale.
const WINDOWS: [((u32, u32), f32, f32); 4] =
    [((1280, 720), 1.0, 1.0), ((800, 600), 1.0, 1.0), ((2560, 1440), 2.0, 1.25), ((800, 600), 1.0, 1.25)];

#[test]
fn every_language_has_every_text_with_the_same_gaps_and_every_title() {
    let (english, catalog) = (&LIBRARY.interface.texts, &LIBRARY.catalog);
    assert!(["de", "it"].iter().all(|code| LIBRARY.interface.languages.contains_key(&code.into())));
    let levels: Vec<_> =
        LIBRARY.level_names().map(|name| LIBRARY.level(name).unwrap().heading.clone()).collect();
    let phrases: Vec<&String> = (levels.iter().flat_map(|it| [&it.title, &it.about]))
        .chain(catalog.items.values().flat_map(|it| it.title.iter().chain([&it.about])))
        .chain(catalog.blocks.values().flat_map(|it| [&it.title, &it.about, &it.hint]))
        .chain(catalog.animals.values().flat_map(|it| [&it.title, &it.about, &it.hint]))
        .chain(catalog.weathers.values().map(|it| &it.title))
        .collect();
    for (code, language) in &LIBRARY.interface.languages {
        let gaps = |text: &str| text.matches("{}").count();
        let lacking = english
            .names()
            .filter(|&name| language.texts.get(name).is_none_or(|it| gaps(it) != gaps(english.get(name))));
        let untranslated =
            phrases.iter().filter(|it| !it.is_empty() && !language.phrases.contains_key(&it.to_lowercase()));
        assert_eq!(lacking.chain(untranslated.map(|it| it.as_str())).collect::<Vec<_>>(), [""; 0], "{code}");
    }
}

/// Notes what is wrong with the text on the screen.
fn proofread(player: &mut Player, flaws: &mut std::collections::BTreeSet<String>) {
    let (words, screen) = (player.frame(0.0).words(), player.console.context().content_rect());
    let floating = |text: &str| {
        player
            .shown
            .iter()
            .flat_map(|it| it.scene.beside.iter().chain([&it.scene]))
            .flat_map(|it| &it.labels)
            .any(|it| it.text == text)
    };
    let words: Vec<_> = words
        .into_iter()
        .filter(|it| !floating(&it.text) || it.clip == screen && it.text.len() > 16)
        .collect();
    for (at, own) in words.iter().enumerate() {
        // A list that scrolls may end in the middle of a line.
        let room = own.clip.intersect(screen).expand(1.0);
        let fits = room.x_range().contains(own.rect.left())
            && room.x_range().contains(own.rect.right())
            && (own.clip.height() < screen.height() || room.contains_rect(own.rect));
        let unknown = own.text.chars().find(|&it| {
            !it.is_whitespace()
                && !player.console.context().fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::default(), it))
        });
        flaws.extend((own.is_cut || !fits || unknown.is_some()).then(|| format!("cut: {}", own.text)));
        let covered = words[..at].iter().filter(|other| {
            other.rect.intersect(other.clip).shrink(1.0).intersects(own.rect.intersect(own.clip).shrink(1.0))
        });
        flaws.extend(covered.map(|other| format!("{} over {}", own.text, other.text)));
    }
}

/// Runs a tour in every language and window.
fn everywhere(tour: impl Fn(&dyn Fn(Opening, usize) -> Player, &mut dyn FnMut(&mut Player))) {
    let mut flaws = Vec::new();
    for (language, (size, density, scale)) in
        ["en", "de", "it"].into_iter().flat_map(|it| WINDOWS.map(|window| (it, window)))
    {
        let open = |opening, players| {
            let mut player = Player::new(opening, |it: &mut Options| {
                (it.settings.language, it.settings.scale, it.players) =
                    (Some(language.into()), Number::near(scale), players);
            });
            player.window = (size, density);
            player.frame(0.0);
            player
        };
        let mut found = Default::default();
        tour(&open, &mut |player| proofread(player, &mut found));
        flaws.extend(found.into_iter().map(|flaw| format!("{language} {size:?} {scale}: {flaw}")));
    }
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}

#[test]
fn no_text_of_the_menus_is_cut_or_covered() {
    everywhere(|open, look| {
        let player = &mut open(Opening::Intro, 1);
        look(player.frame(2.0));
        look(player.keys("Space").frame(1.0));
        player.keys("Down Enter");
        for _ in 0..3 {
            (0..27).for_each(|_| look(player.keys("Right")));
            look(player.keys("PageDown"));
        }
        player.keys("Up*2").keys("Down Up*2");
        (0..4).for_each(|_| look(player.keys("Right")));
        player.keys("Escape Down*4");
        look(player.keys("Enter"));
        player.keys("Escape Down Enter");
        (0..4).for_each(|_| look(player.keys("Right")));
        for set in 0..13 {
            player.keys(&format!("Escape Enter Left Down Right*{set}"));
            (0..if [2, 9].contains(&set) { 6 } else { 2 }).for_each(|_| look(player.keys("Down*9")));
        }
        look(player.keys("Escape Down Enter").frame(6.0));
    });
}

#[test]
fn no_text_of_a_match_is_cut_or_covered() {
    let levels =
        ["hedgerow", "greenway", "meadow", "firstlight", "petri"].map(|name| LIBRARY.level(name).unwrap());
    everywhere(|open, look| {
        for level in &levels {
            let player = &mut open(Opening::Play(level.clone()), 1);
            (0..3).for_each(|_| look(player.frame(0.25).frame(0.25).frame(0.25)));
            if level.kind() == Kind::Sandbox {
                look(player.keys("Tab"));
                player.keys("Tab");
            }
            look(player.keys("Escape"));
        }
        for (level, players) in levels[..2].iter().flat_map(|level| [(level, 2), (level, 4)]) {
            look(open(Opening::Play(level.clone()), players).wait(0.5));
        }
        look(open(Opening::Play(corridor(2)), 1).hold(winit::keyboard::KeyCode::ArrowUp).wait(1.5));
        let network = Network::new(Weather::default(), 1);
        look(
            open(
                Opening::Party(Box::new(Host::new(
                    network.wire(0),
                    hosting(levels[0].clone(), Mode::Chase, 9, None),
                    attendance("Host", Some(Controls::Person)),
                ))),
                1,
            )
            .wait(0.2),
        );
    });
}

#[test]
fn no_text_of_the_forms_and_the_editor_is_cut_or_covered() {
    everywhere(|open, look| {
        let player = &mut open(Opening::Intro, 1);
        look(player.keys("Space").wait(0.5).keys("Left Enter Left Enter"));
        look(player.keys("Enter"));
        for name in ["hedgerow", "greenway"] {
            let (folio, sketch) = orbarium::editor::Folio::open(&LIBRARY, name.as_ref()).unwrap();
            look(
                open(Opening::Edit(orbarium::app::Desk::Open(folio, sketch.into(), Vec::new())), 1).wait(0.2),
            );
        }
    });
}
