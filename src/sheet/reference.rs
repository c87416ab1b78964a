//! The rules reference: short topics in our words, and the terms in a text that lead to them.

use crate::rules::condition::Condition;
use crate::rules::named::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Topic {
    pub chapter: &'static str,
    pub title: &'static str,
    /// The word that links a card's text to this topic, in lower case. Empty for none.
    pub term: &'static str,
    pub text: &'static str,
}

/// Reads `# Chapter` and `## Title | term` lines, each title followed by one line of text.
pub fn read(source: &'static str) -> Vec<Topic> {
    let (mut chapter, mut title, mut term) = ("", "", "");
    let mut topics = Vec::new();
    for line in source.lines().filter(|line| !line.is_empty()) {
        if let Some(heading) = line.strip_prefix("## ") {
            (title, term) = heading.split_once(" | ").unwrap_or((heading, ""));
        } else if let Some(heading) = line.strip_prefix("# ") {
            chapter = heading;
        } else {
            topics.push(Topic { chapter, title, term, text: line });
        }
    }
    topics
}

/// A rule set's topics, and then the conditions of 4th edition, unless it has a chapter of its own for them.
pub fn topics(source: &'static str) -> Vec<Topic> {
    let mut topics = read(source);
    if topics.iter().any(|topic| topic.chapter.starts_with("Conditions")) {
        return topics;
    }
    topics.extend(Condition::all().map(|condition| Topic {
        chapter: "Conditions",
        title: condition.label(),
        term: condition.id(),
        text: condition.hindrance().text,
    }));
    topics
}

/// Whether every word of a search is in one of the texts. Only ASCII letters match in either case.
pub fn matches(search: &str, texts: &[&str]) -> bool {
    if search.is_empty() {
        return true;
    }
    let all = texts.join(" ").to_ascii_lowercase();
    search.to_ascii_lowercase().split_whitespace().all(|word| all.contains(word))
}

/// Cuts a text into runs, with the topic of each run that is a term's first mention.
pub fn link_terms<'t>(text: &'t str, topics: &[Topic]) -> Vec<(&'t str, Option<Topic>)> {
    let mut runs: Vec<(&str, Option<Topic>)> = Vec::new();
    let bytes = text.as_bytes();
    let (mut plain_from, mut at) = (0, 0);
    while at < bytes.len() {
        let starts_here = |topic: &&Topic| {
            let term = topic.term.as_bytes();
            term.first() == Some(&bytes[at].to_ascii_lowercase())
                && bytes.get(at..at + term.len()).is_some_and(|word| word.eq_ignore_ascii_case(term))
        };
        let word_starts = bytes[at].is_ascii_alphabetic() && (at == 0 || !bytes[at - 1].is_ascii_alphabetic());
        let topic = word_starts.then(|| topics.iter().find(starts_here)).flatten();
        match topic.filter(|topic| runs.iter().all(|(_, linked)| linked.as_ref() != Some(topic))) {
            Some(topic) => {
                let term_end = at + topic.term.len();
                let end = term_end + bytes[term_end..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
                runs.extend([(&text[plain_from..at], None), (&text[at..end], Some(*topic))]);
                (plain_from, at) = (end, end);
            }
            None => at += 1,
        }
    }
    runs.push((&text[plain_from..], None));
    runs
}
