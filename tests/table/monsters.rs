//! Quick monsters, typed ones, and the XP budget.

use std::sync::Arc;

use second_wind::hero::Hero;
use second_wind::rules::odds::NextDie;
use second_wind::table::budget::{difficulty, steps};
use second_wind::table::fight::{Combatant, Fight};
use second_wind::table::monster::{Defense, Monster, dice_in};
use second_wind::table::party::Member;
use second_wind::table::quick::{Rank, Recipe, Role, Yardstick};
use second_wind::table::simulator::Simulator;
use second_wind::table::{invitation, typed};
use serde_json::json;

use crate::support::{Player, assert_says};

fn lite(growth: bool) -> Hero {
    Player::of("lite", json!({ "table": { "growth": growth } })).hero
}

fn made(model: &Hero, party_level: i32, level: i32, role: Role, rank: Rank) -> Monster {
    Yardstick::new(model, party_level).unwrap().monster(Recipe { level, role, rank, ..Recipe::default() })
}

pub fn fight_of(monster: &Monster, count: usize) -> Fight {
    let combatant = Combatant { monster: Some(Arc::new(monster.clone())), ..Combatant::default() };
    Fight { combatants: vec![combatant; count], ..Fight::default() }
}

#[test]
fn at_level_1_a_lite_monster_has_the_numbers_of_4th_edition() {
    let first = |role, rank| made(&lite(false), 1, 1, role, rank);
    let plain = first(Role::Skirmisher, Rank::Standard);
    assert_eq!((plain.hp, plain.defenses.0, plain.attack), (32, [15, 13, 13, 13].map(Some), 6));
    assert_eq!((plain.row, plain.xp), ((1..=20).collect(), 100));
    let roles = [Role::Soldier, Role::Brute, Role::Artillery, Role::Controller, Role::Lurker];
    let bodies = roles.map(|role| first(role, Rank::Standard)).map(|each| (each.hp, each.defenses.0[0].unwrap()));
    assert_eq!(bodies, [(32, 17), (34, 13), (30, 13), (32, 15), (30, 15)]);
    assert_eq!(first(Role::Brute, Rank::Standard).row[19], 25);

    let ranks = [Rank::Minion, Rank::Elite, Rank::Solo].map(|rank| first(Role::Skirmisher, rank));
    assert_eq!((ranks[0].row[0], ranks[0].row[19]), (1, 10));
    let numbers = ranks.map(|each| (each.hp, each.xp, each.saves, each.action_points, each.attacks));
    assert_eq!(numbers, [(1, 25, 0, 0, 1), (64, 200, 2, 1, 2), (128, 500, 5, 2, 4)]);

    let recipe = Recipe { level: 1, against: Some(Defense::Will), area: true, ..Recipe::default() };
    let blaster = Yardstick::new(&lite(false), 1).unwrap().monster(recipe);
    assert_eq!((blaster.attack, blaster.targets, blaster.row[19]), (4, 2, 15));
}

#[test]
fn each_level_above_the_party_changes_a_monster_as_in_4th_edition() {
    // At level 4: AC 18, other defenses 16, attack +9, 56 hit points, severity 5.
    let above = made(&lite(false), 1, 4, Role::Skirmisher, Rank::Standard);
    assert_eq!((above.hp, above.defenses.0, above.attack), (56, [18, 16, 16, 16].map(Some), 9));
    assert_eq!((above.row[0], above.row[19], above.xp), (2, 25, 175));
    let far_below = made(&lite(false), 30, 1, Role::Brute, Rank::Standard);
    assert!(far_below.hp >= 1 && far_below.row[0] >= 1);
}

#[test]
fn a_tables_own_damage_row_is_used_for_its_monsters() {
    let row: Vec<i32> = (5..25).collect();
    let model = Player::of("lite", json!({ "table": { "damage": [{ "severity": 4, "values": row }] } })).hero;
    assert_eq!(made(&model, 1, 1, Role::Soldier, Rank::Standard).row, row);
}

