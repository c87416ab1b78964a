//! Facts from the 3.5 System Reference Document, in our words. This folder is Open Game Content: see `OGL.md`.
//!
//! A `.txt` table has one entry a line, in columns split by `|`, and its first line names them.
//! Each is parsed once, on first use.

pub mod abilities;
pub mod armory;
pub mod classes;
pub mod effects;
pub mod feats;
pub mod features;
pub mod formula;
pub mod races;
pub mod skills;
pub mod spells;

use super::text::number;
pub use crate::systems::own::Menu;

/// A line of a table. A missing column is empty.
pub struct Columns([&'static str; 10]);

impl Columns {
    fn number(&self, column: usize) -> i32 {
        number(self.0[column])
    }

    /// The id of the name in the first column: `bulls-strength` for "Bull's Strength".
    fn id(&self) -> &'static str {
        let (mut id, mut gap) = (String::with_capacity(self.0[0].len()), false);
        for byte in self.0[0].bytes().filter(|&byte| byte != b'\'') {
            if byte.is_ascii_alphanumeric() {
                if gap {
                    id.push('-');
                }
                id.push(byte.to_ascii_lowercase().into());
            }
            gap = !byte.is_ascii_alphanumeric();
        }
        id.leak()
    }
}

fn rows(table: &'static str) -> Vec<Columns> {
    let mut rows = Vec::new();
    for line in table.lines().skip(1) {
        let mut row = Columns([""; 10]);
        for (column, cell) in row.0.iter_mut().zip(line.split('|')) {
            *column = cell;
        }
        rows.push(row);
    }
    rows
}

fn table<T>(text: &'static str, read: fn(&Columns) -> T) -> Vec<T> {
    rows(text).iter().map(read).collect()
}

/// The words of a column.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split_ascii_whitespace()
}

pub fn lists(list: &str, word: &str) -> bool {
    words(list).any(|each| each == word)
}

pub fn ids(menu: &[(&'static str, &'static str)]) -> Vec<&'static str> {
    menu.iter().map(|&(id, _)| id).collect()
}

pub fn label_in(menu: &[(&'static str, &'static str)], id: &str) -> &'static str {
    menu.iter().find(|(each, _)| *each == id).map_or("", |(_, label)| label)
}
