//! Damage, attacks, undo, and links that arrive in the middle of it.

use second_wind::rules::condition::Condition;
use second_wind::rules::damage::DamageType;
use second_wind::rules::effect::{Effect, Until};
use second_wind::table;
use second_wind::table::challenge::{Challenge, Mark};
use second_wind::table::fight::{Group, Order};
use second_wind::table::simulator::Simulator;
use serde_json::json;

use crate::gm::{Gm, goblin, sample};
use crate::support::{Player, assert_says};

#[test]
fn damage_to_several_meets_each_ones_resistances_and_is_one_undo_step() {
    let mut gm = Gm::fighting(&[("oru", 20), ("tam", 5)], 2);
    gm.fight(Order::Temporary(vec![gm.key("Goblin 2")], 3), &[]);
    let names = ["Oru", "Tam", "Goblin 1", "Goblin 2"];
    let event = gm.fight(Order::Damage(names.map(|name| gm.key(name)).into(), 8, DamageType::Fire), &[]);
    assert_says(&event, "8 + 5 vulnerable");
    assert_eq!(names.map(|name| gm.hp(name)), [10, 23, 12, 15]);
    assert_eq!((gm.saved_hp("Oru"), gm.saved[0].hero.revision), (10, 0));

    assert_says(&gm.travel(true).unwrap(), "Undone: 8 fire damage");
    assert_eq!((names.map(|name| gm.hp(name)), gm.saved_hp("Oru")), ([23, 31, 20, 20], 23));
    gm.travel(false);
    assert_eq!((gm.hp("Oru"), gm.saved_hp("Oru")), (10, 10));
}

#[test]
fn a_monster_is_defeated_at_0_and_its_xp_is_counted_at_the_end() {
    let mut gm = Gm::fighting(&[("tam", 20)], 2);
    assert_says(&gm.hurt("Goblin 1", 10), "20 → 10 · Bloodied");
    assert_says(&gm.hurt("Goblin 1", 50), "10 → 0 · Defeated");
    gm.hurt("Tam", 6);
    assert_says(&gm.fight(Order::End, &[]), "100 XP");
    assert_eq!((gm.names().len(), gm.saved_hp("Tam"), gm.saved[0].play.turn.running), (0, 25, false));
    gm.order(table::Order::Rest("extended-rest"));
    assert_eq!(gm.saved_hp("Tam"), 31);
}

#[test]
fn a_monsters_attack_counts_the_conditions_of_both_sides() {
    let mut gm = Gm::fighting(&[("tam", 5)], 1);
    let attack = |gm: &mut Gm, faces: &[u32]| gm.fight(Order::Attack(vec![gm.key("Tam")]), faces);
    let afflict = |gm: &mut Gm, name, condition| {
        gm.fight(Order::Afflict(vec![gm.key(name)], Effect::condition(condition, Until::Rest)), &[])
    };
    assert_says(&attack(&mut gm, &[12]), "Goblin misses Tam\n12 (d20) + 5 attack = 17 against AC 18");
    attack(&mut gm, &[13, 4]);
    assert_eq!(gm.hp("Tam"), 31 - 6);
    afflict(&mut gm, "Tam", Condition::Dazed);
    assert_says(&attack(&mut gm, &[11, 1]), "hits");
    afflict(&mut gm, "Goblin", Condition::Prone);
    assert_says(&attack(&mut gm, &[12]), "misses");
    afflict(&mut gm, "Goblin", Condition::Weakened);
    attack(&mut gm, &[20]);
    assert_eq!(gm.hp("Tam"), 31 - 6 - 3 - 8 / 2);
    afflict(&mut gm, "Goblin", Condition::Unconscious);
    assert_eq!(gm.get("Goblin").defenses(None).0[0], Some(10));
}

/// The GM has Tam at 21 and dazed. His player's link says 27, at level 2.
fn disputed() -> Gm {
    let mut gm = Gm::fighting(&[("tam", 20)], 1);
    gm.fight(Order::Afflict(vec![gm.key("Tam")], Effect::condition(Condition::Dazed, Until::Rest)), &[]);
    gm.hurt("Tam", 10);
    let mut player = Player::new(sample("tam")).with("level", 2);
    player.hurt(4);
    gm.receive(player.hero);
    gm
}

#[test]
fn the_gm_chooses_whose_hit_points_stand_and_the_rest_of_the_link_is_taken() {
    for (ours, hp) in [(true, 21), (false, 27)] {
        let mut gm = disputed();
        assert_eq!(gm.refusal(Order::NextTurn), "First choose whose hit points stand for Tam.");
        gm.fight(Order::Settle(gm.key("Tam"), ours), &[]);
        assert_eq!((gm.hp("Tam"), gm.saved_hp("Tam"), gm.effects("Tam")), (hp, hp, vec!["Dazed".to_owned()]));
        assert_eq!(gm.saved[0].sheet().stat("ac").unwrap().total.value(), 19);
        gm.next();
    }
}

