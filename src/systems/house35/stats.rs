//! The numbers as the sheet lists them, each with its name and ruling.

use super::casting::Casting;
use super::house::checks::SKILL_CRITICALS;
use super::house::dying;
use super::house::rests::natural_healing;
use super::house::xp::Ledger;
use super::numbers::{Guard, Numbers, SAVES_BY};
use super::srd::abilities::Ability;
use super::srd::classes::Class;
use super::srd::skills;
use super::state::State;
use super::text::append;
use crate::rules::health::Status;
use crate::rules::modifier::Total;
use crate::rules::named::Named;
use crate::sheet::moves::{Naturals, RollKind};
use crate::sheet::stat::{Group, Stat};

/// The stats so far, and the group that the next ones join.
struct List {
    stats: Vec<Stat>,
    group: Group,
}

impl List {
    fn add(&mut self, id: &'static str, label: &'static str, total: Total, ruling: &'static str) -> &mut Stat {
        let position = self.stats.len();
        self.stats.push(Stat::new(self.group, id, label, total, ruling));
        &mut self.stats[position]
    }
}

fn headline(stat: &mut Stat, short: &'static str) {
    (stat.headline, stat.short) = (true, short);
}

fn roll(stat: &mut Stat, kind: RollKind) {
    (stat.signed, stat.roll) = (true, Some((kind, stat.total.clone())));
}

pub fn stats(numbers: &Numbers, state: &State, casters: &[Casting], ledger: &Ledger, threats: &str) -> Vec<Stat> {
    let mut list = List { stats: Vec::with_capacity(90), group: Group::Defense };
    defenses(&mut list, numbers, threats);
    health(&mut list, numbers, state);
    combat(&mut list, numbers, state);
    abilities(&mut list, numbers);
    skills(&mut list, numbers);
    details(&mut list, numbers, ledger);
    for casting in casters.iter().filter(|casting| !casting.tiers.is_empty()) {
        caster(&mut list, numbers, casting);
    }
    list.stats
}

/// The bonuses to saves that depend on the threat, and so are in no total.
pub fn situational_saves(numbers: &Numbers) -> String {
    let mut text = numbers.build.race.saves.to_owned();
    for id in ["trap-sense", "still-mind", "indomitable-will", "resist-natures-lure"] {
        if let Some(gained) = numbers.build.feature(id) {
            append!(text, " ", "{}", numbers.scope(gained).text(gained.feature.summary));
        }
    }
    text
}

fn defenses(list: &mut List, numbers: &Numbers, threats: &str) {
    let ruling = "Of two bonuses of one type only the higher counts. Dodge and untyped bonuses all add.";
    headline(list.add("ac", "AC", numbers.armor_class(Guard::Whole), ruling), "AC");
    let ruling = "Against a touch, armor, shield and natural armor do not count.";
    list.add("touch", "Touch", numbers.armor_class(Guard::Touch), ruling);
    let ruling =
        "Caught unready, you lose dodge bonuses and a Dex bonus, but keep a Dex penalty. Uncanny dodge keeps both.";
    list.add("flat-footed", "Flat-footed", numbers.armor_class(Guard::FlatFooted), ruling).short = "Flat";
    let ruling =
        "Each class's base save is worked out by itself, and they add. A natural 20 succeeds and a natural 1 fails.";
    for (save, &(id, label, _)) in SAVES_BY.iter().enumerate() {
        let stat = list.add(id, label, numbers.save(save), ruling);
        (stat.naturals, stat.note) = (Naturals::Decide, threats.to_owned().into());
        roll(stat, RollKind::Check);
        headline(stat, ["Fort", "Ref", "Will"][save]);
    }
}

fn health(list: &mut List, numbers: &Numbers, state: &State) {
    list.group = Group::Now;
    let now = Total::of(state.vitals.max_hp, "maximum").plus(-state.health.damage, "damage taken");
    let ruling = "At 0 you are disabled, and below it dying. When your maximum changes, the damage that you have taken stays the same.";
    list.add("hp", "Hit points now", now, ruling);
    let ruling = "When it equals your hit points you are staggered, and above them unconscious.";
    list.add("nonlethal", "Nonlethal", Total::default().plus(state.nonlethal, "taken"), ruling).aside =
        if state.staggered { "staggered" } else { "" }.into();

    list.group = Group::Health;
    let ruling = "Each level gives its die and your present Con modifier, and at least 1.";
    headline(list.add("max-hp", "Hit points", numbers.max_hp(), ruling), "HP");
    let ruling = "House rule: you die at minus your Constitution score, but never before −10.";
    list.add("death-at", "Dies at", dying::death_at(numbers), ruling);
    let ruling = "House rule: your Con bonus adds to the chance to stop dying each round.";
    list.add("stabilise", "Stabilise %", dying::stabilise(numbers), ruling);
    let ruling = "House rule: your level and your Con bonus. Full bed rest doubles it, and so does long-term care.";
    list.add("natural-healing", "Heals a day", natural_healing(numbers), ruling);
}

