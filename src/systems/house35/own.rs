//! A player's own feats, items and effects. All three can carry typed bonuses and uses, and be switched off.

use super::load::weight;
use super::shape::OWN;
use crate::hero::Node;

pub struct Thing<'a> {
    /// `feats`, `items` or `effects`.
    pub list: &'static str,
    pub position: usize,
    pub node: Node<'a>,
    pub name: &'a str,
    pub off: bool,
    pub in_bag: bool,
    /// Of one, in hundredths of a pound, if it can be read.
    pub weight: Option<i64>,
}

pub fn things(data: Node<'_>) -> Vec<Thing<'_>> {
    let has_bag = !data.get("bag").text().is_empty();
    let mut all = Vec::new();
    for (list, unnamed) in [("feats", "My feat"), ("items", "An item"), ("effects", "My effect")] {
        for (position, node) in data.get(list).items().enumerate() {
            if list != "feats" || node.get("id").text() == OWN {
                let (name, off) = (node.get("name").text_or(unnamed), node.get("off").flag());
                let (in_bag, weight) = (has_bag && node.get("in_bag").flag(), weight(node.get("weight").text()));
                all.push(Thing { list, position, node, name, off, in_bag, weight });
            }
        }
    }
    all
}

impl Thing<'_> {
    /// By the house rule, nothing works inside a bag of holding.
    pub fn works(&self) -> bool {
        !self.off && !self.in_bag
    }

    pub fn path(&self) -> String {
        format!("{}/{}", self.list, self.position)
    }
}
