//! Simplex's numbers as the sheet lists them, each with its name and ruling.

use super::numbers::Numbers;
use super::terms::{Defense, Skill};
use crate::rules::modifier::Total;
use crate::rules::modifier::target::{ATTACKS, DAMAGE, SAVES};
use crate::rules::named::Named;
use crate::sheet::moves::RollKind;
use crate::sheet::stat::Group::{Combat, Detail, Health, Now};
use crate::sheet::stat::{Group, Stat};

impl Numbers<'_> {
    pub fn stats(&self) -> Vec<Stat> {
        let max_hp = self.vitals.max_hp;
        let hp = Total::of(max_hp, "maximum").plus(-self.play.health.damage, "damage taken");
        let bloodied = Total::of(self.vitals.bloodied, format!("as half of {max_hp}"));
        let mut stats = Vec::with_capacity(20);
        Defense::all().for_each(|defense| stats.push(self.defense_stat(defense)));
        stats.push(Stat::new(
            Now,
            "hp",
            "Hit points now",
            hp,
            "At exactly 0 you are unconscious, and below 0 you are dying. A short rest restores them all.",
        ));
        stats.push(Stat::new(Health, "max-hp", "Hit points", self.max_hp.clone(), "Your health: that of your class and your archetype, and both their health bonuses once for each level, the first too.").headline("HP"));
        stats.push(Stat::new(Health, "bloodied", "Bloodied", bloodied, "Half your health, rounded down. You are bloodied at this or fewer hit points, and Second Wind heals this much."));
        stats.push(Stat::new(Combat, ATTACKS, "Attack", self.attack(), "Our stand-in: your level and your weapon's accuracy, against the defense that the power names. A natural 20 hits and a natural 1 misses.").signed().headline("Atk"));
        stats.push(Stat::new(Combat, DAMAGE, "Damage bonus", self.damage_bonus(), "Our stand-in: a hit deals the power's number of weapon dice, plus 4 and your level. Levels 11 and 21 each add a die. On a natural 20, each die shows its highest face.").signed().headline("Dmg"));
        stats.push(
            Stat::new(
                Combat,
                "initiative",
                "Initiative",
                self.initiative(),
                "Your level. Add it to a d20 when a fight starts: higher totals act first.",
            )
            .rolled(RollKind::Initiative)
            .headline("Init"),
        );
        stats.push(Stat::new(
            Combat,
            "speed",
            "Speed",
            self.speed(),
            "The squares that one move action takes you: 6, or 4 in plate.",
        ));
        stats.push(Stat::new(Detail, SAVES, "Saving throw", self.saves(), "A saving throw succeeds on 10 or more. Your level is not added. A bonus to saving throws also helps a death save.").rolled(RollKind::Save));
        Skill::all().for_each(|skill| stats.push(self.skill_stat(skill)));
        stats
    }

    fn defense_stat(&self, defense: Defense) -> Stat {
        let (short, purpose) = [
            ("Fort", "It withstands poison and brute force."),
            ("Ref", "It dodges blades, arrows and blasts."),
            ("Will", "It resists fear and enchantment."),
        ][defense as usize];
        let ruling = "Your class, your archetype and your level together, and 1 if your armor guards it. Simplex has no Armor Class.";
        let stat = Stat::new(Group::Defense, defense.id(), defense.label(), self.defense(defense), ruling);
        Stat { note: purpose.into(), ..stat.headline(short) }
    }

    fn skill_stat(&self, skill: Skill) -> Stat {
        let ruling = "Your ranks and your level, and 4 more if trained. Training never counts twice.";
        let stat = Stat::new(Group::Skill, skill.stat(), skill.label(), self.skill(skill), ruling);
        Stat { note: [skill.purpose(), "."].concat().into(), ..stat.rolled(RollKind::Check) }
    }
}
