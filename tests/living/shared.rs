//! Living levels on several machines, and in replays.

use orbarium::content::{Kind, Level};
use orbarium::game::lan::{Attendance, Party};
use orbarium::game::{self, Controls};
use orbarium::sim::{Mode, Tick};

use super::worlds::outing;
use crate::lan::network::{Lan, Network, Weather, attendance, hosting};
use crate::lan::streams::assert_one_hash;
use crate::support::{LIBRARY, names};

/// A rough network, a guest who comes late, and the replays of both ends, sought back and forth.
fn ends_alike(level: Level) {
    let (folder, name) = (tempfile::tempdir().unwrap(), level.name.clone());
    let recorded = |who: &str| Attendance {
        record: Some(folder.path().join(who)),
        ..attendance(who, Some(Controls::Bot))
    };
    let network = Network::new(Weather { loss: 0.05, duplicates: 0.02, delay: 2, jitter: 2 }, 1);
    let mut lan = Lan::new(network, hosting(level, Mode::Versus, 2, Some(1500)), recorded("host"));
    lan.join(1, recorded("guest"), "");
    lan.until(|lan| lan.host.game().is_some_and(|game| game.tick().0 > 400));
    lan.join(2, recorded("late"), "");
    assert_one_hash(&mut lan);
    let report = lan.host.report().unwrap();
    assert!(report.players.len() == 3 && report.rule_steps > Some(5), "{report}");
    for who in ["host", "late"] {
        let mut replay = game::open_replay(&folder.path().join(who)).unwrap();
        assert_eq!(replay.verify().unwrap().hash, report.hash, "{name}");
        [1400, 650, 1250].into_iter().for_each(|tick| replay.seek(Tick(tick)));
        replay.play_to(None);
        assert_eq!(replay.report().hash, report.hash, "{name}");
    }
}

#[test]
fn every_shipped_living_level_ends_with_one_hash_on_a_lan_and_in_replays() {
    let levels = names(Kind::Maze).chain(names(Kind::Marble)).map(|name| LIBRARY.level(name).unwrap());
    let living: Vec<Level> = levels.filter(|level| level.living.is_some()).collect();
    assert!(living.len() >= 8);
    living.into_iter().for_each(ends_alike);
}

#[test]
fn so_do_a_maze_and_a_course_on_a_world() {
    [outing("volcano", Kind::Maze, None), outing("oasis", Kind::Marble, None)]
        .into_iter()
        .for_each(ends_alike);
}
