//! A handful of like dice, such as 2d6.

use std::fmt;

use super::text::append;
use crate::play::{Halt, Scene};

const MOST_DICE: i32 = 20;

#[derive(Clone, Copy, Default)]
pub struct Dice {
    pub count: i32,
    pub sides: i32,
}

impl Dice {
    /// Reads `2d6`, `d8` and `1`. Words after the dice, as in `1d6 fire`, are passed over.
    pub fn read(text: &str) -> Option<Self> {
        let word = text.trim().trim_start_matches('+').split(' ').next()?;
        let (count, sides) = word.split_once(['d', 'D']).unwrap_or((word, "1"));
        let count = if count.is_empty() && !word.is_empty() { 1 } else { count.parse().ok()? };
        let sides = sides.parse().ok()?;
        ((1..=MOST_DICE).contains(&count) && (1..=100).contains(&sides)).then_some(Self { count, sides })
    }

    /// The sum, and the dice as the log shows them.
    pub fn roll(self, scene: &mut Scene, purpose: &str) -> Result<(i32, String), Halt> {
        let (mut sum, mut faces) = (0, String::new());
        for die in 1..=self.count {
            let purpose =
                if self.count > 1 { format!("{purpose}, die {die} of {}", self.count) } else { purpose.to_owned() };
            let face = if self.sides > 1 { scene.die(self.sides, purpose)? } else { 1 };
            sum += face;
            append!(faces, ", ", "{face}");
        }
        Ok((sum, format!("{sum} (d{}: {faces})", self.sides)))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.sides > 1 { write!(out, "{}d{}", self.count, self.sides) } else { write!(out, "{}", self.count) }
    }
}
