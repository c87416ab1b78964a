//! Putting words together. Writing into one `String` takes far less code than collecting and joining pieces.

use std::fmt::{Arguments, Write};

/// `append!(text, ", ", "{piece}")` adds to a text, after the joint unless the text is empty.
macro_rules! append {
    ($text:expr, $joint:expr, $($piece:tt)*) => {
        $crate::systems::house35::text::append_to(&mut $text, $joint, format_args!($($piece)*))
    };
}
pub(super) use append;

pub fn append_to(text: &mut String, joint: &str, piece: Arguments) {
    if !text.is_empty() {
        text.push_str(joint);
    }
    _ = text.write_fmt(piece);
}

/// "lawful good" for `lawful-good`.
pub fn spaced(id: &str) -> String {
    id.replace('-', " ")
}

pub fn capitalised(mut text: String) -> String {
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "23,000".
pub fn grouped(number: i32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), (number % 1000).abs()),
    }
}

/// A number that this rule set wrote itself, in a table or a cue. An empty text is 0.
pub fn number(text: &str) -> i32 {
    text.parse().unwrap_or(0)
}

/// "19–20/×2".
pub fn critical(threat: i32, multiplier: i32) -> String {
    if threat < 20 { format!("{threat}–20/×{multiplier}") } else { format!("×{multiplier}") }
}
