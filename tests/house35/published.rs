//! Stat blocks that others have published, entered with core choices alone. A block gives totals, so hit dice and
//! skill ranks are worked back from them.

use serde_json::{Value, json};

use crate::item;
use crate::support::{Player, assert_says};

fn levels(dice: &[(&str, &[i32])]) -> Value {
    dice.iter()
        .flat_map(|(class, dice)| dice.iter().map(move |die| json!({ "class": class, "hit_die": die })))
        .collect()
}

/// Narrin, human fighter 5: enworld.org/threads/comments-and-questions-on-3-5-from-a-newbie.158704/page-33
#[test]
fn narrin_the_fighter() {
    let keys = json!({
        "race": "human",
        "scores": { "str": 17, "dex": 15, "con": 15, "int": 11, "wis": 13, "cha": 10 },
        "levels": levels(&[("fighter", &[10, 6, 5, 6, 5])]),
        "feats": ["iron-will", "point-blank-shot", "power-attack", "rapid-shot",
            { "id": "weapon-focus", "choice": "greatsword" }, { "id": "weapon-specialization", "choice": "greatsword" }],
        "armor": "breastplate",
        "armor_quality": { "enhancement": 1 },
        "weapons": [{ "id": "greatsword", "enhancement": 1 }, { "id": "composite-longbow", "masterwork": true, "strength": 4 },
            { "id": "warhammer", "two_handed": true }, "dagger", "spiked-gauntlet"],
        "items": [item("Cloak of resistance +1", "saving-throws", 1, "resistance")],
    });
    let narrin = Player::of("house35", keys)
        .with("levels/3/increase", "str")
        .with("levels/4/skills", json!({ "handle-animal": 5, "jump": 3, "ride": 8, "swim": 8 }));
    assert_eq!(narrin.notices(), [""; 0], "six feats and 24 skill points, all legal");
    assert_eq!(
        narrin.values(["str", "max-hp", "initiative", "speed", "base-attack", "grapple"]),
        [18, 42, 2, 20, 5, 9]
    );
    assert_eq!(narrin.values(["ac", "touch", "flat-footed", "fortitude", "reflex", "will"]), [18, 12, 16, 7, 4, 5]);
    for line in [
        "+1 greatsword: +11 to hit, 2d6+9 slashing, critical 19–20/×2.",
        "composite longbow: +8 to hit, 1d8+4 piercing, critical ×3, 110 ft.",
        "composite longbow +6/+6 (1d8+4)",
        "Warhammer: +9 to hit, 1d8+6 bludgeoning, critical ×3.",
        "Dagger: +9 to hit, 1d4+4 piercing or slashing, critical 19–20/×2, 10 ft.",
        "Spiked gauntlet: +9 to hit, 1d4+4 piercing, critical ×2.",
    ] {
        assert_says(&narrin.text("attack"), line);
    }
    assert_eq!(narrin.values(["skill-handle-animal", "skill-ride", "skill-swim"]), [5, 12, 6]);
    // Two differences. The block's Jump +4 leaves out the −6 for a speed of 20. Its Spot +9 needs 8 cross-class
    // ranks, twice the limit, and the other four skills use up all 24 points.
    assert_eq!(narrin.values(["skill-jump", "skill-spot"]), [4 - 6, 1]);
}

/// Neldesarin, human sorcerer 4: d20npcs.wikia.com/wiki/Human_sorceror_4
#[test]
fn neldesarin_the_sorcerer() {
    let keys = json!({
        "race": "human",
        "scores": { "str": 8, "dex": 16, "con": 14, "int": 10, "wis": 12, "cha": 15 },
        "levels": levels(&[("sorcerer", &[4, 3, 3, 3])]),
        "feats": [{ "id": "skill-focus", "choice": "concentration" }, "eschew-materials", "improved-initiative"],
        "weapons": ["dagger"],
        "items": [item("Bracers of armor +1", "ac", 1, "armor")],
        "spells": ["acid-splash", "detect-magic", "light", "open-close", "ray-of-frost", "read-magic",
            "chill-touch", "shield", "summon-monster-i", "scorching-ray"],
    });
    let ranks = json!({ "bluff": 3, "concentration": 2, "craft": 3, "knowledge-arcana": 5, "spellcraft": 1 });
    let sorcerer = Player::of("house35", keys).with("levels/3/increase", "cha").with("levels/3/skills", ranks);
    assert_eq!(
        sorcerer.values(["cha", "max-hp", "initiative", "speed", "base-attack", "grapple"]),
        [16, 21, 7, 30, 2, 1]
    );
    assert_eq!(sorcerer.values(["ac", "touch", "flat-footed", "fortitude", "reflex", "will"]), [14, 13, 11, 3, 4, 5]);
    let skills = ["bluff", "concentration", "craft", "knowledge-arcana", "listen", "spellcraft", "spot"];
    assert_eq!(skills.map(|skill| sorcerer.value(&format!("skill-{skill}"))), [6, 7, 3, 5, 1, 3, 1]);
    for (level, (slots, dc)) in [(6, 13), (7, 14), (4, 15)].into_iter().enumerate() {
        assert_says(
            &sorcerer.text(&format!("spells/sorcerer/{level}")),
            &format!("{slots} slots a day. Save DC {dc}."),
        );
    }
    // The spells known are exactly the block's 6, 3 and 1. Its skills account for only 14 of the 21 points.
    assert_eq!(sorcerer.notices(), ["Unfinished: Spend 7 skill points as a sorcerer."]);
    // Two differences. The block gives the dagger a ×3 critical, which is the punching dagger's. It throws at +4,
    // where base attack +2 and Dex +3 make +5.
    assert_says(&sorcerer.text("attack"), "Dagger: +1 to hit, 1d4-1 piercing or slashing, critical 19–20/×2");
    assert_eq!(sorcerer.with("aim/thrown", true).value("attack"), 5);
}

