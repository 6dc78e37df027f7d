//! Recognises the text formats of other Life programs that are not read, so that they are refused by name.

use super::{filled_lines, has_tag, life_105, life_106, macrocell, rle};

pub fn refusal(name: &str) -> String {
    format!("this is {name}, which cannot be opened; save it as RLE, with Golly for example")
}

/// These keep cells or commands in `#` lines, which would pass for comments.
pub fn that_would_be_misread(text: &str) -> Option<&'static str> {
    let first = filled_lines(text).next()?;
    if has_tag(first, "#MCell") || has_tag(first, "#MCLife") {
        return Some("an MCell file");
    }
    if [life_105::TAG, life_106::TAG, macrocell::TAG, "!"].iter().any(|tag| has_tag(first, tag))
        || filled_lines(text).any(rle::is_header)
    {
        return None;
    }
    let has_line = |tags: &[&str]| {
        filled_lines(text).filter_map(|line| line.split_whitespace().next()).any(|tag| tags.contains(&tag))
    };
    if has_line(&["#L", "#GAME", "#BOARD"]) {
        return Some("an MCell file");
    }
    // Named blocks, includes, rule tables and lists of absolute or relative coordinates.
    let has_list = filled_lines(text).any(|line| line == "#A" || line == "#R");
    (has_list || has_line(&["#B", "#E", "#I", "#U"])).then_some("an XLife file")
}

/// For a text that has been refused already.
pub fn that_cannot_be_read(text: &str) -> Option<&'static str> {
    let first = filled_lines(text).next()?;
    let body = filled_lines(text).find(|line| !line.starts_with('!')).unwrap_or_default();
    if is_counted_row(body) && first.starts_with('!') || body.ends_with("@!") {
        Some("a dbLife file")
    } else if is_apgcode(first) {
        Some("an apgcode")
    } else if first.contains("Life32") && !filled_lines(text).any(rle::is_header) {
        Some("a Life32 file")
    } else {
        None
    }
}

/// As in `3.2O`.
fn is_counted_row(line: &str) -> bool {
    line.contains(|symbol: char| symbol.is_ascii_digit())
        && line.ends_with(['o', 'O', '.'])
        && line.chars().all(|symbol| symbol.is_ascii_digit() || ".oO".contains(symbol))
}

/// As in `xq4_153`.
fn is_apgcode(line: &str) -> bool {
    let after_kind = ["xs", "xp", "xq"].iter().find_map(|kind| line.strip_prefix(kind));
    after_kind.and_then(|rest| rest.split_once('_')).is_some_and(|(number, _)| number.parse::<u32>().is_ok())
}
