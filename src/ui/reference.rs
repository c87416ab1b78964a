//! The rules reference, and the terms in a text that lead to it.

use leptos::prelude::*;

use super::fields::{Keyboard, local_field};
use super::parts::later;
use super::session::{Session, Subject};
use super::view::{View, element};
use super::widgets::{Reader, block, chip, group, heading, live, memo, para, plain, pressable, section};
use crate::sheet::reference::{Topic, link_terms, matches, topics};
use crate::systems::{self, layer};

pub fn page() -> View {
    let shelf = later(|| {
        let mut books: Vec<_> = systems::fetched().iter().map(|each| (each.name, topics(each.reference))).collect();
        books.push(("Spirits of Eden", layer::topics()?));
        let chosen = RwSignal::new(0);
        let choice = |(at, (name, _)): (usize, &(&str, _))| {
            chip((*name).to_owned(), memo(move || chosen.get() == at), Box::new(move || chosen.set(at)))
        };
        let choices = block("chips rule-sets", books.iter().enumerate().map(choice).collect());
        Ok(group(vec![choices, searchable(Box::new(move || books[chosen.get()].1.clone()))]))
    });
    block("rules", vec![heading(1, plain("The rules, in short")), shelf])
}

/// The rules that this hero plays by.
pub fn look_up(session: Session) -> View {
    searchable(Box::new(move || session.topics.get()))
}

fn searchable(topics: Reader<Vec<Topic>>) -> View {
    let search = RwSignal::new(String::new());
    let found = live(move || {
        let topics = topics();
        let found: Vec<&Topic> =
            topics.iter().filter(|topic| matches(&search.read(), &[topic.title, topic.text])).collect();
        let entry = |topic: &&Topic| block("topic", vec![heading(3, plain(topic.title)), para("", topic.text)]);
        let chapter = |topics: &[&Topic]| {
            section("", topics[0].chapter, vec![block("topics", topics.iter().map(entry).collect())])
        };
        let chapters: Vec<View> = found.chunk_by(|one, next| one.chapter == next.chapter).map(chapter).collect();
        if chapters.is_empty() { para("hint", "No rule mentions that.") } else { group(chapters) }
    });
    group(vec![local_field("Search the rules", Keyboard::Search, search), found])
}

/// A paragraph in which each rules term can be tapped.
pub fn with_terms(session: Session, text: &str) -> View {
    let (mut runs, mut end, mut taken) = (Vec::new(), 0, 0);
    for (words, topic) in link_terms(text, &session.topics.read_untracked()) {
        end += words.len();
        // A line can break after any button, so the comma or stop that follows a term goes inside it.
        let mark = topic.is_some() && matches!(text.as_bytes().get(end), Some(b',' | b'.' | b';' | b':'));
        let face = &text[taken..end + usize::from(mark)];
        taken += face.len();
        runs.push(match topic {
            Some(topic) => term(session, words, face, topic),
            None => plain(face),
        });
    }
    element("p").attr("dir", "auto").holding(runs)
}

/// The rules behind some controls, whose own `labels` cannot be tapped for them.
pub fn glossary(session: Session, labels: &str) -> View {
    let mut parts = Vec::new();
    for topic in link_terms(labels, &session.topics.read_untracked()).into_iter().filter_map(|(_, topic)| topic) {
        parts.extend([
            plain(if parts.is_empty() { "Explain: " } else { " · " }),
            term(session, topic.title, topic.title, topic),
        ]);
    }
    block("hint glossary", parts)
}

fn term(session: Session, words: &str, face: &str, topic: Topic) -> View {
    let explain = Box::new(move || session.explained.set(Some(Subject::Topic(topic))));
    pressable("term", Some(format!("{words}: explain")), plain(face), explain)
}
