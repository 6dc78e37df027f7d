//! At which counts of living neighbours a cell is born, and at which it survives.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A bit for each count, up to the 26 of a board with layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LifeRule {
    pub birth: u32,
    pub survival: u32,
}

impl LifeRule {
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// Whether the void comes to life.
    pub fn fills(self) -> bool {
        self.birth & 1 == 1
    }

    /// As in `23/3`.
    pub fn survival_first(self) -> String {
        format!("{}/{}", written_counts(self.survival), written_counts(self.birth))
    }
}

/// `B3/S23` in either order and case, `23/3` with survival first, or `Life`. Counts over 9 need commas or a range:
/// `B14-19/S13,26`.
impl FromStr for LifeRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let tidy: String = text.to_ascii_lowercase().split_whitespace().collect();
        let lettered =
            |letter| tidy.split_once(letter).map(|it| it.1.split(['/', 'b', 's']).next().unwrap_or_default());
        let letters = ['b', 's'].map(|letter| tidy.matches(letter).count());
        let is_lettered = tidy.starts_with(['b', 's'])
            && letters.iter().all(|&it| it <= 1)
            && tidy.split('/').skip(1).all(|it| it.starts_with(['b', 's']));
        let sides = match tidy.split_once('/') {
            _ if ["life", "conway"].contains(&&*tidy) => Some(("3", "23")),
            _ if is_lettered => Some((lettered('b').unwrap_or_default(), lettered('s').unwrap_or_default())),
            sides => sides.map(|(survival, birth)| (birth, survival)),
        };
        let rule = sides
            .and_then(|(birth, survival)| Some(Self { birth: counts(birth)?, survival: counts(survival)? }));
        rule.ok_or_else(|| {
            format!(
                "the rule `{}` cannot be run: only rules of birth and survival by count can, such as B3/S23 or B10-12/S9,13",
                text.trim().chars().take(60).collect::<String>()
            )
        })
    }
}

fn counts(text: &str) -> Option<u32> {
    if !text.contains([',', '-']) {
        // Whoever writes `10` or `11` means one count, and not two.
        let add = |bits: u32, count: u32| {
            (bits >> count & 1 == 0 && (count > 0 || bits == 0)).then_some(bits | 1 << count)
        };
        return text.chars().try_fold(0, |bits, digit| add(bits, digit.to_digit(10)?));
    }
    text.split(',').filter(|it| !it.is_empty()).try_fold(0, |bits, part| {
        let (least, most) = part.split_once('-').unwrap_or((part, part));
        let (least, most) = (least.parse::<u8>().ok()?, most.parse::<u8>().ok().filter(|&most| most <= 26)?);
        (least <= most).then(|| (least..=most).fold(bits, |bits, count| bits | 1 << count))
    })
}

impl fmt::Display for LifeRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "B{}/S{}", written_counts(self.birth), written_counts(self.survival))
    }
}

fn written_counts(bits: u32) -> String {
    let counts: Vec<String> =
        (0..=26).filter(|count| bits >> count & 1 == 1).map(|count| count.to_string()).collect();
    if bits >> 10 == 0 {
        counts.concat()
    } else {
        counts.join(",") + if counts.len() == 1 { "," } else { "" }
    }
}
