//! A hero's sheet.

use super::parts::{fact, figures, heading, lines, pair, spare_lines, stat, text};
use super::tracks::tracks;
use super::{cards, damage};
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::stat::Group;
use crate::ui::view::View;
use crate::ui::widgets::block;

pub fn page(sheet: &Sheet, corner: View) -> View {
    let story = sheet.story.iter().chain(&sheet.traits).map(|each| fact(each.label, &each.text));
    let notices = sheet.notices.iter().map(|notice| fact(notice.kind.label(), &notice.text));
    let identity = vec![
        masthead(sheet),
        block("pr-story", story.chain(notices).collect()),
        stats(sheet, "pr-tiles pr-abilities", Group::Ability, true),
    ];
    let mut parts = vec![block("pr-top", vec![block("pr-identity", identity), corner])];
    parts.extend(numbers(sheet, true));

    parts.extend(cards::on_sheet(sheet));
    let notes = sheet.notes.trim();
    if !notes.is_empty() {
        let paragraphs = notes.lines().map(|line| text("pr-note", line)).collect();
        parts.push(block("pr-section", vec![heading("Notes"), block("pr-notes", paragraphs)]));
    }
    parts.push(spare_lines());
    block("pr-doc pr-sheet", parts)
}

/// The cards that are shelved on screen start a page of their own, unless the hero's page has room for them.
pub fn shelves(sheet: &Sheet) -> Option<View> {
    if cards::all_fit(sheet) {
        return None;
    }
    let mut parts: Vec<View> = sheet.shelves().into_iter().filter_map(|title| cards::shelf(sheet, title)).collect();
    (!parts.is_empty()).then(|| {
        parts.insert(0, masthead(sheet));
        block("pr-doc pr-shelves", parts)
    })
}

fn masthead(sheet: &Sheet) -> View {
    block("pr-masthead", vec![text("pr-name", &sheet.name), text("pr-summary", &sheet.summary)])
}

/// The middle of the page. A blank sheet has the same, but not `filled` in.
pub fn numbers(sheet: &Sheet, filled: bool) -> Vec<View> {
    let groups = vec![
        stats(sheet, "pr-tiles pr-defenses", Group::Defense, filled),
        stats(sheet, "pr-tiles", Group::Combat, filled),
        stats(sheet, "pr-tiles", Group::Health, filled),
    ];
    vec![block("pr-numbers", groups), tracks(sheet, filled), attack(sheet, filled), skills(sheet, filled)]
}

pub fn stats(sheet: &Sheet, class: &'static str, group: Group, filled: bool) -> View {
    let stats = sheet.stats_in(group).map(|each| if filled { stat(each) } else { pair("pr-stat", each.label, "") });
    block(class, stats.collect())
}

fn section(title: &str, remark: &str, mut body: Vec<View>) -> View {
    body.insert(0, block("pr-heading", vec![text("", title), text("pr-remark", remark)]));
    block("pr-section pr-whole", body)
}

fn attack(sheet: &Sheet, filled: bool) -> View {
    let attack = &sheet.attack;
    let mut body = vec![text("pr-aside", if filled { &attack.flavour } else { "" })];
    let mut remark = attack.ruling.to_owned();
    if let Some(damage) = attack.damage().filter(damage::has_row) {
        body.push(damage::row(damage, filled));
        if filled {
            remark = format!("Your damage bonus is already added. {remark}");
        }
    } else if !filled {
        body.push(lines(2));
    }
    body.push(text("pr-aside", &remark));
    // A short text fits beside the title. A list of weapons takes a line each.
    let is_list = attack.damage().is_none() && attack.text.len() > 1;
    if filled && is_list {
        body.splice(..0, attack.text.iter().map(|line| figures("pr-text", line)));
    }
    section(&attack.title, &if filled && !is_list { attack.text.join(" ") } else { String::new() }, body)
}

fn skills(sheet: &Sheet, filled: bool) -> View {
    let marks: Vec<String> = sheet.difficulties.iter().map(|(name, total)| format!("{name} {total}")).collect();
    let mut body = vec![stats(sheet, "pr-skills", Group::Skill, filled)];
    if filled {
        body.push(stats(sheet, "pr-details", Group::Detail, true));
    }
    section("Skills", &marks.join(" · "), body)
}