#[test]
fn undo_leaves_alone_a_hero_whose_link_came_since() {
    let mut gm = disputed();
    gm.travel(true);
    assert_eq!((gm.hp("Tam"), gm.saved_hp("Tam")), (31, 27));
}

#[test]
fn a_link_in_the_middle_of_a_turn_does_not_start_it_twice() {
    let mut gm = Gm::fighting(&[("tam", 5)], 1);
    gm.fight(Order::Afflict(vec![gm.key("Tam")], Effect::ongoing(5, DamageType::Fire, Until::Rest)), &[]);
    gm.next();
    let mut player = Player::new(sample("tam"));
    player.hurt(5);
    gm.receive(player.hero);
    gm.next();
    assert_eq!((gm.hp("Tam"), gm.effects("Tam").len()), (26, 1));
}

#[test]
fn a_hero_who_was_deleted_does_not_stop_the_fight() {
    let mut gm = Gm::fighting(&[("tam", 20)], 1);
    gm.saved.clear();
    gm.next();
    gm.next();
    assert_eq!(gm.turn(), (2, "Tam"));
}

#[test]
fn bad_orders_say_why_and_change_nothing() {
    let mut gm = Gm::fighting(&[("tam", 20)], 1);
    let before = gm.keeper.table().clone();
    assert_says(&gm.refusal(Order::Heal(vec![gm.key("Goblin")], 0)), "from 1 to 9999");
    assert_says(&gm.refusal(Order::Damage(Vec::new(), 5, DamageType::Fire)), "First tap");
    assert_says(&gm.refusal(Order::Damage(vec![gm.key("Tam"), 99], 5, DamageType::Fire)), "has left");
    assert_says(&gm.refusal(Order::Attack(vec![gm.key("Goblin")])), "Tam has no damage to roll");
    let horde = Order::Add(Group { monster: goblin(json!({})), count: i32::MAX });
    assert_says(&gm.attempt(table::Order::Fight(horde), &[5]).unwrap_err(), "at most 120");
    assert_eq!((gm.keeper.table(), gm.saved_hp("Tam")), (&before, 31));
}

#[test]
fn a_prepared_fight_comes_back_unhurt() {
    let mut gm = Gm::fighting(&[("tam", 20)], 3);
    gm.hurt("Goblin 2", 7);
    gm.order(table::Order::Prepare(" Bridge ".to_owned()));
    gm.order(table::Order::Prepare("Bridge".to_owned()));
    gm.fight(Order::End, &[]);
    let mut gm = Gm::over(gm.store, gm.saved);
    gm.order(table::Order::Stage("Bridge".to_owned()));
    assert_eq!((gm.names(), gm.hp("Goblin 2")), (vec!["Goblin 1", "Goblin 2", "Goblin 3"], 20));
    gm.order(table::Order::Discard("Bridge".to_owned()));
    assert!(gm.keeper.table().prepared.is_empty());
}

#[test]
fn a_skill_challenge_takes_4_to_12_successes_before_3_failures() {
    for (complexity, needed) in [(1, 4), (2, 6), (3, 8), (4, 10), (5, 12)] {
        let start = Challenge { complexity, ..Challenge::default() }.after(Mark::Failure).after(Mark::Failure);
        let nearly = (1..needed).fold(start, |challenge, _| challenge.after(Mark::Success));
        assert_eq!(nearly.verdict(), None);
        assert_eq!(nearly.after(Mark::Success).after(Mark::Failure).verdict(), Some(true));
        assert_eq!(nearly.after(Mark::Failure).after(Mark::Success).verdict(), Some(false));
    }
}

#[test]
fn undo_takes_back_an_injury_that_cheated_death() {
    let mut gm = Gm::fighting(&[("ilse", 20)], 1);
    gm.receive(Player::new(gm.saved[0].hero.clone()).with("table/eden", true).hero);
    gm.hurt("Ilse", 40);
    let dead = gm.saved[0].hero.data.clone();
    gm.fight(Order::Answer(gm.key("Ilse"), "cheat-death".to_owned()), &[]);
    assert_eq!((gm.hp("Ilse"), gm.saved[0].hero.data["eden"].is_object()), (6, true));
    gm.travel(true);
    assert_eq!((gm.hp("Ilse"), &gm.saved[0].hero.data), (-13, &dead));
}

