//! Weapons in hand: the attack bonus, damage and critical of each swing.

use super::aim::Aim;
use super::boosts::Boost;
use super::dice::Dice;
use super::numbers::Numbers;
use super::srd::abilities::Ability;
use super::srd::armory::{Grip, UNARMED, Weapon, find_weapon, monk_damage, resized};
use super::srd::classes::Class;
use super::text::append;
use super::worn::graded;
use crate::hero::Node;
use crate::rules::modifier::target::{ATTACKS, DAMAGE};
use crate::rules::modifier::{Line, Total};

pub struct Wielded<'a> {
    pub base: &'static Weapon,
    pub entry: Node<'a>,
    pub name: String,
}

impl<'a> Wielded<'a> {
    pub fn read(entry: Node<'a>) -> Option<Self> {
        let base = find_weapon(entry.get("id").text_or(UNARMED))?;
        let plain =
            graded(&base.name.to_ascii_lowercase(), entry.get("enhancement").int_or(0), entry.get("masterwork").flag());
        Some(Self { base, entry, name: entry.get("name").text_or(&plain).to_owned() })
    }

    pub fn is_melee(&self, aim: &Aim) -> bool {
        self.base.grip != Grip::Ranged && !(aim.thrown && self.base.range > 0)
    }

    pub fn is_bow(&self) -> bool {
        self.base.is("bow") || self.base.is("composite")
    }

    /// A double weapon's other end counts as a second weapon.
    pub fn has_free_hand(&self) -> bool {
        self.base.is("double") || self.base.grip != Grip::TwoHanded && !self.is_bow()
    }
}

