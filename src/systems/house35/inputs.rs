//! The kinds of input that Build and Play both use.

use super::shape::HERO;
use crate::play::edit::Edit;
use crate::rules::modifier::Label;
use crate::save::limits;
use crate::save::shape::Shape;
use crate::sheet::form::{Chip, Control, Form, GroupStyle, Input};

/// An input for each key and label, of the kind that the key's shape calls for. A number starts at 0.
pub fn fields(form: &Form, keys: &[(&str, &'static str)]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for &(key, label) in keys {
        inputs.push(match HERO.at(&form.path(key)) {
            Some(Shape::Flag) => form.switch(key, label),
            Some(Shape::Int(..)) => form.number(key, label, Some(0)),
            Some(Shape::Text(most)) if most > limits::NAME => form.long_text(key, label),
            _ => form.text(key, label),
        });
    }
    inputs
}

pub fn row(key: &'static str, inputs: Vec<Input>) -> Input {
    Input::group(GroupStyle::Row, key, "", inputs)
}

/// Chips, added one by one.
#[derive(Default)]
pub struct Chips(Vec<Chip>);

impl Chips {
    /// A chip is known by its label, so the second "Dagger" becomes "Dagger (2)".
    pub fn add(&mut self, name: &str, chosen: bool, edits: Vec<Edit>) {
        let (mut label, mut count) = (name.to_owned(), 1);
        while self.0.iter().any(|chip| chip.label == label) {
            count += 1;
            label = format!("{name} ({count})");
        }
        self.0.push(Chip { label: label.into(), chosen, edits });
    }

    pub fn input(self, path: &str, label: impl Into<Label>) -> Input {
        Input::new(path.to_owned(), label, Control::Chips(self.0))
    }
}