fn combat(list: &mut List, numbers: &Numbers, state: &State) {
    list.group = Group::Combat;
    let stat =
        list.add("initiative", "Initiative", numbers.initiative(), "A Dexterity check. Higher totals act first.");
    roll(stat, RollKind::Initiative);
    stat.short = "Init";

    let ruling = "Each class's is worked out by itself, and they add. At +6, +11 and +16 a full attack gains another, each 5 lower.";
    let stat = list.add("base-attack", "Base attack", numbers.base_attack.clone(), ruling);
    let mut later = String::new();
    for step in 1..numbers.attacks() {
        append!(later, "", "/{:+}", stat.total.value() - 5 * step);
    }
    (stat.signed, stat.aside) = (true, later.into());
    headline(stat, "BAB");

    let ruling = "Base attack, Strength, and 4 for each step of size.";
    roll(list.add("grapple", "Grapple", numbers.grapple(), ruling), RollKind::Other);
    let ruling = "In feet. Medium or heavy armor or load takes off a third, unless you are a dwarf.";
    list.add("speed", "Speed", numbers.speed(state.status == Status::Disabled), ruling);
}

fn abilities(list: &mut List, numbers: &Numbers) {
    list.group = Group::Ability;
    let ruling =
        "The modifier beside it is half of what the score is above or below 10, rounded down. Checks add the modifier.";
    for ability in Ability::all() {
        let stat = list.add(ability.id(), ability.label(), numbers.scores[ability as usize].clone(), ruling);
        (stat.short, stat.aside) = (ability.short(), format!("{:+}", numbers.modifier(ability)).into());
        stat.roll = Some((RollKind::Check, numbers.ability_check(ability)));
    }
}

/// A skill that needs training is listed only once it has a rank.
fn skills(list: &mut List, numbers: &Numbers) {
    list.group = Group::Skill;
    let ruling =
        "House rule: the die is worth 30 on a 20 and −10 on a 1. The odds include this. Half a rank adds nothing.";
    let fields = numbers.build.data.get("skill_fields");
    for (position, skill) in skills::ALL.iter().enumerate() {
        if skill.id != skills::LANGUAGES && (!skill.needs_training || numbers.build.half_ranks[position] >= 2) {
            let (total, note) = numbers.skill(position);
            let stat = list.add(skill.stat, skill.name, total, ruling);
            roll(stat, RollKind::Check);
            (stat.naturals, stat.note) = (SKILL_CRITICALS, note.into());
            if skills::WITH_FIELDS.contains(&skill.id) {
                stat.aside = fields.get(skill.id).text().to_owned().into();
            }
        }
    }
}

fn details(list: &mut List, numbers: &Numbers, ledger: &Ledger) {
    list.group = Group::Detail;
    let ruling = "House rule: doing more than moving uses up two rounds in one.";
    list.add("breath", "Breath, rounds", Total::of(numbers.score(Ability::Con), "Constitution score"), ruling);
    let ruling = "Armor and shield add up. If the load's penalty is worse, it counts instead. Swim takes it twice.";
    list.add("check-penalty", "Check penalty", numbers.check_penalty(), ruling);

    let [light, medium, heavy] = numbers.load.limits;
    let ruling = "Fifty coins weigh a pound. A Small hero's arms and armor weigh half.";
    let stat = list.add("load", "Load, lb", numbers.load.total.clone(), ruling);
    stat.note = format!("A light load is up to {light} lb, a medium one {medium} and a heavy one {heavy}.").into();
    stat.aside = numbers.load.burden.label().into();

    let xp = Total::of(ledger.total, if ledger.is_empty { "the least for your level" } else { "in the ledger" });
    list.add("xp", "XP", xp, "Keep the ledger in Build.").note = ledger.text().into();

    if let Some(reduction) = numbers.damage_reduction() {
        let ruling =
            "It comes off damage that you enter as Weapon, which takes in claws and bites. Enter each blow by itself.";
        list.add("damage-reduction", "Damage reduction", reduction, ruling);
    }
    if let Some(gained) = numbers.build.feature("diamond-soul") {
        let ruling = "A caster must reach it with a d20 and their caster level.";
        list.add("spell-resistance", "Spell resistance", Total::of(gained.level + 10, gained.feature.name), ruling);
    }
}

fn caster(list: &mut List, numbers: &Numbers, casting: &Casting) {
    let (id, label) = match casting.class {
        Class::Bard => ("caster-level-bard", "Bard caster level"),
        Class::Cleric => ("caster-level-cleric", "Cleric caster level"),
        Class::Druid => ("caster-level-druid", "Druid caster level"),
        Class::Paladin => ("caster-level-paladin", "Paladin caster level"),
        Class::Ranger => ("caster-level-ranger", "Ranger caster level"),
        Class::Sorcerer => ("caster-level-sorcerer", "Sorcerer caster level"),
        _ => ("caster-level-wizard", "Wizard caster level"),
    };
    let ruling = "Its die rolls against spell resistance, with Spell Penetration.";
    let stat = list.add(id, label, casting.caster_level.clone(), ruling);
    let (level, ability) = (stat.total.value(), casting.ability.label());
    let (close, medium, long) = (25 + 5 * (level / 2), 100 + 10 * level, 400 + 40 * level);
    stat.note =
        format!("Close range is {close} feet, medium {medium} and long {long}. Your DCs go by {ability}.").into();
    stat.roll = Some((RollKind::Other, numbers.boosts.onto(stat.total.clone(), &["spell-penetration"])));

    let failure = numbers.spell_failure(casting.class);
    if failure.value() > 0 {
        let (id, label) = match casting.class {
            Class::Bard => ("spell-failure-bard", "Bard spell failure %"),
            Class::Sorcerer => ("spell-failure-sorcerer", "Sorcerer spell failure %"),
            _ => ("spell-failure-wizard", "Wizard spell failure %"),
        };
        list.add(id, label, failure, "An arcane spell with gestures is lost this often. A bard ignores light armor.");
    }
}
