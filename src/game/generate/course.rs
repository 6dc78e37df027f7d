//! A course of terraces that wind downhill. Calm stretches and testing ones take turns, and narrow beams cut corners.

use anyhow::Result;
use fastrand::Rng;

use super::{Commission, pick, shuffled};
use crate::world::{Direction, Spot, spots};

const SIZES: [[u16; 3]; 5] = [[35, 1, 49], [35, 1, 63], [49, 1, 63], [49, 1, 77], [63, 1, 77]];
const THEMES: [&str; 6] = ["meadow", "canyon", "glacier", "marsh", "ironworks", "aether"];
/// A terrace reaches this many tiles from its middle, and the next one's middle is this far.
const TERRACE: i32 = 3;
const STEP: i32 = 14;
const MOST_TERRACES: usize = 40;

/// What lies between two terraces.
#[derive(Clone, Copy)]
struct Stretch {
    /// The least difficulty that has it.
    from: u8,
    /// Tiles to each side of its middle, and how far it falls.
    reach: i32,
    drop: i32,
    /// On all its tiles, and on the middle one.
    surface: &'static str,
    middle: &'static str,
}

const fn stretch(from: u8, reach: i32, drop: i32, surface: &'static str, middle: &'static str) -> Stretch {
    Stretch { from, reach, drop, surface, middle }
}

/// `^` and `H` are turned to suit the way.
const CALM: [Stretch; 3] = [stretch(1, 2, 1, "", "*"), stretch(1, 2, 2, "", ""), stretch(1, 2, 0, "n", "*")];
const TESTING: [Stretch; 9] = [
    stretch(1, 2, 1, "s", ""),
    stretch(1, 2, 0, "", "^"),
    stretch(1, 2, 0, "", "o"),
    stretch(2, 1, 1, "", "*"),
    stretch(2, 2, 1, "i", "*"),
    stretch(3, 1, 0, "c", ""),
    stretch(3, 2, 0, "", "H"),
    stretch(4, 2, 0, "", "h"),
    stretch(5, 1, 1, "i", "+"),
];
const SHORTCUT: Stretch = stretch(1, 0, 0, "", "*");

struct Map {
    rows: Vec<Vec<String>>,
}

impl Map {
    fn set(&mut self, at: Spot, word: String) {
        self.rows[at.y as usize][at.x as usize] = word;
    }

    fn terrace(&mut self, middle: Spot, height: i32, has_rails: bool, inside: &str) {
        for at in spots(middle.add_scalar(-TERRACE), middle.add_scalar(TERRACE)) {
            let is_rim = (at - middle).abs().max() == TERRACE;
            self.set(
                at,
                format!(
                    "{height}{}",
                    if is_rim && has_rails {
                        "#"
                    } else if is_rim {
                        ""
                    } else {
                        inside
                    }
                ),
            );
        }
    }

    /// Between two terraces, each with its height. It opens their rails.
    fn join(&mut self, [(from, high), (to, low)]: [(Spot, i32); 2], stretch: Stretch, has_rails: bool) {
        let way = (to - from) / STEP;
        let (across, is_upright) = (Spot::new(way.y, way.x), way.x == 0);
        let middle = match stretch.middle {
            "^" => ["^", "<", "", ">", "v"][(way.x + 2 * way.y + 2) as usize],
            "H" if !is_upright => "I",
            other => other,
        };
        let reach = stretch.reach + i32::from(has_rails);
        for (along, side) in
            (TERRACE..=STEP - TERRACE).flat_map(|along| (-reach..=reach).map(move |side| (along, side)))
        {
            let (is_rail, is_rim) = (side.abs() > stretch.reach, along == TERRACE || along == STEP - TERRACE);
            let height = match along {
                TERRACE => high.to_string(),
                _ if is_rim || high == low => low.to_string(),
                _ => if is_upright { "|" } else { "-" }.to_owned(),
            };
            let has_middle = along == STEP / 2 && (side == 0 || stretch.middle == "^");
            let symbols = match (is_rail, is_rim) {
                (true, _) => "#".to_owned(),
                (_, true) => String::new(),
                _ => format!("{}{}", stretch.surface, if has_middle { middle } else { "" }),
            };
            self.set(from + way * along + across * side, height + &symbols);
        }
    }
}

