use second_wind::rules::turn::Cost;

use crate::heroes::with_powers;
use crate::support::{Player, assert_says};

fn play(player: &mut Player, steps: &[&str]) {
    steps.iter().for_each(|step| drop(player.make(step, &[])));
}

#[test]
fn cantrips_take_their_actions_and_keep_one_light() {
    let mut player = with_powers(&["cantrips"]);
    let costs = ["Make a light", "Make a sound", "Make a hand", "Do a trick"].map(|name| player.find(name).cost);
    assert_eq!(costs, [Cost::Minor, Cost::Standard, Cost::Minor, Cost::Standard]);
    play(&mut player, &["Make a light", "Make a light", "Make a hand", "end-turn", "start-turn", "Sustain Magic hand"]);
    assert_eq!(player.effects(), ["Magic light", "Magic hand"]);
    play(&mut player, &["end-turn", "start-turn", "end-turn"]);
    assert_eq!(player.effects(), ["Magic light"]);
}

#[test]
fn curse_offers_only_the_conditions_reached() {
    let all = "dazed marked prone slowed blinded deafened weakened immobilized stunned restrained dominated petrified helpless unconscious";
    for (level, count) in (1..).zip([4, 4, 7, 7, 9, 9, 11, 11, 14, 14]) {
        let mut player = with_powers(&["curse"]).with("level", level);
        player.make("curse", &[10]);
        for (position, condition) in all.split(' ').enumerate() {
            assert_eq!(player.can(&format!("curse/{condition}")), position < count, "{condition} at {level}");
            assert_eq!(player.text("curse").contains(condition), position < count, "{condition} at {level}");
        }
    }
}

#[test]
fn a_curse_hits_will_for_no_damage_and_holds_until_the_target_saves() {
    let mut player = with_powers(&["curse"]).with("aim/defense", 15);
    assert_says(&player.make("curse", &[8]), "misses Will 15");
    assert!(player.prompts().is_empty());
    assert!(!player.make("curse", &[20]).contains("damage"));
    play(&mut player, &["Make it slowed", "end-turn", "start-turn", "Sustain Curse: enemy slowed", "end-turn"]);
    assert_eq!(player.value("speed"), 6);
    player.make("Roll the target's save", &[9]);
    assert_eq!(player.effects(), ["Curse: enemy slowed"]);
    player.make("Roll the target's save", &[10]);
    assert!(player.effects().is_empty());
}

#[test]
fn a_curse_that_is_not_sustained_ends_as_the_next_turn_starts() {
    let mut player = with_powers(&["curse"]);
    player.make("curse", &[10]);
    play(&mut player, &["Make it dazed", "end-turn", "start-turn", "Let it lapse"]);
    assert!(player.effects().is_empty());
}

#[test]
fn binding_dominates_until_the_next_turn_starts() {
    let mut player = with_powers(&["binding"]).with("aim/defense", 15);
    player.make("binding", &[8]);
    assert!(!player.can("Dominate it"));
    assert_says(&player.make("binding", &[9]), "15 hits Will 15");
    play(&mut player, &["Dominate it", "end-turn"]);
    assert_eq!(player.effects(), ["Binding: enemy dominated"]);
    player.make("start-turn", &[]);
    assert!(player.effects().is_empty() && player.prompts().is_empty());
}

#[test]
fn charm_and_evocation_are_saved_on_5_by_a_peer_and_15_by_a_lesser() {
    for (power, fate) in [("charm", "is charmed"), ("evocation", "is revealed")] {
        let mut player = with_powers(&[power]).with("level", 4);
        assert_says(&player.text(power), "level 4 or higher");
        for (target, needs) in [("peer", 5), ("lesser", 15)] {
            assert_says(&player.make(&format!("{power}/{target}"), &[needs - 1]), fate);
            assert_says(&player.make(&format!("{power}/{target}"), &[needs]), "the target saves");
        }
    }
}

