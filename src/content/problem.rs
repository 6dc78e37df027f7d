//! What is wrong with a user's file, and where.

use std::fmt;

use serde::Serialize;

use crate::world::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct Problem {
    pub file: String,
    /// Counted from one; absent where the file has no lines or is at fault as a whole.
    pub line: Option<usize>,
    pub cause: String,
    /// The cell or the tile that it is about.
    #[serde(skip)]
    pub place: Option<Pos>,
}

impl Problem {
    pub fn new(file: impl fmt::Display, line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line, cause: cause.to_string(), place: None }
    }

    pub fn at(self, place: Pos) -> Self {
        Self { place: Some(place), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", plain(&self.file), plain(&self.cause))
    }
}

/// One or more problems, shown a line each.
#[derive(Clone, Debug, Default, thiserror::Error)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Finding a problem's line reads its file again, so a hopeless file is not reported in full.
    const MOST: usize = 25;

    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if !self.is_full() {
            self.0.push(problem());
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST
    }

    /// With no files and lines, for a text that the user has never seen.
    pub fn causes(&self) -> String {
        self.0.iter().map(|problem| problem.cause.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn into_result(self) -> Result<(), Self> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

/// A user's text made safe for a terminal or a log: control characters are spelt out.
pub fn plain(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// Says that a name is unknown, with the likeliest of the known ones or else a list of them.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let name: String = name.chars().take(80).collect();
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase());
    let best = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match best.filter(|best| likeness(best) > 0.8) {
        Some(best) => format!("unknown {what} `{name}`; did you mean `{best}`?"),
        None if known.is_empty() || known.len() > 60 => format!("unknown {what} `{name}`"),
        None => format!("unknown {what} `{name}`; choose from {}", known.join(", ")),
    }
}
