//! Dice take their randomness as an argument, so a typed face goes the same way as a rolled one.

pub const D20: i32 = 20;

pub trait Dice {
    /// A face from 1 to `sides`, or `None` when the player has yet to type it.
    fn roll(&mut self, sides: i32) -> Option<i32>;
}

/// Fair dice over a source of uniform 32-bit words.
pub struct Fair<'a>(pub &'a mut dyn FnMut() -> u32);

impl Fair<'_> {
    /// A uniform number below `count`. Words past the last whole multiple would favour low faces.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        let fair_words = u32::MAX - u32::MAX % count;
        loop {
            let word = (self.0)();
            if word < fair_words {
                return (word % count) as usize;
            }
        }
    }

    pub fn face(&mut self, sides: i32) -> i32 {
        self.below(sides as usize) as i32 + 1
    }

    pub fn pick<'t, T>(&mut self, items: &'t [T]) -> &'t T {
        &items[self.below(items.len())]
    }
}

impl Dice for Fair<'_> {
    fn roll(&mut self, sides: i32) -> Option<i32> {
        Some(self.face(sides))
    }
}

/// Faces read off real dice, in the order that they are asked for.
pub struct Typed<'a>(pub &'a [i32]);

impl Dice for Typed<'_> {
    fn roll(&mut self, sides: i32) -> Option<i32> {
        let (&face, rest) = self.0.split_first()?;
        self.0 = rest;
        (1..=sides).contains(&face).then_some(face)
    }
}