#[test]
fn a_charm_lasts_a_fifth_of_a_d20_in_hours_rounded_up() {
    let mut player = with_powers(&["charm", "skill-specialist bluff"]);
    assert_says(&player.text("charm"), "Bluff it at +10");
    for (face, hours) in [(1, 1), (5, 1), (6, 2), (10, 2), (11, 3), (15, 3), (16, 4), (20, 4)] {
        player.make("charm/peer", &[1]);
        player.make("Roll how long", &[face]);
        assert_says(&player.sheet.standing.effects.last().unwrap().text, &format!("lasts {hours} hour"));
    }
}

#[test]
fn evocation_is_one_action_for_all_targets_and_lasts_to_the_next_turn() {
    let mut player = with_powers(&["evocation"]);
    play(&mut player, &["start-turn", "evocation"]);
    player.make("evocation/peer", &[1]);
    player.make("evocation/lesser", &[1]);
    assert_eq!(player.sheet.standing.actions_left, [Cost::Move, Cost::Minor]);
    player.make("end-turn", &[]);
    assert_eq!(player.effects(), ["Evocation: enemy revealed"]);
    player.make("start-turn", &[]);
    assert!(player.effects().is_empty());
}

#[test]
fn one_illusion_stands_at_its_total_until_the_hero_drops() {
    let mut player = with_powers(&["illusion"]);
    player.make("illusion/moving", &[3]);
    player.make("illusion", &[12]);
    player.make("extended-rest", &[]);
    assert_eq!(player.effects(), ["Illusion"]);
    assert_says(&player.sheet.standing.effects[0].text, "through it on 18");
    assert_says(&player.hurt(31), "Illusion ends");
}

#[test]
fn a_moving_illusion_takes_a_standard_action_each_turn() {
    let mut player = with_powers(&["illusion"]);
    player.make("illusion/moving", &[3]);
    play(&mut player, &["end-turn", "start-turn", "Sustain Illusion"]);
    assert_eq!(player.sheet.standing.actions_left, [Cost::Move, Cost::Minor]);
    play(&mut player, &["end-turn", "start-turn"]);
    assert_says(&player.make("end-turn", &[]), "Illusion ends");
}

#[test]
fn each_charmed_creature_has_its_own_entry() {
    let mut player = with_powers(&["charm"]);
    for face in [1, 20] {
        player.make("charm/peer", &[1]);
        player.make("Roll how long", &[face]);
    }
    assert_eq!(player.effects(), ["Charm on a creature", "Charm on a creature (2)"]);
    player.make("End Charm on a creature", &[]);
    assert_says(&player.sheet.standing.effects[0].text, "4 hours");
}

#[test]
fn two_enemies_under_one_curse_are_sustained_and_save_apart() {
    let mut player = with_powers(&["curse"]);
    player.make("curse", &[10]);
    play(&mut player, &["Make it dazed", "end-turn", "start-turn", "Sustain Curse: enemy dazed"]);
    player.make("curse", &[10]);
    play(&mut player, &["Make another enemy dazed", "end-turn", "start-turn"]);
    assert!(player.can("Sustain Curse: enemy dazed") && player.can("Sustain Curse: enemy dazed (2)"));
    player.make("Roll the target's save", &[10]);
    assert_eq!(player.effects(), ["Curse: enemy dazed (2)"]);
}

#[test]
fn the_same_curse_on_the_same_enemy_is_one_entry_that_starts_anew() {
    let mut player = with_powers(&["curse"]);
    player.make("curse", &[10]);
    assert!(!player.can("Keep the same enemy dazed"));
    play(
        &mut player,
        &["Make it dazed", "end-turn", "start-turn", "Sustain Curse: enemy dazed", "end-turn", "start-turn"],
    );
    player.make("curse", &[10]);
    assert!(player.can("Make it slowed"));
    player.make("Keep the same enemy dazed", &[]);
    assert_eq!((player.effects(), player.prompts()), (vec!["Curse: enemy dazed"], vec![]));
    player.make("end-turn", &[]);
    assert_eq!(player.effects(), ["Curse: enemy dazed"], "until the next turn starts");

    player.make("curse", &[10]);
    player.make("Make another enemy dazed", &[]);
    player.make("curse", &[10]);
    player.make("Keep the same enemy dazed (2)", &[]);
    assert_eq!(player.effects(), ["Curse: enemy dazed", "Curse: enemy dazed (2)"]);
}
