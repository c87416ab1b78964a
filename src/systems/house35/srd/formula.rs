//! The sums in the tables, such as `3+cha` or `2+L/6<5`.
//!
//! `L` is a class or caster level and `n` how often a feature was gained. `L8` is 1 from level 8 and else 0, and
//! so is `n2`. An ability's id is its modifier. `*` and `/` bind before `+` and `-`. A closing `>2` is a floor
//! and `<5` a ceiling.

use super::abilities::Ability;
use super::words;
use crate::rules::named::Named;
use crate::systems::house35::text::{append, number};

#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub level: i32,
    pub times: i32,
    pub modifiers: [i32; 6],
}

/// One entry of a column of bonuses: `ac=2+L/6<5:deflection`.
pub struct Grant {
    pub to: &'static str,
    pub amount: &'static str,
    pub kind: &'static str,
}

pub fn grants(column: &'static str) -> Vec<Grant> {
    let read = |word: &'static str| {
        let (to, rest) = word.split_once('=')?;
        let (amount, kind) = rest.split_once(':').unwrap_or((rest, ""));
        Some(Grant { to, amount, kind })
    };
    words(column).filter_map(read).collect()
}

impl Scope {
    pub fn at_level(level: i32) -> Self {
        Self { level, ..Self::default() }
    }

    pub fn value(&self, sum: &str) -> i32 {
        for operators in ["<>", "+-", "*/"] {
            if let Some(at) = sum.bytes().rposition(|byte| operators.as_bytes().contains(&byte)) {
                let (left, right) = (self.value(&sum[..at]), self.value(&sum[at + 1..]));
                return match sum.as_bytes()[at] {
                    b'<' => left.min(right),
                    b'>' => left.max(right),
                    b'+' => left + right,
                    b'-' => left - right,
                    b'*' => left * right,
                    _ => left / right.max(1),
                };
            }
        }
        let reached = |count: i32| sum[1..].parse().map_or(count, |least: i32| i32::from(count >= least));
        match sum.bytes().next() {
            Some(b'L') => reached(self.level),
            Some(b'n') => reached(self.times),
            Some(b'a'..=b'z') => Ability::from_id(sum).map_or(0, |ability| self.modifiers[ability as usize]),
            _ => number(sum),
        }
    }

    /// `{sum}` becomes its value. `{sum:words}` becomes the words, unless the value is 0.
    pub fn text(&self, template: &str) -> String {
        let mut text = String::with_capacity(template.len());
        for piece in template.split('{') {
            let Some((inside, after)) = piece.split_once('}') else {
                text += piece;
                continue;
            };
            match inside.split_once(':') {
                Some((sum, words)) if self.value(sum) != 0 => text += words,
                Some(_) => {}
                None => append!(text, "", "{}", self.value(inside)),
            }
            text += after;
        }
        text
    }
}
