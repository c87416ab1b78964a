//! Why something could not be loaded, in words for the player.

use thiserror::Error;

use super::limits;
use crate::parts::Part;
use crate::rules::named::Named;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum LoadError {
    #[error("It is empty.")]
    Empty,
    #[error("It is too large: the limit is {} MB.", .0 / 1_000_000)]
    TooLarge(usize),
    #[error("It is not UTF-8 text, so line {0} has a character that cannot be read. Save it as UTF-8.")]
    Encoding(usize),
    #[error("It is not a Second Wind hero file or link. It may come from another program.")]
    Foreign,
    #[error("It is cut off: the text ends at line {line}, column {column}, before it is whole.")]
    CutOff { line: usize, column: usize },
    #[error("It cannot be read as JSON: {0}.")]
    Syntax(String),
    #[error("It comes from a newer version of Second Wind (format {0}). Reload this page to update it.")]
    Newer(i64),
    #[error("It holds over {} KB of keys that this version does not know.", limits::UNKNOWN_BYTES / 1000)]
    TooMuchUnknown,
    #[error("{}{problem}", if path.is_empty() { String::new() } else { format!("In {path}: ") })]
    Invalid { path: String, problem: String },
    #[error("The link is cut short or altered. Ask for it again, or for the hero as a file.")]
    BrokenLink,
    #[error("{}: this could not be fetched. Check the connection, or reload the page.", .0.label())]
    Unfetched(Part),
}

impl From<Part> for LoadError {
    fn from(part: Part) -> Self {
        Self::Unfetched(part)
    }
}

impl LoadError {
    pub fn invalid(problem: impl Into<String>) -> Self {
        Self::Invalid { path: String::new(), problem: problem.into() }
    }

    /// The same error, seen from one key or list entry further out.
    pub fn within(self, step: &str) -> Self {
        match self {
            Self::Invalid { path, problem } if path.is_empty() => Self::Invalid { path: step.to_owned(), problem },
            Self::Invalid { path, problem } => Self::Invalid { path: format!("{step}, {path}"), problem },
            other => other,
        }
    }

    pub fn within_entry(self, position: usize) -> Self {
        self.within(&format!("entry {}", position + 1))
    }
}

/// Quotes a user's text in a message, cut to a length that fits one.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(80).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}
