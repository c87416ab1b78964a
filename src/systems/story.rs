//! Who a hero is, in the player's words.

use crate::hero::Node;
use crate::save::limits;
use crate::save::shape::{Field, Shape, field};
use crate::sheet::Fact;
use crate::sheet::form::{Form, GroupStyle, Input};

const PARAGRAPH: Shape = Shape::Text(limits::PARAGRAPH);
const FIELDS: [Field; 5] = [
    field("occupation", Shape::Text(limits::NAME)),
    field("description", PARAGRAPH),
    field("personality", PARAGRAPH),
    field("reason", PARAGRAPH),
    field("gear", PARAGRAPH),
];
const LABELS: [&str; 5] = ["Occupation", "Description", "Personality", "Reason for adventuring", "Gear"];

pub const STORY: Field = field("story", Shape::Object(&FIELDS));

/// The parts that have been written.
pub fn facts(data: Node) -> Vec<Fact> {
    let story = data.get(STORY.key);
    let all =
        FIELDS.iter().zip(LABELS).map(|(field, label)| Fact { label, text: story.get(field.key).text().to_owned() });
    all.filter(|fact| !fact.text.trim().is_empty()).collect()
}

/// The story and the notes. `beside` shares a row with the occupation, and `folded` joins the longer parts.
pub fn inputs(form: &Form, beside: Option<Input>, mut folded: Vec<Input>) -> Vec<Input> {
    let story = form.under(STORY.key);
    let occupation = story.text(FIELDS[0].key, LABELS[0]);
    let first = match beside {
        Some(input) => Input::group(GroupStyle::Row, "work", "", vec![occupation, input]),
        None => occupation,
    };
    folded.extend(FIELDS.iter().zip(LABELS).skip(1).map(|(field, label)| story.long_text(field.key, label)));
    vec![first, Input::group(GroupStyle::Fold, "more", "More about this hero", folded), form.notes()]
}
