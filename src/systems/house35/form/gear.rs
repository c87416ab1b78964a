//! Armor, weapons, items and coins.

use super::{add, add_drawers, catalog, note, own_inputs, remove};
use crate::hero::Hero;
use crate::sheet::form::{Form, Input};
use crate::systems::house35::house::bag;
use crate::systems::house35::inputs::{fields, row};
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::armory::{Grip, armor_menu};
use crate::systems::house35::weapons::Wielded;

pub fn section(form: &Form, numbers: &Numbers) -> Input {
    let worn = vec![
        form.optional_menu("armor", "Armor", "None", armor_menu(false)),
        form.optional_menu("shield", "Shield", "None", armor_menu(true)),
    ];
    let mut inputs = vec![row("worn", worn)];
    if !numbers.build.worn.is_empty() {
        inputs.push(Input::drawer("quality", "Masterwork and magic armor", quality));
    }
    for (position, entry) in form.node("weapons").items().enumerate() {
        if let Some(held) = Wielded::read(entry) {
            inputs.push(Input::drawer(format!("weapons/{position}"), held.name, weapon));
        }
    }
    inputs.push(catalog("find/weapons", "Find a weapon"));
    inputs.push(Input::drawer("items", format!("Items: {}", form.node("items").items().len()), items));
    inputs.push(Input::drawer("coins", "Coins and bag of holding", coins));
    let load = &numbers.load;
    let hint = format!("{} lb: {}. Up to {} lb is light.", load.total.value(), load.burden.label(), load.limits[0]);
    super::section("gear", "Gear", inputs, hint)
}

fn quality(hero: &Hero, _: &str) -> Vec<Input> {
    const KINDS: [(&str, [(&str, &str); 3]); 2] = [
        (
            "armor",
            [("enhancement", "Armor enhancement"), ("masterwork", "Masterwork armor"), ("mithral", "Mithral armor")],
        ),
        (
            "shield",
            [("enhancement", "Shield enhancement"), ("masterwork", "Masterwork shield"), ("mithral", "Mithral shield")],
        ),
    ];
    let (form, mut inputs) = (Form::new(hero), Vec::new());
    for (worn, keys) in KINDS.iter().filter(|(worn, _)| !form.node(worn).text().is_empty()) {
        inputs.push(row(worn, fields(&form.under(&[worn, "_quality"].concat()), keys)));
    }
    inputs
}

fn weapon(hero: &Hero, path: &str) -> Vec<Input> {
    let Some(Wielded { base, name, .. }) = Wielded::read(hero.node().get(path)) else { return Vec::new() };
    let entry = Form::new(hero).under(path);
    let mut common = fields(&entry, &[("enhancement", "Enhancement"), ("masterwork", "Masterwork"), ("keen", "Keen")]);
    if base.grip == Grip::OneHanded {
        common.push(entry.switch("two_handed", "In both hands"));
    }
    if base.is("composite") {
        common.push(entry.number("strength", "Strength rating", Some(0)));
    }
    const OWN: [(&str, &str); 6] = [
        ("name", "Weapon name"),
        ("extra_dice", "Extra dice"),
        ("dice", "Other damage dice"),
        ("attack", "Extra to hit"),
        ("damage", "Extra damage"),
        ("approved", "DM approved"),
    ];
    let mut own = fields(&entry, &OWN);
    (own[1].hint, own[2].hint) = ("Such as 1d6 fire.".into(), "In place of the usual.".into());
    vec![row("common", common), row("own", own), remove(path, &name)]
}

fn items(hero: &Hero, _: &str) -> Vec<Input> {
    let mut inputs = Vec::new();
    add_drawers(hero, "items", item, &mut inputs);
    inputs.push(catalog("find/gear", "Find an item"));
    inputs.push(add("Add an item of your own", "items", &[]));
    inputs
}

fn item(hero: &Hero, path: &str) -> Vec<Input> {
    let entry = Form::new(hero).under(path);
    let mut measures = vec![
        entry.number("count", "How many", Some(1)),
        entry.text("weight", "Pounds each"),
        entry.number("charges", "Charges", None),
    ];
    if !hero.node().get("bag").text().is_empty() {
        measures.push(entry.switch("in_bag", "In the bag of holding"));
    }
    own_inputs(&entry, path, "this item", vec![entry.text("name", "Item name"), row("measures", measures)])
}

fn coins(hero: &Hero, _: &str) -> Vec<Input> {
    let form = Form::new(hero);
    vec![
        row(
            "coins",
            fields(&form.under("coins"), &[("pp", "Platinum"), ("gp", "Gold"), ("sp", "Silver"), ("cp", "Copper")]),
        ),
        form.optional_menu("bag", "Bag of holding", "None", bag::menu()),
        note("about-bag", "An item in the bag adds no weight, and does not work."),
    ]
}
