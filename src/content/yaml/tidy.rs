//! Puts a freshly parsed tree in order, and refuses what cannot have been meant.

use serde_yaml::{Mapping, Value};

use super::{Document, wording};
use crate::content::Problem;

impl Document {
    /// Finding a null's line reads the file again, so those that are spelt out are first taken out of the way.
    pub(super) fn check_nulls(&self, value: &Value, text: &str) -> Result<(), Problem> {
        if !has_null(value) {
            return Ok(());
        }
        let unspelt = ["null", "Null", "NULL"]
            .iter()
            .fold(text.replace(" ~", " _"), |text, it| text.replace(it, "nul_"));
        self.refuse_blanks(serde_yaml::from_str(&unspelt).as_ref().unwrap_or(value), &mut Vec::new())
    }

    /// Makes every key a string.
    pub(super) fn tidy(&self, value: Value, path: &mut Vec<String>) -> Result<Value, Problem> {
        let within = |step: String, value, path: &mut Vec<String>| {
            path.push(step);
            let tidied = self.tidy(value, path);
            path.pop();
            tidied
        };
        Ok(match value {
            Value::Mapping(entries) => {
                let mut tidied = Mapping::new();
                for (key, value) in entries {
                    let key = word(&key)
                        .ok_or_else(|| self.problem(path, "a key must be a word or a symbol in quotes"))?;
                    if tidied.insert(key.as_str().into(), within(key.clone(), value, path)?).is_some() {
                        return Err(self.problem(path, format!("the key `{key}` is given twice")));
                    }
                }
                Value::Mapping(tidied)
            }
            Value::Sequence(values) => {
                let values =
                    values.into_iter().enumerate().map(|(at, value)| within(at.to_string(), value, path));
                Value::Sequence(values.collect::<Result<_, _>>()?)
            }
            other => other,
        })
    }

    /// Those empty values that were not meant as null.
    fn refuse_blanks(&self, value: &Value, path: &mut Vec<String>) -> Result<(), Problem> {
        let mut within = |step: String, value| {
            path.push(step);
            self.refuse_blanks(value, path).map(|()| _ = path.pop())
        };
        match value {
            Value::Mapping(map) => {
                map.iter().try_for_each(|(key, value)| within(word(key).unwrap_or_default(), value))
            }
            Value::Sequence(list) => {
                list.iter().enumerate().try_for_each(|(at, value)| within(at.to_string(), value))
            }
            Value::Null if !path.is_empty() => self.refuse_blank(path),
            _ => Ok(()),
        }
    }

    fn refuse_blank(&self, path: &[String]) -> Result<(), Problem> {
        let key = path.last().map_or("", String::as_str);
        let line = self.line(path).map_or("", |(_, text)| text);
        let (code, comment) = line.split_once(" #").unwrap_or((line, ""));
        let cause = if code.to_lowercase().contains("null") || code.contains(" ~") {
            return Ok(());
        } else if line.contains(&format!(",{key}")) && key.parse::<u32>().is_ok() {
            wording::comma(
                code.split([' ', '}']).find(|word| word.contains(&format!(",{key}"))).unwrap_or(key),
            )
        } else if comment.starts_with(|c: char| !c.is_whitespace()) {
            wording::QUOTE_COLOURS.to_owned()
        } else if key.len() > 1 && key.contains(':') {
            format!("`{key}` needs a space after its colon")
        } else {
            format!("`{key}` has no value; give it one, or write `null` to delete it")
        };
        Err(self.problem(path, cause))
    }
}

/// A key as it is kept. The case of a symbol matters, but not that of a word.
fn word(key: &Value) -> Option<String> {
    match key {
        Value::String(key) if key.chars().count() > 1 => Some(key.trim().to_lowercase()),
        Value::String(key) => Some(key.clone()),
        Value::Number(key) => Some(key.to_string()),
        Value::Null => Some("~".to_owned()),
        _ => None,
    }
}

fn has_null(value: &Value) -> bool {
    match value {
        Value::Mapping(map) => map.values().any(has_null),
        Value::Sequence(list) => list.iter().any(has_null),
        other => other.is_null(),
    }
}