/// Harrock Hammerstout, dwarf barbarian 6, fighter 3, rogue 3: mekanismi.sange.fi/pmwiki/pmwiki.php/Profiles/Hiekkalaatikko
///
/// Only the block's defense and attack lines were to hand. Scores, feats and gear are those that their sums name.
#[test]
fn harrock_the_multiclass_dwarf() {
    let keys = json!({
        "race": "dwarf",
        "scores": { "str": 22, "dex": 16, "con": 16, "int": 13, "wis": 10, "cha": 10 },
        "levels": levels(&[("barbarian", &[12, 6, 6, 6, 6, 6]), ("fighter", &[6, 6, 5]), ("rogue", &[4, 4, 4])]),
        "feats": ["iron-will", "power-attack", "combat-expertise", { "id": "exotic-weapon-proficiency", "choice": "repeating-heavy-crossbow" }],
        "armor": "full-plate",
        "armor_quality": { "enhancement": 2, "mithral": true },
        "shield": "heavy-steel",
        "shield_quality": { "enhancement": 1 },
        "weapons": [{ "id": "longsword", "enhancement": 1 }, { "id": "repeating-heavy-crossbow", "enhancement": 1 }],
        "items": [item("Ring", "ac", 2, "deflection"), item("Amulet", "ac", 2, "enhancement"), item("Cloak", "saving-throws", 2, "resistance")],
    });
    let harrock = Player::of("house35", keys);
    assert_eq!(
        harrock.values(["max-hp", "initiative", "speed", "fortitude", "reflex", "will"]),
        [119, 3, 30, 15, 11, 8]
    );
    assert_says(&harrock.text("trap-sense"), "+3 to Reflex");
    let after = |player: &Player, name: &str| {
        let mut player = player.clone().with("aim/gift", "enlarge-person");
        player.make(name, &[]);
        player
    };
    let (raging, large) = (after(&harrock, "Use Rage"), after(&harrock, "Receive Enlarge Person"));
    let both = after(&large, "Use Rage");
    // The block's last line ends +15/+15, a slip for +15/+10.
    for (state, defenses, attacks, powered) in [
        (&harrock, [30, 15], "+18/+13/+8 (1d8+7)", "+13/+8/+3 (1d8+12)"),
        (&raging, [28, 13], "+20/+15/+10 (1d8+9)", "+15/+10/+5 (1d8+14)"),
        (&large, [28, 13], "+18/+13/+8 (2d6+8)", "+13/+8/+3 (2d6+13)"),
        (&both, [26, 11], "+20/+15/+10 (2d6+10)", "+15/+10/+5 (2d6+15)"),
    ] {
        assert_eq!(state.values(["ac", "touch"]), defenses);
        assert_says(&state.odds("Full attack"), attacks);
        assert_says(&state.clone().with("aim/power_attack", 5).odds("Full attack"), powered);
    }
    assert_eq!(harrock.clone().with("aim/combat_expertise", 5).values(["ac", "attack"]), [35, 13]);
    // Two differences. The block's flat-footed 27 drops Dex, which a barbarian of level 2 keeps by uncanny dodge.
    // Its crossbow is 2 lower at both sizes (+13 and +11) than base attack 11, Dex and enhancement make, with no reason given.
    assert_eq!(harrock.value("flat-footed"), 30);
    assert_says(&harrock.text("attack"), "crossbow: +15/+10/+5 to hit, 1d10+1 piercing, critical 19–20/×2");
    assert_says(&large.text("attack"), "crossbow: +13/+8/+3 to hit, 2d8+1 piercing");
}
