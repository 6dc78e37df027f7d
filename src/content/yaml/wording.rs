//! Turns the parser's and serde's messages into ones for people.

use crate::content::{Problem, unknown};

pub const QUOTE_COLOURS: &str =
    "`#` starts a comment here; put a colour in quotes, and a drawing under `- |`";

/// The parser notices many slips a line late, and has no name for them.
pub fn syntax_problem(file: &str, text: &str, error: &serde_yaml::Error) -> Problem {
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let line = error.location().map_or(1, |at| at.line());
    let numbered = || text.lines().zip(1..);
    let found = if let Some((_, key)) = cause.split_once("duplicate entry with key ") {
        let key = key.trim_matches('"');
        Some((second_use(text, line, key).unwrap_or(line), format!("the key `{key}` is given twice")))
    } else if cause.contains("more than one document") {
        let parting = numbered().skip(1).find(|it| it.0.starts_with("---")).map_or(1, |it| it.1);
        Some((parting, "`---` starts a second document, and a file holds only one".to_owned()))
    } else if let Some(first) = overhanging_row(text, line) {
        Some((first, "the first row of a drawing cannot be indented more than the others".to_owned()))
    } else {
        let near = numbered().take(line).skip(line.saturating_sub(2));
        near.filter_map(|(text, number)| Some((number, slip(text)?.to_owned()))).next()
    };
    let (line, cause) = found.unwrap_or_else(|| (line, reword(cause)));
    Problem::new(file, Some(line), cause)
}

/// The first row of the drawing that ends at a line only because that line is indented less.
fn overhanging_row(text: &str, line: usize) -> Option<usize> {
    let lines: Vec<&str> = text.lines().take(line).collect();
    let opening = lines
        .iter()
        .rposition(|it| it.split(" #").next().is_some_and(|code| code.trim_end().ends_with(": |")))?;
    let (key, first, last) =
        (indent(lines[opening]), indent(lines.get(opening + 1)?), indent(lines[lines.len() - 1]));
    (key < last && last < first).then_some(opening + 2)
}

/// A duplicate key is reported at its map, whose keys are the lines indented like its first.
fn second_use(text: &str, map: usize, key: &str) -> Option<usize> {
    let lines = || text.lines().zip(1..).skip(map - 1);
    let depth = indent(lines().next()?.0);
    let names_key =
        |line: &str| line.split(':').next().map(|it| it.trim().trim_matches(['"', '\''])) == Some(key);
    lines().filter(|(line, _)| indent(line) == depth && names_key(line)).nth(1).map(|it| it.1)
}

fn slip(line: &str) -> Option<&'static str> {
    let code = line.trim_start_matches(' ');
    let unclosed =
        code.split(" #").next().is_some_and(|code| code.matches('{').count() > code.matches('}').count());
    let bare_symbol = code.get(1..).is_some_and(|rest| rest.starts_with(':'))
        && code.starts_with(|c| "!*%&@`|>,[]{}'\"".contains(c));
    if code.starts_with('\t') {
        Some("this line is indented with a tab; YAML needs spaces")
    } else if unclosed && code.contains(": #") {
        Some(QUOTE_COLOURS)
    } else if code.starts_with("```") {
        Some("this line is a Markdown fence, and no part of the file; remove it")
    } else if bare_symbol {
        Some("this symbol means something to YAML; write it in quotes")
    } else if code.contains('\u{a0}') {
        Some("this line has a no-break space in it; type an ordinary one")
    } else {
        None
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The line of a legend entry that reads `#: something`, which YAML would drop without a word.
pub fn commented_symbol(text: &str) -> Option<usize> {
    let mut legend = None;
    text.lines().zip(1..).find_map(|(line, number)| {
        let code = line.trim();
        if !code.is_empty() && !code.starts_with('#') {
            legend = if code.starts_with("legend:") {
                Some(indent(line))
            } else {
                legend.filter(|&it| indent(line) > it)
            };
        }
        (code.starts_with("#:") && legend.is_some_and(|depth| indent(line) > depth)).then_some(number)
    })
}

/// The first that has a byte which could not be read, outside a comment if there is one.
pub fn garbled_line(text: &str) -> Option<usize> {
    let garbled = text.lines().zip(1..).filter_map(|(line, number)| {
        let (before, _) = line.split_once(char::REPLACEMENT_CHARACTER)?;
        Some((before.starts_with('#') || before.contains("# "), number))
    });
    garbled.min().map(|it| it.1)
}

pub fn comma(number: &str) -> String {
    format!("`{number}` has a comma; write decimals with a point, and thousands with nothing")
}

pub fn reword(message: &str) -> String {
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let text = message.split('"').nth(1).unwrap_or_default();
    let plainer = [
        ("invalid type: ", "found "),
        ("invalid value: ", "found "),
        ("unit value", "nothing"),
        ("f32", "a number"),
        ("u8", "a whole number from 0 to 255"),
        ("u16", "a whole number from 0 to 65535"),
        ("a boolean", "true or false"),
        ("a string", "text (quotes make anything text)"),
        ("a sequence", "a list"),
        ("an array of length", "a list in square brackets, of length"),
        (
            "mapping values are not allowed in this context",
            "a colon cannot stand here; check the indentation, or put the text in quotes",
        ),
    ];
    match quoted.split_first() {
        Some((name, known)) if message.starts_with("unknown field") => unknown("key", name, known.to_vec()),
        Some((name, known)) if message.starts_with("unknown variant") => {
            unknown("word", name, known.to_vec())
        }
        Some((name, _)) if message.starts_with("missing field") => {
            format!("the key `{name}` is missing, and is needed here")
        }
        _ if text.contains(',') && text.replace(',', ".").parse::<f32>().is_ok() => comma(text),
        _ if message.starts_with("invalid length") => {
            let is_pair = message.split("expected").last().is_some_and(|it| it.contains('2'));
            format!("expected a list of {} numbers", if is_pair { "two" } else { "three" })
        }
        _ if message.contains("unit variant") => "this word needs a value, as in {score: 10}".to_owned(),
        _ if message.contains("expected struct") => {
            "expected keys with values here, each with a space after its colon".to_owned()
        }
        _ => plainer.iter().fold(message.to_owned(), |message, (from, to)| message.replace(from, to)),
    }
}