#[test]
fn a_power_that_waits_for_initiative_is_set_off() {
    let mut gm = Gm::with(&["pell"]);
    let braced = json!([{ "name": "Braced", "effects": [{ "when": "initiative", "does": "temporary", "amount": 4 }] }]);
    gm.receive(Player::new(sample("pell")).with("powers", braced).hero);
    gm.fight(Order::Start(Vec::new()), &[9]);
    assert_eq!((gm.get("Pell").initiative, gm.get("Pell").health.temporary), (9 + 4, 4));
}

#[test]
fn a_3_5_hero_fights_by_the_rules_of_3_5() {
    let mut gm = Gm::fighting(&[("hild", 5)], 1);
    let (key, ac) = (gm.key("Hild"), gm.saved[0].sheet().stat("ac").unwrap().total.value());
    gm.fight(Order::Afflict(vec![key], Effect::new("Stunned", Until::Rest)), &[]);
    assert!(gm.saved[0].sheet().stat("ac").unwrap().total.value() <= ac - 2);

    // A natural 20 rolls its damage, and her Will is a saving throw, which nothing hits.
    gm.fight(Order::Revise(goblin(json!({})), goblin(json!({ "against": "will" }))), &[]);
    let before = gm.hp("Hild");
    assert_says(&gm.fight(Order::Attack(vec![key]), &[20, 1]), "against AC");
    assert_eq!(gm.hp("Hild"), before - 3);

    gm.hurt("Hild", before);
    gm.fight(Order::Heal(vec![key], 1), &[]);
    assert_eq!(gm.hp("Hild"), -2, "healing counts up from below 0");
    gm.next();
    gm.next();
    let refusal = Simulator::new(&gm.saved, &gm.keeper.table().fight, 1).err().unwrap();
    assert_says(&refusal, "not simulated");
}

/// Hild joins the fight with five rounds of Haste. Gives the player's copy of her too.
fn hasted() -> (Gm, Player) {
    let mut hild = Player::new(sample("hild")).with("aim/gift_level", 5).with("aim/gift", "haste");
    hild.make("gift", &[]);
    let mut gm = Gm::with(&["hild"]);
    gm.receive(hild.hero.clone());
    gm.fight(Order::Add(Group { monster: goblin(json!({})), count: 1 }), &[]);
    gm.fight(Order::Start(vec![("hild".to_owned(), 20)]), &[10]);
    (gm, hild)
}

#[test]
fn the_order_shows_the_rounds_that_a_sheet_counts() {
    let (mut gm, hild) = hasted();
    gm.next();
    let combatant = gm.get(hild.hero.name());
    assert_eq!(combatant.describe(&combatant.all_effects(combatant.member(&gm.saved))[0]), "Haste, 4 rounds left");
}

#[test]
fn an_effect_that_ran_out_on_the_players_sheet_does_not_come_back() {
    let (mut gm, mut hild) = hasted();
    for _ in 0..5 {
        hild.make("End turn", &[]);
    }
    assert!(hild.effects().is_empty());
    gm.receive(hild.hero.clone());
    assert_eq!(gm.effects(hild.hero.name()), [""; 0]);
}

#[test]
fn a_link_drops_the_heros_own_effect_and_keeps_the_gms() {
    let mut wren = Player::new(sample("wren"));
    wren.suffer("Slowed", Until::Rest);
    let mut gm = Gm::with(&["wren"]);
    gm.receive(wren.hero.clone());
    gm.fight(Order::Add(Group { monster: goblin(json!({})), count: 1 }), &[]);
    gm.fight(Order::Start(vec![("wren".to_owned(), 20)]), &[10]);
    gm.fight(Order::Afflict(vec![gm.key("Wren")], Effect::new("Hexed", Until::Rest)), &[]);
    assert_eq!(gm.effects("Wren"), ["Slowed", "Hexed"]);

    wren.make("End Slowed", &[]);
    gm.receive(wren.hero.clone());
    assert_eq!(gm.effects("Wren"), ["Hexed"]);
}

#[test]
fn a_fight_names_damage_as_its_heroes_game_does() {
    let (mut gm, hild) = hasted();
    let goblin = vec![gm.key("Goblin")];
    assert_says(&gm.fight(Order::Damage(goblin.clone(), 3, DamageType::Lightning), &[]), "3 electricity damage");
    gm.fight(Order::Afflict(goblin, hild.sheet.ongoing(2, DamageType::Thunder, Until::Rest)), &[]);
    assert_eq!(gm.effects("Goblin"), ["Ongoing 2 sonic damage"]);
    assert_says(&gm.next(), "Ongoing 2 sonic damage");
}
