//! Lite's damage table, which heroes and quick monsters both read: what each face of a d20 deals at a severity.

use crate::hero::Node;
use crate::rules::dice::D20;

pub fn stand_in_row(severity: i32) -> Vec<i32> {
    (1..=D20).map(|face| (face * severity + 3) / 4).collect()
}

/// The row that the hero's table has entered, if it is whole.
pub fn own_row(data: Node, severity: i32) -> Option<Vec<i32>> {
    let whole =
        |row: &Node| row.get("severity").int() == Some(severity) && row.get("values").items().len() == D20 as usize;
    Some(data.get("table/damage").items().find(whole)?.get("values").items().filter_map(Node::int).collect())
}
