//! The small pieces that every kind of page is set from.

use crate::sheet::stat::Stat;
use crate::ui::stats::with_minus;
use crate::ui::view::View;
use crate::ui::widgets::{block, span, text_element};

/// A block of text that may be a player's, and so may run right to left.
pub fn text(class: &'static str, text: &str) -> View {
    text_element("div", class, text.to_owned())
}

/// A text with signed numbers in it.
pub fn figures(class: &'static str, text: &str) -> View {
    text_element("div", class, with_minus(text))
}

pub fn heading(title: &str) -> View {
    text("pr-heading", title)
}

/// A bold label that runs into its text.
pub fn fact(label: &str, words: &str) -> View {
    block("pr-fact", vec![span("pr-label", format!("{label} ")), span("", words)])
}

pub fn pair(class: &'static str, label: &str, value: &str) -> View {
    block(class, vec![text("pr-key", label), text("pr-value", value)])
}

pub fn stat(stat: &Stat) -> View {
    block(
        "pr-stat",
        vec![text("pr-key", stat.label), figures("pr-value", &stat.text()), figures("pr-beside", &stat.aside)],
    )
}

/// Boxes to tick. They are borders and glyphs, which print with backgrounds off.
pub fn boxes(label: &str, count: i32, ticked: i32) -> View {
    let boxes = (0..count).map(|position| span("pr-box", if position < ticked { "×" } else { "" }));
    block("pr-ticks", vec![text("pr-key", label), block("pr-boxes", boxes.collect())])
}

/// Ruled lines to write on.
pub fn lines(count: usize) -> View {
    block("pr-lines", (0..count).map(|_| text("pr-line", "")).collect())
}

/// Rules whatever is left of the first page.
pub fn spare_lines() -> View {
    block("pr-spare", vec![lines(18)])
}