#[test]
fn lite_heroes_hit_a_standard_monster_50_to_70_percent_and_five_win_80_percent() {
    for (growth, level) in [false, true].into_iter().flat_map(|growth| [1, 5, 10, 20, 30].map(|level| (growth, level)))
    {
        let model = lite(growth);
        let monster = made(&model, level, level, Role::Skirmisher, Rank::Standard);
        let seated = |hero: &Hero| Member::new(invitation::at_table(hero, &model, level).unwrap());
        let heroes: Vec<Member> = model.system.ready_made_heroes().iter().map(|each| seated(&each.hero)).collect();
        for sheet in heroes.iter().map(Member::sheet) {
            let bonus = sheet.stat("attack").unwrap().total.value();
            let chance = NextDie::default().to_hit(bonus, monster.defenses.0[0].unwrap());
            assert!((50..=70).contains(&chance), "{} at level {level} hits {chance}%", sheet.name);
        }
        let mut worst = u32::MAX;
        for first in 0..heroes.len() {
            let five: Vec<Member> = heroes.iter().cycle().skip(first).take(5).cloned().collect();
            let mut simulator = Simulator::new(&five, &fight_of(&monster, 5), first as u64).unwrap();
            simulator.run(200);
            worst = worst.min(simulator.tally.wins / 2);
        }
        println!("level {level}, growth {growth}: the worst five win {worst}%");
        assert!(worst >= 80, "at level {level}, growth {growth}, some five win only {worst}%");
    }
}

#[test]
fn the_budget_is_the_heroes_times_the_xp_of_the_encounters_level() {
    assert_eq!(steps(5, 5), [("easy", 750), ("standard", 1000), ("hard", 1500), ("deadly", 2500)]);
    let verdicts = [200, 400, 500, 625, 750, 1000, 1250].map(|xp| difficulty(xp, 5, 1));
    assert_eq!(verdicts, ["trivial", "easy", "standard", "standard", "hard", "hard", "deadly"]);
    assert_eq!(difficulty(5 * 19_000, 5, 30), "standard");
    let minion = |level| made(&lite(false), level, level, Role::Lurker, Rank::Minion).xp;
    assert_eq!([2, 3, 4].map(minion), [31, 38, 44]);
}

#[test]
fn typed_numbers_are_read_as_people_write_them() {
    let read = ["2d6+3", " d8 ", "1D10 − 1", "9"].map(dice_in);
    assert_eq!(read, [Some((2, 6, 3)), Some((1, 8, 0)), Some((1, 10, -1)), Some((0, 1, 9))]);
    assert_eq!(["", "d", "2d0", "0d6", "2d6+", "1d6+1d4", "1000d6"].map(dice_in), [None; 7]);

    let ogre = typed::group(&json!({ "name": " Ogre ", "hp": "29", "attack": "+8", "ac": "" }), None).unwrap();
    assert_eq!(
        (ogre.monster.name.as_str(), ogre.monster.attack, ogre.monster.defenses.0[0], ogre.count),
        ("Ogre", 8, None, 1)
    );
    let refusal = |draft| typed::group(&draft, None).unwrap_err();
    assert_says(&refusal(json!({ "name": " ", "hp": "3" })), "needs a name and hit points");
    assert_says(&refusal(json!({ "name": "Ogre", "hp": "many" })), "Hit points: \"many\" is not a whole number");
    assert_says(&refusal(json!({ "name": "Ogre", "hp": "3", "damage": "a lot" })), "Damage dice");
}

#[test]
fn a_simplex_monster_has_defenses_of_12_and_attacks_at_3_and_deals_8_all_plus_its_level() {
    let model = Player::of("simplex", json!({})).hero;
    let plain = made(&model, 1, 5, Role::Soldier, Rank::Standard);
    assert_eq!((plain.hp, plain.defenses.0, plain.attack), (64, [None, Some(17), Some(17), Some(17)], 8));
    assert_eq!((plain.damage.as_str(), plain.against), ("13", Defense::Fortitude));
    let others =
        [(Role::Brute, Rank::Elite), (Role::Lurker, Rank::Minion)].map(|(role, rank)| made(&model, 4, 4, role, rank));
    assert_eq!(others.map(|each| (each.hp, each.damage)), [(128, "15".to_owned()), (1, "6".to_owned())]);
}

#[test]
fn five_simplex_heroes_win_a_standard_fight_80_percent_of_the_time() {
    let model = Player::of("simplex", json!({})).hero;
    for level in [1, 5, 10] {
        let seated = |hero: &Hero| Member::new(invitation::at_table(hero, &model, level).unwrap());
        let five: Vec<Member> =
            model.system.ready_made_heroes().iter().cycle().take(5).map(|each| seated(&each.hero)).collect();
        let monster = made(&model, level, level, Role::Skirmisher, Rank::Standard);
        let mut simulator = Simulator::new(&five, &fight_of(&monster, 5), 1).unwrap();
        simulator.run(500);
        assert!(simulator.tally.wins >= 400, "level {level}");
        assert!(simulator.usage.iter().all(|each| each.played.iter().any(|title| title == "Second Wind")));
    }
}
