//! A rule set's reference on paper.

use super::damage;
use super::parts::{fact, heading, text};
use crate::sheet::reference::{Topic, topics};
use crate::systems::{System, layer};
use crate::ui::view::View;
use crate::ui::widgets::block;

/// The bytes of text that fill a page. Longer rules give their first chapter its own, and a licence is set closer.
const ONE_PAGE: usize = 6_400;
const TITLE: &str = "The rules in brief";

/// A licence that the rules come under is a document of its own, so that it starts a page.
pub fn pages(system: &'static System) -> Vec<View> {
    let has_rows = system.blank().sheet().attack.damage().filter(damage::has_row).is_some();
    let caution = "On a hero's printed sheet and cards, a damage row already has the bonus added.";
    let topics = topics(system.reference);
    let start = topics.iter().position(|topic| topic.chapter.ends_with("License")).unwrap_or(topics.len());
    let (rules, licence) = topics.split_at(start);
    let is_long = overfills_a_page(rules);
    let (first, rest) =
        rules.split_at(rules.iter().take_while(|it| !is_long || it.chapter == rules[0].chapter).count());
    let mut pages = vec![summary(TITLE, system.name, first, if has_rows { caution } else { "" })];
    pages.extend(is_long.then(|| summary(TITLE, system.name, rest, "")));
    pages.extend(licence.first().map(|first| summary(first.chapter, system.name, licence, "")));
    pages
}

/// A page of its own, since it goes with either Lite or Simplex.
pub fn eden_page() -> View {
    summary(TITLE, "A layer over 4e Lite or Simplex", &layer::topics().unwrap_or_default(), "")
}

fn overfills_a_page(topics: &[Topic]) -> bool {
    topics.iter().map(|topic| topic.text.len()).sum::<usize>() > ONE_PAGE
}

fn summary(title: &str, name: &str, topics: &[Topic], caution: &str) -> View {
    let mut entries = Vec::new();
    let mut chapter = title;
    for topic in topics {
        if topic.chapter != chapter {
            chapter = topic.chapter;
            entries.push(heading(chapter));
        }
        entries.push(fact(&format!("{}.", topic.title), topic.text));
    }
    let masthead = block("pr-masthead", vec![text("pr-name", title), text("pr-summary", name)]);
    let class = if overfills_a_page(topics) { "pr-doc pr-rules pr-packed" } else { "pr-doc pr-rules" };
    block(class, vec![masthead, block("pr-columns", entries), text("pr-aside", caution)])
}
