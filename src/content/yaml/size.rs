//! Refuses YAML that would cost too much to read, before a tree is built from it.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::content::Problem;

/// The most values in a file and the most text in them, with every alias written out.
const MOST_VALUES: usize = 200_000;
const MOST_TEXT: usize = 16 << 20;
/// The most brackets open at once. The parser's time grows with the square of this.
const MOST_BRACKETS: usize = 200;

pub fn check(file: &str, text: &str) -> Result<(), Problem> {
    let (mut open, mut marks) = (0usize, 0);
    for (line, number) in text.lines().zip(1..) {
        for byte in line.bytes() {
            open = (open + usize::from(b"[{".contains(&byte)))
                .saturating_sub(usize::from(b"]}".contains(&byte)));
            marks += usize::from(byte == b',' && open > 0);
        }
        // Lists and maps can also begin within each other at the start of a line.
        marks += line.split_whitespace().take_while(|word| ["-", "?", ":"].contains(word)).count().max(1);
        if open > MOST_BRACKETS {
            return Err(Problem::new(
                file,
                Some(number),
                format!("over {MOST_BRACKETS} brackets are open here; in a drawing, use another symbol"),
            ));
        }
        if marks > MOST_VALUES {
            return Err(too_large(file, Some(number)));
        }
    }
    let spent = Cell::new((0, 0));
    match Meter(&spent).deserialize(serde_yaml::Deserializer::from_str(text)) {
        Err(error) if over(spent.get()) => Err(too_large(file, error.location().map(|at| at.line()))),
        Err(error) => Err(super::syntax_problem(file, text, &error)),
        Ok(()) => Ok(()),
    }
}

fn over((values, text): (usize, usize)) -> bool {
    values > MOST_VALUES || text > MOST_TEXT
}

fn too_large(file: &str, line: Option<usize>) -> Problem {
    let limit = format!("{MOST_VALUES} values or lines, or {} MiB of text", MOST_TEXT >> 20);
    Problem::new(file, line, format!("with its aliases written out, the file is over the limit of {limit}"))
}

/// Counts values and bytes of text.
#[derive(Clone, Copy)]
struct Meter<'a>(&'a Cell<(usize, usize)>);

impl Meter<'_> {
    fn spend<E: Error>(self, text: usize) -> Result<(), E> {
        self.0.update(|(values, bytes)| (values + 1, bytes + text));
        if over(self.0.get()) { Err(E::custom("too large")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Meter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        value.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Meter<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a plain value; a symbol such as ! needs quotes")
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<(), E> {
        self.spend(0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self)?.is_some() {}
        self.spend(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while map.next_entry_seed(self, self)?.is_some() {}
        self.spend(0)
    }
}
