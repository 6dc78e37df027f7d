//! Seeded sequences of every kind of edit.

use orbarium::content::{Kind, Level, Preview};
use orbarium::editor::{Brush, Layer, Pointer, Tool, Twist, palette};
use orbarium::world::Pos;
use serde_json::json;

use super::support::{Desk, sketch};
use crate::support::{LIBRARY, names};

const TITLES: [&str; 8] =
    ["Plain", "a: b # c", "1984", "true", " \"quoted\" ", "[{,}]", "Über\u{85}all\n", "- ~"];

fn edit(desk: &mut Desk, random: &mut fastrand::Rng) {
    let size = desk.editor.extent().0;
    let floor = random.i32(..size.y).rem_euclid(size.y);
    let mut pointer = |near: Option<Pos>| {
        let [x, z] = [0, 2]
            .map(|axis| near.map_or(random.i32(-1..=size[axis]), |near| near[axis] + random.i32(-5..=5)));
        let point = [x as f32 + random.f32(), z as f32 + random.f32()].into();
        Pointer {
            cell: Pos::new(x, floor, z),
            point,
            rise: random.f32() * 12.0 - 8.0,
            shift: random.u8(..4) == 0,
            ctrl: random.bool(),
        }
    };
    let from = Pointer { rise: 0.0, ..pointer(None) };
    let to = pointer(Some(from.cell));
    let (selection, twist) =
        (desk.editor.selection, [Twist::Turn, Twist::Mirror, Twist::Flip][random.usize(..3)]);
    let mut head = desk.editor.sketch().head.clone();
    // An edit may be refused, and must then leave the level sound too.
    _ = match (random.u8(..24), selection) {
        (0..4, _) => {
            desk.hand.take_brush(Brush::of(random.choice(palette(desk.editor.sketch())).unwrap().keys));
            Ok(())
        }
        (4, Some(area)) => {
            desk.hand.clip = Some(desk.editor.copy(area));
            Ok(())
        }
        (5, _) => desk.try_stroke(Tool::Paste, from, from),
        (6, _) => desk.editor.twist_selection(twist),
        (7, Some(area)) => desk.editor.erase(area.cells(), Layer::Ground),
        (8, _) => {
            desk.hand.brush.twist(twist, desk.editor.sketch());
            Ok(())
        }
        (9, _) => {
            let by = Pos::new(
                random.i32(-2..=2),
                random.i32(-1..=1) * i32::from(desk.editor.course().is_none()),
                random.i32(-2..=2),
            );
            desk.editor.resize(size + by, by * random.i32(0..=1))
        }
        (10, _) => {
            let key = random.choice(["title", "author", "about"]).unwrap();
            _ = if random.bool() {
                head.insert(key.into(), json!(random.choice(TITLES)))
            } else {
                head.shift_remove(key)
            };
            head.insert("seconds".into(), json!(random.u8(1..)));
            desk.editor.set_head(head);
            Ok(())
        }
        (11, _) => desk.editor.retrace(random.u8(..4) > 0).map(drop).ok_or_else(String::new),
        (12, _) => desk.editor.sketch().piece_at(from.cell).signs.first().map_or(Ok(()), |sign| {
            let keys = sign
                .keys
                .clone()
                .into_iter()
                .chain([("color".into(), json!(format!("#{:06x}", random.u32(..1 << 24))))]);
            desk.editor.amend(vec![from.cell], sign, keys.collect())
        }),
        _ => desk.try_stroke(*random.choice(Tool::all(desk.editor.sketch().kind)).unwrap(), from, to),
    };
    desk.editor.commit();
}

fn desks() -> impl Iterator<Item = (String, Vec<u8>, Desk)> {
    let levels = names(Kind::Maze).filter(|&name| name != "nightspire").chain(names(Kind::Marble));
    levels.flat_map(|name| [0, 1].map(|seed| (name, seed))).map(|(name, seed)| {
        let (bytes, mut random) = (
            LIBRARY.source(name.as_ref()).unwrap().0.bytes,
            fastrand::Rng::with_seed(seed + name.len() as u64 * 7),
        );
        let mut desk = Desk::new(bytes.clone());
        (0..120).for_each(|_| edit(&mut desk, &mut random));
        (format!("{name}, seed {seed}"), bytes, desk)
    })
}

#[test]
fn undoing_everything_restores_the_file_to_the_byte_and_redoing_brings_the_edits_back() {
    for (case, original, mut desk) in desks() {
        while desk.editor.can_retrace()[1] {
            desk.editor.retrace(false);
        }
        let edited = desk.text();
        assert_ne!(edited.as_bytes(), original, "{case}");
        for (back, wanted) in [(true, String::from_utf8(original).unwrap()), (false, edited)] {
            while desk.editor.can_retrace()[usize::from(!back)] {
                desk.editor.retrace(back);
            }
            assert_eq!(desk.text(), wanted, "{case}");
        }
    }
}

#[test]
fn saving_and_loading_changes_nothing_and_what_was_shown_is_what_loads() {
    for (case, _, desk) in desks() {
        let loaded = sketch(desk.bytes());
        assert!(loaded.is_like(desk.editor.sketch()), "{case}:\n{}", desk.text());
        assert_eq!(loaded.source("").bytes, desk.bytes(), "{case}");
        match (desk.editor.preview(), &Preview::new(&loaded)) {
            (Preview::Maze(shown), Preview::Maze(fresh)) => {
                for cell in desk.editor.extent().cells() {
                    let [shown, fresh] = [shown, fresh].map(|it| {
                        (&it.block(cell).name, it.block(cell).facing, it.item(cell).map(|it| &it.name))
                    });
                    assert_eq!(shown, fresh, "{case} at {cell:?}");
                }
            }
            (Preview::Course(shown), Preview::Course(fresh)) => {
                let [shown, fresh] = [shown, fresh]
                    .map(|it| it.field.tiles().map(|it| (it.0, it.1.heights)).collect::<Vec<_>>());
                assert!(shown == fresh, "{case}");
            }
            _ => panic!("{case}"),
        }
    }
}

#[test]
fn a_shipped_course_shows_in_the_editor_as_it_is_played() {
    for name in names(Kind::Marble) {
        let (desk, Level::Marble(course)) =
            (Desk::new(LIBRARY.source(name.as_ref()).unwrap().0.bytes), LIBRARY.level(name).unwrap())
        else {
            panic!()
        };
        let shown = &desk.editor.course().unwrap().course;
        assert!(
            shown.things.len() == course.things.len()
                && shown.field.tiles().count() == course.field.tiles().count()
        );
        let gap = |(spot, tile): (_, &orbarium::world::Tile)| {
            (tile.centre() - shown.field.get(spot).unwrap().centre()).abs()
        };
        assert!(course.field.tiles().map(gap).all(|gap| gap < 1e-4), "{name}");
    }
}
