//! The reference page of every key, written from the schema.

use std::fmt::Write;

use super::schema::{Key, LEVELS, Schema, Sort};

const OPENING: &str = "# Reference

Every key of data and level files. `orbarium data reference` writes this page from the types that read the files,
so change their doc comments rather than this page. A key marked * must be given, unless a file underneath gives it.
";

/// As Markdown: a section for each type, in the order in which a reader meets them.
pub fn reference() -> String {
    let mut page = Page { text: OPENING.to_owned(), types: vec!["Data"] };
    page.types.extend(LEVELS.map(|level| level.0));
    for place in 0.. {
        let Some(&name) = page.types.get(place) else { break };
        page.section(name);
    }
    page.text
}

struct Page {
    text: String,
    /// Those that have been linked to.
    types: Vec<&'static str>,
}

impl Page {
    fn section(&mut self, name: &'static str) {
        let schema = Schema::of(name);
        let (words, keys) = match schema.sort() {
            Sort::Words(words) => (words, Vec::new()),
            Sort::Either(words, keys) => (words, keys),
            _ => (Vec::new(), schema.keys()),
        };
        let is_choice = !words.is_empty();
        let mut rows: Vec<[String; 3]> = words
            .iter()
            .map(|(word, help)| {
                [format!("`{}`", word.as_str().unwrap_or_default()), String::new(), help.replace('\n', " ")]
            })
            .collect();
        for Key { name, schema: own, is_required } in keys {
            let help = if is_choice { schema.variant_help(name) } else { own.help() };
            rows.push([
                format!("`{name}`{}", if is_required && !is_choice { " *" } else { "" }),
                self.value(own),
                help,
            ]);
        }
        _ = write!(self.text, "\n## {}\n\n{}\n\n", heading(name), schema.help());
        _ = writeln!(
            self.text,
            "| {} | Value | Meaning |\n|---|---|---|",
            if is_choice { "Word" } else { "Key" }
        );
        for row in rows {
            _ = writeln!(self.text, "| {} |", row.map(|cell| cell.replace('|', "\\|")).join(" | "));
        }
    }

    fn value(&mut self, schema: Schema) -> String {
        let quoted =
            |words: Vec<String>| words.iter().map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", ");
        let owned = |words: Vec<&str>| quoted(words.into_iter().map(str::to_owned).collect());
        match (schema.sort(), schema.type_name()) {
            (Sort::Keys(_) | Sort::Words(_) | Sort::Either(..), Some(name)) => {
                self.types.extend((!self.types.contains(&name)).then_some(name));
                format!(
                    "[{}](#{})",
                    heading(name).to_lowercase(),
                    heading(name).to_lowercase().replace(' ', "-")
                )
            }
            (Sort::Flag, _) => "true or false".to_owned(),
            (Sort::Number { least, most, is_whole }, _) => {
                let range =
                    if most == f64::MAX { format!("from {least}") } else { format!("{least} to {most}") };
                format!("{}{range}", if is_whole { "whole, " } else { "" })
            }
            (Sort::Text, _) => "text".to_owned(),
            (Sort::Color(words), _) if words.is_empty() => "colour".to_owned(),
            (Sort::Color(words), _) => format!("colour, or {}", owned(words)),
            (Sort::Texture(words), _) => format!("PNG file, or {}", owned(words)),
            (Sort::Words(words) | Sort::Either(words, _), _) => {
                quoted(words.iter().map(|it| it.0.to_string().replace('"', "")).collect())
            }
            (Sort::Name(section), _) => format!("name in `{section}`"),
            (Sort::Names(Some(section)), _) => format!("one or more names in `{section}`"),
            (Sort::Names(None), _) => "one or more blocks, tags or groups".to_owned(),
            (Sort::Row(parts), _) => {
                let parts: Vec<String> = parts.into_iter().map(|part| self.value(part)).collect();
                match parts.iter().all(|part| *part == parts[0]) {
                    true => format!("{} × ({})", parts.len(), parts[0]),
                    false => format!("({})", parts.join("; ")),
                }
            }
            (Sort::List(item), _) => format!("list of {}", self.value(item)),
            (Sort::Table(entry), _) => format!("names, each with {}", self.value(entry)),
            (Sort::Keys(keys), _) => {
                let parts: Vec<_> =
                    keys.into_iter().map(|it| format!("`{}`: {}", it.name, self.value(it.schema))).collect();
                parts.join("; ")
            }
        }
    }
}

/// `CellKind` as `Cell kind`.
fn heading(name: &str) -> String {
    let letter = |(at, letter): (usize, char)| match at > 0 && letter.is_uppercase() {
        true => format!(" {}", letter.to_lowercase()),
        false => letter.to_string(),
    };
    name.char_indices().map(letter).collect()
}
