//! A maze whose floors are mirrored from east to west, with loops everywhere and ladders between them.

use anyhow::Result;
use fastrand::Rng;

use super::{Commission, pick, shuffled};

const SIZES: [[u16; 3]; 5] = [[13, 1, 11], [13, 2, 11], [17, 2, 13], [17, 3, 13], [21, 3, 15]];
const THEMES: [&str; 4] = ["garden", "desert", "foundry", "citadel"];
/// A difficulty has the first two, and one more for each step.
const MONSTERS: [char; 6] = ['w', 'h', 'r', 'a', 'p', 's'];
const PRIZES: [(char, &str); 6] =
    [('1', "plums"), ('2', "pear"), ('3', "melon"), ('z', "stunner"), ('b', "boots"), ('m', "magnet")];
/// One dead end in this many is left, with a prize in it.
const DEAD_ENDS: u32 = 9;
/// No monster begins nearer to the start than this many cells.
const HEAD_START: usize = 8;

/// Column and row. The junctions are where both are odd.
type Cell = (usize, usize);

struct Floor(Vec<Vec<char>>);

impl Floor {
    fn width(&self) -> usize {
        self.0[0].len()
    }

    fn get(&self, (x, z): Cell) -> char {
        self.0[z][x]
    }

    /// On both sides.
    fn set(&mut self, (x, z): Cell, symbol: char) {
        let mirrored = self.width() - 1 - x;
        (self.0[z][x], self.0[z][mirrored]) = (symbol, symbol);
    }

    /// Those of the western half.
    fn junctions(&self) -> Vec<Cell> {
        let columns = (1..=self.width() / 2).step_by(2);
        (1..self.0.len() - 1).step_by(2).flat_map(|z| columns.clone().map(move |x| (x, z))).collect()
    }

    /// The junctions around one, each with the wall between.
    fn around(&self, (x, z): Cell) -> Vec<(Cell, Cell)> {
        let all = [(x + 2, z), (x.wrapping_sub(2), z), (x, z + 2), (x, z.wrapping_sub(2))];
        let inside = all.into_iter().filter(|&(x, z)| x < self.width() - 1 && z < self.0.len() - 1);
        inside.map(|next| (next, ((x + next.0) / 2, (z + next.1) / 2))).collect()
    }

    /// A tree of corridors, whose dead ends are then opened.
    fn carved(width: usize, depth: usize, random: &mut Rng) -> Self {
        let (mut floor, mut trail) = (Self(vec![vec!['#'; width]; depth]), vec![(1, 1)]);
        floor.set((1, 1), '.');
        while let Some(&here) = trail.last() {
            let fresh: Vec<_> = floor.around(here).into_iter().filter(|it| floor.get(it.0) == '#').collect();
            match pick(random, &fresh) {
                Some(&(next, wall)) => {
                    [next, wall].into_iter().for_each(|cell| floor.set(cell, '.'));
                    trail.push(next);
                }
                None => _ = trail.pop(),
            }
        }
        for junction in shuffled(random, floor.junctions()) {
            let (walls, open): (Vec<_>, Vec<_>) =
                floor.around(junction).into_iter().partition(|it| floor.get(it.1) == '#');
            let crosses = junction.0 + 1 == width / 2
                && (junction.1 == 1 || junction.1 + 2 == depth || random.u32(..3) == 0);
            match pick(random, &walls) {
                _ if crosses => floor.set((junction.0 + 1, junction.1), '.'),
                Some(_) if open.len() < 2 && random.u32(..DEAD_ENDS) == 0 => {
                    floor.set(junction, pick(random, &PRIZES).map_or('.', |it| it.0))
                }
                Some(&(_, wall)) if open.len() < 2 || random.u32(..5) == 0 => floor.set(wall, '.'),
                _ => {}
            }
        }
        floor
    }

    fn free(&self, random: &mut Rng) -> Vec<Cell> {
        shuffled(random, self.junctions().into_iter().filter(|&it| self.get(it) == '.').collect())
    }
}

/// The keys that follow a level's heading. An even side is made one shorter.
pub(super) fn draw(commission: &Commission, random: &mut Rng) -> Result<String> {
    let [width, height, depth] = commission.size(SIZES, [9, 1, 7], [64, 16, 64])?;
    let [width, depth] = [width, depth].map(|side| (side - 1) | 1);
    let mut floors: Vec<Floor> = (0..height).map(|_| Floor::carved(width, depth, random)).collect();
    let start = (width / 2, depth - 2);
    floors[0].set(start, 'P');
    floors[0].set((0, (depth / 2) | 1), 'T');
    for above in 1..height {
        let shafts: Vec<Cell> =
            floors[above - 1].free(random).into_iter().filter(|&it| floors[above].get(it) == '.').collect();
        for cell in shafts.into_iter().take(1 + width * depth / 300) {
            floors[above - 1].set(cell, 'H');
            floors[above].set(cell, 'O');
        }
    }
    let difficulty = usize::from(commission.difficulty);
    let mut monsters = MONSTERS[..difficulty + 1].iter().cycle();
    for (level, floor) in floors.iter_mut().enumerate() {
        let mut free = floor.free(random);
        free.sort_by_key(|&(x, z)| x > width / 4 || (depth / 4..depth * 3 / 4).contains(&z));
        free.drain(..free.len().min(1 + width * depth / 250)).for_each(|cell| floor.set(cell, 'o'));
        free.retain(|&(x, z)| level > 0 || x.abs_diff(start.0) + z.abs_diff(start.1) >= HEAD_START);
        let count = (width * depth * (difficulty + 4) / 700).max(if level == 0 { 2 } else { 1 });
        for (place, ((x, z), &monster)) in
            shuffled(random, free).into_iter().take(count).zip(&mut monsters).enumerate()
        {
            floor.0[z][if place % 2 == 0 { x } else { width - 1 - x }] = monster;
        }
    }

    let is_used = |symbol: char| floors.iter().any(|floor| floor.0.iter().any(|row| row.contains(&symbol)));
    let prizes: String = PRIZES
        .iter()
        .filter(|it| is_used(it.0))
        .map(|(symbol, item)| format!("  \"{symbol}\": {item}\n"))
        .collect();
    let rows = |floor: &Floor| {
        floor.0.iter().map(|row| format!("    {}\n", String::from_iter(row))).collect::<String>()
    };
    let drawing: String = floors.iter().map(|floor| format!("  - |\n{}", rows(floor))).collect();
    let theme = pick(random, &THEMES).unwrap_or(&THEMES[0]);
    Ok(format!("theme: {theme}\nlegend:\n  \"P\": {{start: true, facing: east}}\n{prizes}floors:\n{drawing}"))
}
