//! Class features by level, and the powers of domains.

use std::sync::LazyLock;

use super::classes::Class;
use super::formula::{Grant, grants};
use super::{Columns, table, words};
use crate::rules::named::Named;
use crate::rules::turn::Cost;

pub struct Feature {
    pub id: &'static str,
    pub name: &'static str,
    /// Each class that gives it, with the levels at which it comes or grows.
    pub classes: Vec<(Class, Vec<i32>)>,
    /// The domain that gives it instead.
    pub domain: &'static str,
    /// A sum, or the id of the feature whose uses it shares.
    pub uses: &'static str,
    pub cost: Cost,
    pub bonuses: Vec<Grant>,
    pub summary: &'static str,
}

pub static ALL: LazyLock<Vec<Feature>> = LazyLock::new(|| table(include_str!("features.txt"), read));

fn read(row: &Columns) -> Feature {
    let [name, source, uses, action, bonuses, summary, ..] = row.0;
    let class = |part: &str| {
        let mut words = words(part);
        Some((Class::from_id(words.next()?)?, words.filter_map(|level| level.parse().ok()).collect()))
    };
    let classes: Vec<_> = source.split(',').filter_map(class).collect();
    Feature {
        id: row.id(),
        name,
        domain: if classes.is_empty() { source } else { "" },
        classes,
        uses,
        cost: Cost::from_id(action).unwrap_or_default(),
        bonuses: grants(bonuses),
        summary,
    }
}
