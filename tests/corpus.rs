//! Other people's files. These tests have nothing to do where the corpus is absent.

use orbarium::content::Voxels;
use orbarium::game::{self};
use orbarium::sim::Outcome;
use orbarium::world::{Direction, Extent, Flow, Graph, Pos, Search, Visit};

use crate::support::{LIBRARY, bot_match, corpus};

#[test]
fn every_text_maze_opens_with_its_pellets_and_monsters_and_the_bot_clears_it() {
    for path in corpus("lay", "lay") {
        let text = std::fs::read_to_string(&path).unwrap();
        let opened = game::playable(&LIBRARY, &path);
        if !text.contains('%') {
            assert!(opened.unwrap_err().to_string().contains(".lay:1: `0` means nothing"));
            continue;
        }
        let level = crate::support::maze(opened.unwrap());
        assert_eq!(
            (level.pellets as usize, level.monsters.len()),
            (text.matches('.').count(), text.matches('G').count())
        );
        let mut live = bot_match(&level, 0, Some(0));
        live.run(None).unwrap();
        assert_eq!(live.outcome(), Outcome::Won, "{}", path.display());
    }
}

#[test]
fn the_path_finder_reproduces_the_published_lengths() {
    for path in corpus("movingai", "map") {
        let text = std::fs::read_to_string(&path).unwrap();
        let rows: Vec<&[u8]> = text.lines().skip(4).map(str::as_bytes).collect();
        let extent = Extent::new(rows[0].len() as i32, 1, rows.len() as i32);
        let open = |cell: &Pos| extent.contains(*cell) && rows[cell.z as usize][cell.x as usize] == b'.';
        let (mut graph, mut search) = (Graph::new(extent), Search::default());
        for (cell, way) in
            extent.cells().filter(open).flat_map(|cell| Direction::LEVEL.map(|way| (cell, way)))
        {
            graph.set_step(
                extent.node(cell),
                way,
                Some(cell + way.vector()).filter(open).map(|to| extent.node(to)),
            );
        }
        for scenario in std::fs::read_to_string(path.with_extension("map.scen")).unwrap().lines().skip(1) {
            let numbers: Vec<i32> =
                scenario.split('\t').skip(4).map(|number| number.parse::<f32>().unwrap() as i32).collect();
            let [start, goal] = [0, 2].map(|at| extent.node(Pos::new(numbers[at], 0, numbers[at + 1])));
            search.run(&graph, Flow::Outward, [start], u32::MAX, |node, _| Visit::goal_if(node == goal));
            assert_eq!(search.distance(goal), Some(numbers[4] as u32), "{scenario}");
        }
    }
}

#[test]
fn every_voxel_file_opens_and_none_panics_when_damaged() {
    let mut random = fastrand::Rng::with_seed(1);
    for path in corpus("vox", "vox") {
        let bytes = std::fs::read(&path).unwrap();
        let voxels = Voxels::read(&bytes).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()));
        assert!(voxels.grid.extent().volume() > 1);
        for _ in 0..40 {
            let mut damaged = bytes.clone();
            (0..3).for_each(|_| damaged[random.usize(..bytes.len().min(3000))] = random.u8(..));
            if let Ok(voxels) = Voxels::read(&damaged) {
                assert_eq!(voxels.colors.len(), 256);
            }
        }
    }
}
