//! The XP ledger, and retirement.

use super::{note, remove};
use crate::hero::Hero;
use crate::sheet::form::GroupStyle::Entry as Boxed;
use crate::sheet::form::{Control, Form, Input};
use crate::systems::house35::house::successor::RETIREMENT_IDS;
use crate::systems::house35::house::xp::{self, ATTENDANCE, AWARDS, Entry, Ledger, award_menu};
use crate::systems::house35::inputs::{Chips, row};
use crate::systems::house35::text::{append, grouped};

pub fn section(ledger: &Ledger) -> Input {
    let inputs = vec![
        Input::drawer("ledger", "XP ledger", entries),
        Input::drawer("retire", "Retirement and lost Constitution", retirement),
    ];
    super::section("xp", "Experience", inputs, ledger.text())
}

/// The awards to add, the newest entry in the open, and the older ones below it.
fn entries(hero: &Hero, _: &str) -> Vec<Input> {
    let data = hero.node();
    let ledger = Ledger::read(data, data.get("levels").items().len().max(1) as i32);
    let mut chips = Chips::default();
    for award in &AWARDS {
        chips.add(award.name, false, ledger.add(award));
    }
    let mut inputs = vec![chips.input("awards", "Add an entry for")];
    let count = data.get("xp").items().len();
    for position in (0..count).rev() {
        let path = format!("xp/{position}");
        let entry = Entry::read(data.get(&path));
        let mut label = grouped(entry.earned()) + " XP";
        for part in [entry.node.get("date").text(), entry.award.name, entry.node.get("note").text()] {
            if !part.is_empty() {
                append!(label, " · ", "{part}");
            }
        }
        inputs.push(match position + 1 == count {
            true => Input::group(Boxed, format!("{path}/newest"), label, entry_inputs(hero, &path)),
            false => Input::drawer(path, label, entry_inputs),
        });
    }
    inputs
}

fn entry_inputs(hero: &Hero, path: &str) -> Vec<Input> {
    let (form, entry) = (Form::new(hero).under(path), Entry::read(hero.node().get(path)));
    let hint = match entry.award.range {
        Some((least, most)) if least == most => format!("The award is {most}."),
        Some((least, most)) => format!("The award is {least} to {most}."),
        None => "As the DM says.".to_owned(),
    };
    let mut fields =
        vec![form.number("amount", "XP", Some(entry.amount)).hint(hint), form.menu("for", "Earned for", award_menu())];
    if entry.award.id == xp::PLAY {
        fields.push(form.menu("attendance", "Attendance", ATTENDANCE.to_vec()));
    }
    fields.push(form.text("date", "Date"));
    fields.push(form.text("note", "Remark"));
    vec![remove(path, "this entry"), row("fields", fields)]
}

fn retirement(hero: &Hero, _: &str) -> Vec<Input> {
    let form = Form::new(hero);
    vec![
        note("about", "With the DM's approval, retire this hero and start a successor. This one is kept."),
        Input::new("offers", "", Control::Moves(vec![RETIREMENT_IDS[0].into(), RETIREMENT_IDS[1].into()])),
        form.switch("retired", "Retired"),
        form.number("con_lost", "Con lost for good", Some(0))
            .hint("Casting raise dead or resurrection adds 1 by itself."),
    ]
}