/// The longest of some walks over a grid that begin in the south, and never come to a place twice.
fn wander(grid: Spot, random: &mut Rng) -> Vec<Spot> {
    let wanted = ((grid.x * grid.y * 3 / 4) as usize).clamp(2, MOST_TERRACES);
    let mut walk = || {
        let mut trail = vec![Spot::new(random.i32(0..grid.x), grid.y - 1)];
        while let Some(&here) = trail.last().filter(|_| trail.len() < wanted) {
            let ways = shuffled(random, Direction::LEVEL.map(|way| here + way.vector().xz()).into());
            let is_free = |next: &Spot| next.min() >= 0 && next < &grid && !trail.contains(next);
            let Some(next) = ways.into_iter().find(is_free) else { break };
            trail.push(next);
        }
        trail
    };
    (0..30).map(|_| walk()).max_by_key(Vec::len).unwrap_or_default()
}

/// The keys that follow a level's heading. The course is as large as fits into the size, whose height does not count.
pub(super) fn draw(commission: &Commission, random: &mut Rng) -> Result<String> {
    let [width, _, depth] = commission.size(SIZES, [7, 1, 21], [256, 256, 256])?.map(|side| side as i32);
    let trail = wander(Spot::new(width, depth).add_scalar(STEP - 2 * TERRACE - 1) / STEP, random);
    let [low, high] =
        [Spot::inf, Spot::sup].map(|bound| trail.iter().fold(trail[0], |so_far, it| bound(&so_far, it)));
    let (size, difficulty) = (((high - low) * STEP).add_scalar(2 * TERRACE + 1), commission.difficulty);
    let mut map = Map { rows: vec![vec![".".to_owned(); size.x as usize]; size.y as usize] };

    let mut testing = shuffled(random, TESTING.into_iter().filter(|it| it.from <= difficulty).collect())
        .into_iter()
        .cycle();
    let mut next = |at: usize| {
        if at.is_multiple_of(3) { pick(random, &CALM).copied() } else { testing.next() }.unwrap_or(CALM[0])
    };
    let stretches: Vec<Stretch> = (0..trail.len() - 1).map(&mut next).collect();
    let height = |at: usize| 1 + stretches[at..].iter().map(|it| it.drop).sum::<i32>();
    let terrace = |at: usize| (((trail[at] - low) * STEP).add_scalar(TERRACE), height(at));
    let mut has_rails = || random.u8(1..=5) >= difficulty;
    for at in 0..trail.len() {
        let inside = if at + 1 == trail.len() {
            "G"
        } else if at % 3 == 0 && at > 0 {
            "C"
        } else {
            ""
        };
        map.terrace(terrace(at).0, height(at), has_rails() || at == 0 || inside == "G", inside);
    }
    for (at, &stretch) in stretches.iter().enumerate() {
        map.join([at, at + 1].map(terrace), stretch, has_rails() && stretch.middle != "H");
    }
    // A beam saves two stretches, and none begins where another is still under way.
    let mut at = 0;
    while at + 4 < trail.len() {
        let is_bend = (trail[at + 3] - trail[at]).abs().sum() == 1 && height(at) - height(at + 3) <= 3;
        is_bend.then(|| map.join([at, at + 3].map(terrace), SHORTCUT, false));
        at += if is_bend { 5 } else { 1 };
    }
    map.set(terrace(0).0, format!("{}P", height(0)));

    let row = |row: &Vec<String>| {
        format!("  {}\n", row.iter().map(|word| format!("{word:4} ")).collect::<String>().trim_end())
    };
    let (theme, rows) =
        (pick(random, &THEMES).unwrap_or(&THEMES[0]), map.rows.iter().map(row).collect::<String>());
    let hammers = "  \"H\": {thing: hammer, facing: north, period: 3}\n  \"I\": {thing: hammer, facing: east, period: 3}";
    Ok(format!("theme: {theme}\nlegend:\n{hammers}\nmap: |\n{rows}"))
}

/// The clock and the medals, from the bot's time.
pub(super) fn times(time: f32, difficulty: u8) -> String {
    let [seconds, gold, silver, bronze] =
        [2.3 - 0.15 * f32::from(difficulty), 1.0, 1.3, 1.7].map(|share| (time * share).ceil());
    format!("seconds: {}\nmedals: [{gold}, {silver}, {bronze}]\n", seconds + 5.0)
}
