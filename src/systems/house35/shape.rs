//! The keys of a 3.5 hero file.

use std::sync::LazyLock;

use super::boosts::{self, KINDS};
use super::house::xp::{ATTENDANCE, award_menu};
use super::house::{bag, checks};
use super::srd::abilities::Ability;
use super::srd::classes::{COMBAT_STYLES, Class, FAMILIARS, MOST_LEVELS};
use super::srd::{Menu, armory, effects, feats, ids, races, skills, spells};
use crate::play::state::{AMOUNT, BONUS, LAST_ROLL, PLAY};
use crate::rules::named::Named;
use crate::save::limits;
use crate::save::shape::{Field, Shape, field};
use crate::systems::story::STORY;

/// The id of a feat, weapon or spell that is the player's own.
pub const OWN: &str = "own";
pub const MOST_WEAPONS: usize = 20;
pub const MOST_XP: i64 = 9_999_999;

const NAME: Shape = Shape::Text(limits::NAME);

/// A weight or dice. It is text, so that `0.5` and `2d6` can be typed a character at a time.
const MEASURE: Shape = Shape::Text(20);
const SMALL: Shape = Shape::Int(0, 99);
const COINS: Shape = Shape::Int(0, 9_999_999);
const CLASS: Shape = Shape::Id("a class", Class::ids);
const SCHOOL: Shape = Shape::Id("a school of magic", || ids(&spells::school_menu()));
const WEAPON_POSITION: Shape = Shape::Int(0, MOST_WEAPONS as i64);

const fn by_ability(shape: Shape) -> [Field; 6] {
    [
        field("str", shape).or("strength"),
        field("dex", shape).or("dexterity"),
        field("con", shape).or("constitution"),
        field("int", shape).or("intelligence"),
        field("wis", shape).or("wisdom"),
        field("cha", shape).or("charisma"),
    ]
}
const SCORES: Shape = Shape::Object(&by_ability(Shape::Int(1, 60)));

const SKILL_POINTS: [Field; skills::COUNT] = {
    let mut fields = [field("", SMALL); skills::COUNT];
    let mut position = 0;
    while position < skills::COUNT {
        fields[position] = field(skills::ALL[position].id, SMALL);
        position += 1;
    }
    fields
};
const SKILL_FIELDS: [Field; 6] = {
    let [a, b, c, d, e, f] = skills::WITH_FIELDS;
    [field(a, NAME), field(b, NAME), field(c, NAME), field(d, NAME), field(e, NAME), field(f, NAME)]
};
const LEVEL: &[Field] = &[
    field("class", CLASS).required(),
    field("hit_die", Shape::Int(1, 99)),
    field("increase", Shape::Id("an ability", Ability::ids)),
    field("skills", Shape::Object(&SKILL_POINTS)),
];

const BONUSES: Field = field(
    "bonuses",
    Shape::List(
        &Shape::Object(&[
            field("to", Shape::Id("a number on the sheet", || ids(&boosts::targets()))).required(),
            field("amount", BONUS),
            field("type", Shape::Id("a type of bonus", || ids(&KINDS))),
        ]),
        10,
    ),
);
const OWN_NAME: Field = field("name", NAME);
const OWN_TEXT: Field = field("text", Shape::Text(1_000));
/// Items and spells are many, so their texts are shorter.
const SHORT_TEXT: Field = field("text", Shape::Text(500));
const USES: Field = field("uses", Shape::Int(0, 20));
const OFF: Field = field("off", Shape::Flag);
const APPROVED: Field = field("approved", Shape::Flag);
const ENHANCEMENT: Field = field("enhancement", Shape::Int(0, 10));
const MASTERWORK: Field = field("masterwork", Shape::Flag);

const FEAT: &[Field] = &[
    field("id", Shape::Id("a feat", || or_own(feats::ALL.iter().map(|feat| feat.id).collect()))).required(),
    field("choice", Shape::Id("a weapon, skill or school", || ids(&feats::all_choices()))),
    OWN_NAME,
    OWN_TEXT,
    USES,
    BONUSES,
    OFF,
    APPROVED,
];
const EFFECT: &[Field] = &[OWN_NAME, OWN_TEXT, USES, BONUSES, OFF, APPROVED];
const ITEM: &[Field] = &[
    OWN_NAME,
    SHORT_TEXT,
    field("count", AMOUNT),
    field("weight", MEASURE),
    field("charges", AMOUNT),
    USES,
    BONUSES,
    field("in_bag", Shape::Flag),
    OFF,
    APPROVED,
];
const WEAPON: &[Field] = &[
    field("id", Shape::Id("a weapon", || ids(&armory::weapon_menu(|_| true)))).required(),
    OWN_NAME,
    MASTERWORK,
    ENHANCEMENT,
    field("two_handed", Shape::Flag),
    field("strength", Shape::Int(0, 20)),
    field("keen", Shape::Flag),
    field("dice", MEASURE),
    field("extra_dice", MEASURE),
    field("attack", BONUS),
    field("damage", BONUS),
    APPROVED,
];
const QUALITY: Shape = Shape::Object(&[MASTERWORK, ENHANCEMENT, field("mithral", Shape::Flag)]);
/// The loader asks for them once for each spell of a hero.
static SPELL_IDS: LazyLock<Vec<&str>> = LazyLock::new(|| or_own(spells::ALL.iter().map(|spell| spell.id).collect()));
const SPELL: &[Field] = &[
    field("id", Shape::Id("a spell", || SPELL_IDS.clone())).required(),
    field("class", CLASS),
    field("prepared", Shape::Int(0, 20)),
    field("domain", Shape::Flag),
    field("level", Shape::Int(0, 9)),
    OWN_NAME,
    SHORT_TEXT,
    APPROVED,
];
const XP_ENTRY: &[Field] = &[
    field("for", Shape::Id("a kind of award", || ids(&award_menu()))),
    field("amount", Shape::Int(-MOST_XP, MOST_XP)),
    field("attendance", Shape::Id("a kind of attendance", || ids(&ATTENDANCE))),
    field("note", Shape::Text(100)),
    field("date", Shape::Text(40)),
];

