//! The toggles on the attack. One that the hero has no right to is read as off.

use super::boosts::Boosts;
use super::build::Build;

#[derive(Clone, Copy, Default)]
pub struct Aim {
    pub weapon: usize,
    pub off_hand: Option<usize>,
    pub ac: Option<i32>,
    pub power_attack: i32,
    pub combat_expertise: i32,
    /// Range increments beyond the first.
    pub increments: i32,
    /// The bonus against the chosen favored enemy.
    pub favored: i32,
    pub other: i32,
    pub charge: bool,
    pub defensive: bool,
    pub flanking: bool,
    pub cover: bool,
    pub two_weapons: bool,
    pub flurry: bool,
    pub rapid_shot: bool,
    pub manyshot: bool,
    pub point_blank: bool,
    pub thrown: bool,
    pub sneak: bool,
    pub dodge: bool,
    pub immune: bool,
}

impl Aim {
    pub fn read(build: &Build, base_attack: i32) -> Self {
        let aim = build.data.get("aim");
        let (on, number) = (|key| aim.get(key).flag(), |key| aim.get(key).int_or(0));
        let traded = |key, feat| if build.has(feat) { number(key).min(base_attack) } else { 0 };
        let mut enemies = build.data.get("favored_enemies").items();
        let enemy = aim.get("favored").int().and_then(|position| enemies.nth(position as usize));
        Self {
            weapon: number("weapon") as usize,
            off_hand: aim.get("off_hand").int().map(|position| position as usize),
            ac: aim.get("ac").int(),
            power_attack: traded("power_attack", "power-attack"),
            combat_expertise: traded("combat_expertise", "combat-expertise"),
            increments: number("increments"),
            favored: enemy
                .filter(|_| build.has_feature("favored-enemy"))
                .map_or(0, |enemy| enemy.get("bonus").int_or(2)),
            other: number("other"),
            charge: on("charge"),
            defensive: on("defensive"),
            flanking: on("flanking"),
            cover: on("cover"),
            two_weapons: on("two_weapons"),
            flurry: on("flurry") && build.has_feature("flurry-of-blows"),
            rapid_shot: on("rapid_shot") && build.has("rapid-shot"),
            manyshot: on("manyshot") && build.has("manyshot"),
            point_blank: on("point_blank") && build.has("point-blank-shot"),
            thrown: on("thrown"),
            sneak: on("sneak") && build.has_feature("sneak-attack"),
            dodge: on("dodge") && build.has("dodge"),
            immune: on("immune"),
        }
    }

    /// What the toggles do to AC, for as long as they are on.
    pub fn add_defenses(&self, build: &Build, boosts: &mut Boosts) {
        let parrying = self.two_weapons && build.has("two-weapon-defense");
        let lines = [
            (self.charge, -2, "", "charging"),
            (self.defensive, if build.ranks("tumble") >= 5 { 3 } else { 2 }, "dodge", "fighting defensively"),
            (true, self.combat_expertise, "dodge", "Combat Expertise"),
            (self.dodge, 1, "dodge", "Dodge"),
            (parrying, 1 + i32::from(self.defensive), "shield", "Two-Weapon Defense"),
        ];
        for (_, amount, kind, source) in lines.into_iter().filter(|(on, ..)| *on) {
            boosts.add_passing("ac", amount, kind, source);
        }
    }
}
