//! A sheet to fill in by pencil. Its labels come from the rule set's blank hero.

use super::parts::{heading, lines, pair, spare_lines, text};
use super::sheet::{numbers, stats};
use crate::sheet::form::{Control, Input};
use crate::sheet::stat::Group;
use crate::systems::System;
use crate::ui::view::View;
use crate::ui::widgets::block;

const POWER_SLOTS: usize = 6;

pub fn page(system: &'static System) -> View {
    let hero = system.blank();
    let sheet = hero.sheet();
    let mut story = system.blank_lines.iter().map(|label| pair("pr-write", label, "")).collect();
    add_story_fields(&(system.form)(&hero), &mut story);
    story.extend(sheet.traits.iter().map(|fact| pair("pr-write", fact.label, "")));

    let masthead = vec![pair("pr-write", "Name", ""), pair("pr-write", "Level", ""), text("pr-summary", system.name)];
    let mut parts = vec![
        block("pr-masthead", masthead),
        block("pr-fields", story),
        stats(&sheet, "pr-tiles pr-abilities", Group::Ability, false),
    ];
    parts.extend(numbers(&sheet, false));
    let slots = (0..POWER_SLOTS).map(|_| block("pr-slot", vec![lines(5)])).collect();
    parts.push(block("pr-section", vec![heading("Powers"), block("pr-slots", slots)]));
    parts.push(spare_lines());
    block("pr-doc pr-sheet pr-blank", parts)
}

/// A sheet lists only the story that has been written, so the empty fields come from the form.
fn add_story_fields(inputs: &[Input], fields: &mut Vec<View>) {
    for input in inputs {
        if matches!(input.control, Control::Text { .. }) && input.path.starts_with("story/") {
            fields.push(pair("pr-write", &input.label, ""));
        }
        add_story_fields(input.children(), fields);
    }
}