/// What play costs in this game, beyond the shared `play`.
const TRACK: &[Field] = &[
    field("nonlethal", AMOUNT),
    field("ability_damage", Shape::Object(&by_ability(SMALL))),
    field("negative_levels", SMALL),
    field("breath", AMOUNT),
    field("bag_minutes", SMALL),
    field("lay-on-hands", AMOUNT),
    field("wholeness-of-body", AMOUNT),
];
/// The toggles of the attack, and what the other tools are set to.
const AIM: &[Field] = &[
    field("weapon", WEAPON_POSITION),
    field("off_hand", WEAPON_POSITION),
    field("ac", SMALL),
    field("power_attack", Shape::Int(0, 20)),
    field("combat_expertise", Shape::Int(0, 5)),
    field("increments", Shape::Int(0, 9)),
    field("favored", SMALL),
    field("other", BONUS),
    field("charge", Shape::Flag),
    field("defensive", Shape::Flag),
    field("flanking", Shape::Flag),
    field("cover", Shape::Flag),
    field("two_weapons", Shape::Flag),
    field("flurry", Shape::Flag),
    field("rapid_shot", Shape::Flag),
    field("manyshot", Shape::Flag),
    field("point_blank", Shape::Flag),
    field("thrown", Shape::Flag),
    field("sneak", Shape::Flag),
    field("dodge", Shape::Flag),
    field("immune", Shape::Flag),
    field("check", Shape::Id("a check", checks::ids)),
    field("dc", SMALL),
    field("healer", BONUS),
    field("portion", AMOUNT),
    field("gift", Shape::Id("a spell or song", || effects::ALL.iter().map(|known| known.id).collect())),
    field("gift_level", Shape::Int(1, 20)),
    field("bag", BAG),
    field("passenger", Shape::Id("a kind of creature", || ids(&bag::PASSENGERS))),
];
const BAG: Shape = Shape::Id("a type of bag of holding", || ids(&bag::menu()));

pub const HERO: Shape = Shape::Object(&[
    field("name", NAME),
    field("race", Shape::Id("a race", || ids(&races::menu()))),
    field("alignment", Shape::Id("an alignment", || ids(&races::ALIGNMENTS))),
    field("scores", SCORES),
    field("rolled", Shape::List(&Shape::Int(0, 999), 24)),
    field("rolled_dice", Shape::List(&Shape::Int(1, 6), 24)),
    field("before_trading", SCORES),
    field("levels", Shape::List(&Shape::Object(LEVEL), MOST_LEVELS as usize)),
    field("skill_fields", Shape::Object(&SKILL_FIELDS)),
    field("feats", Shape::List(&Shape::Object(FEAT), 100)),
    field("domains", Shape::List(&Shape::Id("a domain", || ids(&spells::domain_menu())), 22)),
    field("school", SCHOOL),
    field("prohibited", Shape::List(&SCHOOL, 8)),
    field("familiar", Shape::Id("a familiar", || ids(&familiar_menu()))),
    field("combat_style", Shape::Id("a combat style", || ids(&COMBAT_STYLES))),
    field("favored_enemies", Shape::List(&Shape::Object(&[OWN_NAME, field("bonus", Shape::Int(0, 20))]), 10)),
    field("armor", Shape::Id("an armor", || ids(&armory::armor_menu(false)))),
    field("armor_quality", QUALITY),
    field("shield", Shape::Id("a shield", || ids(&armory::armor_menu(true)))),
    field("shield_quality", QUALITY),
    field("weapons", Shape::List(&Shape::Object(WEAPON), MOST_WEAPONS)),
    field("items", Shape::List(&Shape::Object(ITEM), 200)),
    field("bag", BAG),
    field("coins", Shape::Object(&[field("pp", COINS), field("gp", COINS), field("sp", COINS), field("cp", COINS)])),
    field("effects", Shape::List(&Shape::Object(EFFECT), 50)),
    field("spells", Shape::List(&Shape::Object(SPELL), 400)),
    field("languages", NAME),
    field("xp", Shape::List(&Shape::Object(XP_ENTRY), 1_000)),
    field("con_lost", SMALL),
    field("retired", Shape::Flag),
    STORY,
    field("track", Shape::Object(TRACK)),
    field("aim", Shape::Object(AIM)),
    PLAY,
    LAST_ROLL,
]);

fn or_own(mut ids: Vec<&'static str>) -> Vec<&'static str> {
    ids.push(OWN);
    ids
}

pub fn familiar_menu() -> Menu {
    FAMILIARS.iter().map(|&(id, name, ..)| (id, name)).collect()
}
