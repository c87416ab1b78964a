//! The swings of a single and of a full attack.

use super::aim::Aim;
use super::numbers::Numbers;
use super::srd::armory::Grip;
use super::srd::classes::Class;
use super::weapons::{Hand, Swing, Wielded};

impl Swing {
    fn lower(&mut self, penalty: i32, label: &'static str) {
        self.attack = std::mem::take(&mut self.attack).plus(-penalty, label);
    }
}

impl Numbers<'_> {
    /// How many attacks base attack alone gives with this weapon. Reloading allows some only one.
    pub fn iteratives(&self, weapon: &Wielded) -> i32 {
        if self.reloads_slowly(weapon) { 1 } else { self.attacks() }
    }

    fn reloads_slowly(&self, weapon: &Wielded) -> bool {
        match weapon.base.id {
            "heavy-crossbow" | "sling" => true,
            id @ ("light-crossbow" | "hand-crossbow") => !self.build.has_for("rapid-reload", id),
            _ => false,
        }
    }

    /// With the weapon in hand and the toggles that are on.
    pub fn declared(&self, weapons: &[Wielded], full: bool) -> Vec<Swing> {
        let held = self.held(weapons);
        if full {
            return self.full_attack(weapons, &self.aim, held, self.off_hand(weapons, held));
        }
        let mut swing = self.swing(&weapons[held], &self.aim, Hand::Alone, true);
        if self.aim.manyshot && weapons[held].is_bow() {
            let arrows = self.iteratives(&weapons[held]).max(2);
            swing.more_arrows = arrows - 1;
            swing.lower(2 * arrows, "Manyshot");
        }
        vec![swing]
    }

    pub fn full_attack(&self, weapons: &[Wielded], aim: &Aim, held: usize, off_hand: Option<usize>) -> Vec<Swing> {
        let (weapon, build) = (&weapons[held], &self.build);
        let monk = build.level_of(Class::Monk);
        let flurry = aim.flurry && weapon.base.is("monk") && build.armor().is_none();
        let quick = !self.reloads_slowly(weapon);
        let rapid = aim.rapid_shot && !weapon.is_melee(aim) && quick;
        let more = i32::from(flurry) * (1 + i32::from(monk >= 11))
            + i32::from(rapid)
            + i32::from(self.boosts.has("haste") && quick);

        let [main_penalty, off_penalty] = off_hand.map_or([0; 2], |position| {
            let off = weapons[position].base;
            let relief = if off.grip == Grip::Light || off.is("double") { 2 } else { 0 };
            if build.has("two-weapon-fighting") { [4, 4] } else { [6, 10] }.map(|penalty| penalty - relief)
        });
        let mut swings: Vec<Swing> = Vec::new();
        let mut add = |weapon, hand, step: i32| {
            let mut swing = self.swing(weapon, aim, hand, swings.is_empty());
            swing.lower(if hand == Hand::Off { off_penalty } else { main_penalty }, "two weapons");
            swing.lower(if flurry { i32::from(monk < 5) + i32::from(monk < 9) } else { 0 }, "flurry");
            swing.lower(if rapid { 2 } else { 0 }, "Rapid Shot");
            swing.lower(5 * step.max(0), "later attack");
            if hand == Hand::Off {
                swing.weapon += ", off hand";
            }
            swings.push(swing);
        };
        // The extra attacks come first, at the top bonus.
        for step in -more..self.iteratives(weapon) {
            add(weapon, if off_hand.is_some() || flurry { Hand::Main } else { Hand::Alone }, step);
        }
        if let Some(position) = off_hand {
            let later = i32::from(build.has("improved-two-weapon-fighting"))
                + i32::from(build.has("greater-two-weapon-fighting"));
            for step in 0..later + 1 {
                add(&weapons[position], Hand::Off, step);
            }
        }
        swings
    }
}