/// The weapons in the file, and then the fists that everyone has.
pub fn all(data: Node<'_>) -> Vec<Wielded<'_>> {
    let mut weapons: Vec<Wielded> = data.get("weapons").items().filter_map(Wielded::read).collect();
    if weapons.iter().all(|weapon| weapon.base.id != UNARMED) {
        weapons.extend(Wielded::read(Node(&serde_json::Value::Null)));
    }
    weapons
}

/// The off hand may hold the first weapon again: one of a pair, or a double weapon's other end.
pub fn can_pair(weapons: &[Wielded], held: usize, other: usize) -> bool {
    let is_double = |position: usize| weapons[position].base.is("double");
    other == held || weapons[other].has_free_hand() && !is_double(held) && !is_double(other)
}

/// The first other melee weapon that fits, before a pair, and a pair before a fist.
pub fn usual_off_hand(weapons: &[Wielded], held: usize) -> usize {
    let is_arm = |other: usize| weapons[other].base.grip != Grip::Ranged && weapons[other].base.id != UNARMED;
    (0..weapons.len()).find(|&other| other != held && can_pair(weapons, held, other) && is_arm(other)).unwrap_or(held)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Alone,
    /// With another weapon in the off hand, or in a flurry.
    Main,
    Off,
}

pub struct Swing {
    pub weapon: String,
    pub attack: Total,
    pub dice: Dice,
    pub bonus: Total,
    /// Dice that a critical hit does not multiply, each with its name.
    pub extra: Vec<(Dice, String)>,
    pub threat: i32,
    pub multiplier: i32,
    /// Arrows that ride on the one attack roll, beyond the first.
    pub more_arrows: i32,
}

impl Swing {
    /// "1d8+3 slashing plus 1d6 fire". `harm` may be empty.
    pub fn damage_text(&self, harm: &str) -> String {
        let mut text = self.dice.to_string();
        if self.bonus.value() != 0 {
            append!(text, "", "{:+}", self.bonus.value());
        }
        if !harm.is_empty() {
            append!(text, " ", "{harm}");
        }
        for (dice, name) in &self.extra {
            append!(text, " ", "plus {dice} {name}");
        }
        text
    }
}

impl Numbers<'_> {
    /// The position of the weapon in hand.
    pub fn held(&self, weapons: &[Wielded]) -> usize {
        if self.aim.weapon < weapons.len() { self.aim.weapon } else { 0 }
    }

    /// The second weapon, when the toggle is on.
    pub fn off_hand(&self, weapons: &[Wielded], held: usize) -> Option<usize> {
        let chosen = self.aim.off_hand.filter(|&other| other < weapons.len() && can_pair(weapons, held, other));
        (self.aim.two_weapons && weapons[held].has_free_hand()).then(|| chosen.unwrap_or(usual_off_hand(weapons, held)))
    }

    /// `first` is whether effects that last for one attack still count.
    pub fn swing(&self, weapon: &Wielded, aim: &Aim, hand: Hand, first: bool) -> Swing {
        let (base, entry, build) = (weapon.base, weapon.entry, &self.build);
        let melee = weapon.is_melee(aim);
        let gripped = base.grip == Grip::TwoHanded || base.grip == Grip::OneHanded && entry.get("two_handed").flag();
        let both_hands = melee && gripped && hand == Hand::Alone;
        let end = usize::from(hand == Hand::Off);
        let monk = build.level_of(Class::Monk);
        let medium = if base.id == UNARMED && monk > 0 { monk_damage(monk) } else { base.damage[end] };
        let dice = Dice::read(entry.get("dice").text()).or_else(|| Dice::read(resized(medium, self.size)));
        let mut extra = Vec::new();
        if let Some(dice) = Dice::read(entry.get("extra_dice").text()) {
            let name = entry.get("extra_dice").text().trim().split_once(' ').map_or("extra", |(_, name)| name);
            extra.push((dice, name.to_owned()));
        }
        if let Some(sneak) = build.feature("sneak-attack").filter(|_| aim.sneak && !aim.immune) {
            extra.push((Dice { count: sneak.times, sides: 6 }, "sneak attack".to_owned()));
        }
        let keen = entry.get("keen").flag() || build.has_for("improved-critical", base.family());
        let counts = |boost: &Boost| first || !boost.once;
        let reach = if melee { ["melee-attack", "melee-damage"] } else { ["ranged-attack", "ranged-damage"] };
        let attack = self.attack_bonus(weapon, aim, both_hands);
        let bonus = self.damage_bonus(weapon, aim, hand, both_hands);
        Swing {
            weapon: weapon.name.clone(),
            attack: self.boosts.some_onto(attack, &[ATTACKS, reach[0]], &counts),
            dice: dice.unwrap_or_default(),
            bonus: if dice.is_some() {
                self.boosts.some_onto(bonus, &[DAMAGE, reach[1]], &counts)
            } else {
                Total::default()
            },
            extra,
            threat: if keen { 2 * base.threat - 21 } else { base.threat },
            multiplier: base.multiplier[end],
            more_arrows: 0,
        }
    }

    fn attack_bonus(&self, weapon: &Wielded, aim: &Aim, both_hands: bool) -> Total {
        let (base, entry, build) = (weapon.base, weapon.entry, &self.build);
        let melee = weapon.is_melee(aim);
        let mut total = Total::of(self.base_attack.value(), "base attack");
        let shield_penalty = build.shield().map_or(0, |shield| shield.check_penalty);
        let finesse = build.has("weapon-finesse")
            && (base.grip == Grip::Light || base.is("finesse"))
            && self.modifier(Ability::Dex) + shield_penalty > self.modifier(Ability::Str);
        total = self.plus_ability(total, if melee && !finesse { Ability::Str } else { Ability::Dex });
        total = enhanced(total, entry.get("enhancement").int_or(0).max(entry.get("masterwork").flag().into()), weapon);
        let too_stiff = base.is("composite") && self.modifier(Ability::Str) < entry.get("strength").int_or(0);
        let buckler = build.shield().is_some_and(|shield| shield.base.id == "buckler");
        let lines = [
            (true, self.size_modifier(), "size"),
            (melee && finesse, shield_penalty, "shield, with Weapon Finesse"),
            (!build.can_wield(base, both_hands), -4, "not proficient"),
            (too_stiff, -2, "too weak for the bow"),
            (buckler && both_hands, -1, "buckler"),
            (build.race.id == "halfling" && !melee && (!base.shoots() || base.is("sling")), 1, "halfling"),
            (build.has_for("weapon-focus", base.family()), 1, "Weapon Focus"),
            (build.has_for("greater-weapon-focus", base.family()), 1, "Greater Weapon Focus"),
            (true, entry.get("attack").int_or(0), "this weapon"),
            (melee, -aim.power_attack, "Power Attack"),
            (melee, -aim.combat_expertise, "Combat Expertise"),
            (melee && aim.charge, 2, "charging"),
            (melee && aim.flanking, 2, "flanking"),
            (aim.cover && (melee || !build.has("improved-precise-shot")), -4, "cover"),
            (aim.defensive, -4, "fighting defensively"),
            (!melee && aim.point_blank, 1, "Point Blank Shot"),
            (!melee, -2 * aim.increments, "range"),
            (true, aim.other, "other"),
        ];
        with_lines(total, &lines)
    }

    fn damage_bonus(&self, weapon: &Wielded, aim: &Aim, hand: Hand, both_hands: bool) -> Total {
        let (base, entry, build) = (weapon.base, weapon.entry, &self.build);
        let (melee, strength) = (weapon.is_melee(aim), self.modifier(Ability::Str));
        let monk_fist = base.id == UNARMED && build.level_of(Class::Monk) > 0;
        let (strength, label) = match strength {
            _ if base.is("crossbow") => (0, ""),
            ..=0 => (strength, "Str"),
            _ if base.is("composite") => (strength.min(entry.get("strength").int_or(0)), "Str, up to the bow's rating"),
            _ if base.is("bow") => (0, ""),
            _ if both_hands => (strength * 3 / 2, "Str, in two hands"),
            _ if hand == Hand::Off && !monk_fist => (strength / 2, "Str, in the off hand"),
            _ => (strength, "Str"),
        };
        let total = enhanced(Total::default().plus(strength, label), entry.get("enhancement").int_or(0), weapon);
        let light = base.id != UNARMED && (base.grip == Grip::Light || hand == Hand::Off && base.is("double"));
        let lines = [
            (build.has_for("weapon-specialization", base.family()), 2, "Weapon Specialization"),
            (build.has_for("greater-weapon-specialization", base.family()), 2, "Greater Weapon Specialization"),
            (true, entry.get("damage").int_or(0), "this weapon"),
            (melee && !light, aim.power_attack * if both_hands { 2 } else { 1 }, "Power Attack"),
            (!melee && aim.point_blank, 1, "Point Blank Shot"),
            (true, aim.favored, "favored enemy"),
        ];
        with_lines(total, &lines)
    }
}

fn enhanced(total: Total, amount: i32, weapon: &Wielded) -> Total {
    if amount == 0 {
        total
    } else {
        total.with(Line::new(amount, format!("{} (enhancement)", weapon.name)).of_kind("enhancement"))
    }
}

fn with_lines(total: Total, lines: &[(bool, i32, &'static str)]) -> Total {
    lines.iter().filter(|(applies, ..)| *applies).fold(total, |total, &(_, amount, label)| total.plus(amount, label))
}
