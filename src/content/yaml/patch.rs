//! Changes some lines of a YAML file, and leaves every other byte as it is.

use std::ops::Range;

use serde_json::Value;

use crate::content::schema::Keys;

pub struct Patch<'a> {
    lines: Vec<&'a str>,
    /// Each top-level key with its lines, but for the comments and blank lines after them.
    keys: Vec<(String, Range<usize>)>,
    /// Of the top-level keys.
    margin: &'a str,
    changes: Vec<(Range<usize>, Vec<String>)>,
}

impl<'a> Patch<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let is_code = |line: &&str| {
            !line.trim().is_empty() && !line.trim().starts_with(['#', '%']) && !line.starts_with("---")
        };
        let margin = lines.iter().copied().find(is_code).map_or("", indent);
        let mut keys: Vec<(String, Range<usize>)> = Vec::new();
        for (number, line) in lines.iter().enumerate().filter(|it| !it.1.trim().is_empty()) {
            let is_outer = indent(line).len() <= margin.len();
            match line
                .split_once(':')
                .filter(|_| is_outer && is_code(line) && !line.trim().starts_with(['-', '}', ']']))
            {
                Some((key, _)) => {
                    keys.push((key.trim().trim_matches(['"', '\'']).to_lowercase(), number..number + 1))
                }
                None if is_code(line) => keys.last_mut().into_iter().for_each(|key| key.1.end = number + 1),
                None => {}
            }
        }
        Self { lines, keys, margin, changes: Vec::new() }
    }

    pub fn line(&self, number: usize) -> &'a str {
        self.lines[number]
    }

    pub fn indent(&self, number: usize) -> &'a str {
        indent(self.lines[number])
    }

    /// No two ranges may overlap. Lines that are put in at one place stand in the order of the calls.
    pub fn replace(&mut self, range: Range<usize>, lines: Vec<String>) {
        self.changes.push((range, lines));
    }

    /// Gives a top-level key a value, or removes it. A new one goes `before` the first of some others.
    pub fn set(&mut self, key: &str, value: Option<&Value>, before: &[&str]) {
        let (range, margin) = (self.span(key).unwrap_or_else(|| self.room(before)), self.margin);
        if value.and_then(Value::as_array).and_then(|list| self.amend_list(range.clone(), list)).is_some() {
            return;
        }
        let remark = self.lines[range.clone()].first().map_or("", |line| remark(line));
        let lines = match value {
            None => Vec::new(),
            Some(Value::Array(list)) if list.iter().any(Value::is_object) => {
                let entries = list.iter().map(|entry| format!("{margin}  - {}", inline(entry)));
                std::iter::once(format!("{margin}{key}:{remark}")).chain(entries).collect()
            }
            Some(Value::String(text)) => vec![format!("{margin}{key}: {}{remark}", scalar(text, false))],
            Some(value) => vec![format!("{margin}{key}: {}{remark}", inline(value))],
        };
        self.replace(range, lines);
    }

    /// Changes only those entries of a list that differ, if it has one to a line.
    fn amend_list(&mut self, range: Range<usize>, list: &[Value]) -> Option<()> {
        let is_code =
            |&line: &usize| !self.lines[line].trim().is_empty() && !self.lines[line].trim().starts_with('#');
        let entry = |line: usize| {
            Some((line, serde_yaml::from_str::<Value>(self.lines[line].trim().strip_prefix("- ")?).ok()?))
        };
        let old: Vec<(usize, Value)> = range.skip(1).filter(is_code).map(entry).collect::<Option<_>>()?;
        let (last, mut new) = (old.last().filter(|_| !list.is_empty())?.0, list.iter());
        let (margin, mut spare) = (self.indent(last), old.len().saturating_sub(list.len()));
        for (line, was) in old {
            if spare > 0 && new.as_slice().first() != Some(&was) {
                spare -= 1;
                self.replace(line..line + 1, Vec::new());
            } else if let Some(value) = new.next().filter(|&value| *value != was) {
                self.replace(
                    line..line + 1,
                    vec![format!("{margin}- {}{}", inline(value), remark(self.lines[line]))],
                );
            }
        }
        self.replace(last + 1..last + 1, new.map(|value| format!("{margin}- {}", inline(value))).collect());
        Some(())
    }

    /// Adds entries to the map under a top-level key.
    pub fn extend(&mut self, key: &str, entries: Keys, before: &[&str]) {
        if entries.is_empty() {
            return;
        }
        let span = self.span(key).unwrap_or_else(|| self.room(before));
        let opening =
            self.lines[span.clone()].first().map_or("", |line| &line[..line.len() - remark(line).len()]);
        let first = self.lines[span.clone()]
            .iter()
            .skip(1)
            .find(|line| !line.trim().is_empty() && !line.trim().starts_with('#'));
        let written = |margin: &str, entries: Keys| -> Vec<String> {
            entries
                .iter()
                .map(|(name, value)| format!("{margin}{}: {}", Value::from(&**name), inline(value)))
                .collect()
        };
        match first.filter(|first| !opening.contains('{') && !first.trim().starts_with('{')) {
            Some(first) => self.replace(span.end..span.end, written(indent(first), entries)),
            // A map in braces has no line to add to, and is written out.
            None => {
                let old =
                    serde_yaml::from_str::<serde_yaml::Value>(&self.lines[span.clone()].join("\n")).ok();
                let old = old.and_then(|old| serde_json::to_value(old.as_mapping()?.values().next()?).ok());
                let all = old
                    .and_then(|old| old.as_object().cloned())
                    .into_iter()
                    .flatten()
                    .chain(entries)
                    .collect();
                let remark = self.lines[span.clone()].first().map_or("", |line| remark(line));
                let lines = [
                    vec![format!("{}{key}:{remark}", self.margin)],
                    written(&format!("{}  ", self.margin), all),
                ];
                self.replace(span, lines.concat());
            }
        }
    }

    /// `original` is what the text was decoded from. Its mark and line ends stay, unless it is not UTF-8.
    pub fn apply(mut self, original: &[u8]) -> Vec<u8> {
        let mut old: Vec<&[u8]> = original.split_inclusive(|&byte| byte == b'\n').collect();
        let plain: Vec<String>;
        if old.len() != self.lines.len() || original.contains(&0) {
            plain = self.lines.iter().map(|line| format!("{line}\n")).collect();
            old = plain.iter().map(String::as_bytes).collect();
        }
        let ending: &[u8] =
            if old.first().is_some_and(|line| line.ends_with(b"\r\n")) { b"\r\n" } else { b"\n" };
        let mark = "\u{feff}".as_bytes();
        let (mut bytes, mut next) =
            (if old.first().is_some_and(|it| it.starts_with(mark)) { mark.to_vec() } else { Vec::new() }, 0);
        old.first_mut().into_iter().for_each(|first| *first = first.strip_prefix(mark).unwrap_or(first));
        self.changes.sort_by_key(|change| (change.0.start, change.0.end));
        for (range, lines) in &self.changes {
            bytes.extend(old[next.min(range.start)..range.start].concat());
            if range.start == old.len() && !bytes.ends_with(b"\n") {
                bytes.extend(ending);
            }
            lines.iter().for_each(|line| bytes.extend([line.as_bytes(), ending].concat()));
            next = range.end;
        }
        bytes.extend(old[next..].concat());
        bytes
    }

    fn span(&self, key: &str) -> Option<Range<usize>> {
        self.keys.iter().find(|it| it.0 == key).map(|it| it.1.clone())
    }

    /// Above the comments on the first of some keys, but under a file's leading comment.
    fn room(&self, before: &[&str]) -> Range<usize> {
        let place = self.keys.iter().position(|key| before.contains(&&*key.0)).unwrap_or(0);
        let earlier = place.checked_sub(1).map(|place| &self.keys[place]);
        let line = earlier.map_or_else(|| self.keys.get(place).map_or(0, |key| key.1.start), |key| key.1.end);
        line..line
    }
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The comment at the end of a line, with the space before it. A `#` in quotes is told by the line not parsing without it.
fn remark(line: &str) -> &str {
    let parses =
        |code: &str| !code.contains(['"', '\'']) || serde_yaml::from_str::<serde_yaml::Value>(code).is_ok();
    let found = line.match_indices(" #").map(|it| it.0).take(8).find(|&at| parses(&line[..at]));
    found.map_or("", |at| &line[line[..at].trim_end().len()..])
}

/// On one line.
pub fn inline(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::String(text) => scalar(text, true),
        Value::Array(list) => format!("[{}]", joined(list.iter().map(inline).collect())),
        Value::Object(keys) => {
            format!("{{{}}}", joined(keys.iter().map(|(key, it)| format!("{key}: {}", inline(it))).collect()))
        }
        other => other.to_string(),
    }
}

/// In quotes only where it needs them.
fn scalar(text: &str, is_in_brackets: bool) -> String {
    let is_plain = super::to_text(&text).trim_end() == text
        && !(is_in_brackets && text.contains([',', ':', '[', ']', '{', '}']));
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(letter) => {
            format!("\\u{:04x}", letter as u32)
        }
        _ => letter.to_string(),
    };
    if is_plain { text.to_owned() } else { format!("\"{}\"", text.chars().map(escaped).collect::<String>()) }
}
