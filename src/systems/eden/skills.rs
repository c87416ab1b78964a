//! The new skill actions, and the notes on other uses of skills.

use super::attempt::{Action, Attempt, Dc, End};
use super::marks::annotate;
use super::{ACTIONS, Eden, card};
use crate::play::{Halt, Scene};
use crate::rules::effect::{Breaker, Effect, Until};
use crate::rules::modifier::target::ATTACKS;
use crate::rules::turn::Cost;
use crate::sheet::card::{Card, Usage};
use crate::sheet::moves::{Move, Outcome, Roll, RollKind, Row};
use crate::sheet::rule::Cue;
use crate::sheet::{Sheet, counted};
use crate::systems::layer::Talent;

static AVOID_OPPORTUNITY_ATTACK: Attempt = Attempt {
    action: Action {
        id: "avoid-opportunity-attack",
        title: "Avoid Opportunity Attack",
        timing: "Move action",
        cost: Cost::Move,
        talents: &[Talent::Acrobatics],
        trained_only: true,
        text: "Provoke an adjacent enemy's opportunity attack, then roll @ against its attack total + 2. If you succeed, the attack fails and you may shift 2 squares.",
    },
    asks: ("enemy_attack", "Enemy's attack total"),
    dc: Dc::Plus(2),
    success: End::Say("The attack fails, and you may shift 2 squares."),
    failure: End::Say("The attack stands."),
};

static IDENTIFY_AURA: Attempt = Attempt {
    action: Action {
        id: "identify-spirit-aura",
        title: "Identify Spirit Aura",
        timing: "Minor action",
        cost: Cost::Minor,
        talents: &[Talent::Arcana, Talent::Religion],
        trained_only: true,
        text: "Roll @ against DC 10 + half a spirit's level to learn its tier, and whether it is a standard one. After a failure, not again this encounter.",
    },
    asks: ("creature_level", "Creature's level"),
    dc: Dc::OfLevel(|level| 10 + level / 2),
    success: End::Say(
        "You learn its tier (heroic, paragon or epic) and whether it is standard. Elite, solo and minion look alike.",
    ),
    failure: End::Say("You cannot try this aura again in this encounter."),
};

static WALL_RUN: Action = Action {
    id: "wall-run",
    title: "Wall Run",
    timing: "Part of a move action",
    cost: Cost::Move,
    talents: &[Talent::Athletics],
    trained_only: true,
    text: "Run up or slantwise across an adjacent wall at least 2 squares high: 1 square for each full 10 of @. End beside firm footing and you may step onto it. Otherwise catch hold, as when climbing, or fall.",
};

static ACTIVATE_ITEM: Attempt = Attempt {
    action: Action {
        id: "activate-magic-item",
        title: "Activate Magic Item",
        timing: "Part of using the item",
        cost: Cost::Free,
        talents: &[Talent::Bluff],
        trained_only: true,
        text: "Roll @ against DC 15 + an item's level to ignore its prerequisites. You gain no feature that it relies on. A failure spends no daily power, but bars another try until your next turn ends.",
    },
    asks: ("item_level", "Item's level"),
    dc: Dc::OfLevel(|level| 15 + level),
    success: End::Say("The item works for you."),
    failure: End::Run(bar_item),
};

const NOTES: [(Talent, &str); 8] = [
    (Talent::Arcana, "Track a creature that leaves a trail of essence."),
    (Talent::Athletics, "A high roll to jump or climb may carry you past your speed."),
    (Talent::Bluff, "Hide your spirit aura, if you have one."),
    (Talent::Endurance, "Stave off injuries and taboos. Take half the result off a fall's damage."),
    (Talent::Heal, "If trained, make an injured ally's recovery check for them."),
    (Talent::Nature, "Follow tracks in the wild."),
    (
        Talent::Religion,
        "Spot a hidden spirit, or notice a taboo at DC 13. If trained, make an ally's recovery check against a taboo.",
    ),
    (Talent::Stealth, "Hide your spirit aura, if you have one."),
];

pub(super) fn add(eden: &Eden, sheet: &mut Sheet) {
    sheet.cards.push(AVOID_OPPORTUNITY_ATTACK.card(eden, sheet));
    sheet.cards.push(IDENTIFY_AURA.card(eden, sheet));
    sheet.cards.push(wall_run(eden, sheet));
    sheet.cards.push(ACTIVATE_ITEM.card(eden, sheet));
    let mut uses = card(ACTIONS, "other-skill-uses", "Other Skill Uses", "", String::new());
    uses.usage = Usage::Always;
    uses.text.clear();
    for (skill, note) in NOTES {
        let id = (eden.host.stat)(skill);
        let Some(stat) = sheet.stats.iter_mut().find(|stat| stat.id == id) else { continue };
        if stat.note.is_empty() {
            annotate(stat, "In Eden:");
        }
        annotate(stat, note);
        // A host may read several skills as one.
        match uses.text.iter_mut().find(|line| line.starts_with(stat.label)) {
            Some(line) => *line = [line, " ", note].concat(),
            None => uses.text.push(format!("{} {}: {note}", stat.label, stat.text())),
        }
    }
    sheet.cards.push(uses);
}

fn wall_run(eden: &Eden, sheet: &Sheet) -> Card {
    let ((mut card, bonus), die) = (WALL_RUN.card(eden, sheet), eden.footing.next_die());
    let skill = eden.talent(sheet, Talent::Athletics).0;
    card.text.push(format!("Attack leap: drop 2 squares or more beside a creature, and take half of your {skill} check off the fall's damage. Land unhurt, and your next attack on it has +1, once a creature in each encounter."));

    let squares = |face: i32| (bonus.value() + face).max(0) / 10;
    let mut rows = Vec::new();
    for squares in squares(1)..squares(20) + 1 {
        rows.push(Row::new(10 * squares, counted(squares, "square")));
    }
    let landing = vec![Row::new(0, "").then(Outcome::rule(soften_fall, ""))];
    // They are checks, but their odds read as a table's do: no row is a pass.
    let (run, landing) =
        (Roll::rows(RollKind::Other, bonus.clone(), rows), Roll::rows(RollKind::Other, bonus, landing));
    let leap = Effect { breaker: Some(Breaker::Attacking), ..Effect::new("Attack leap (Eden)", Until::Rest) };
    let leap = leap.giving(1, &[ATTACKS]).noted("Only against the creature that you landed beside.");
    card.moves = vec![
        WALL_RUN.button(run),
        Move::new("wall-run/fall", "Roll the leap's landing").rolling("Landing", landing),
        Move::new("wall-run/leap", "I landed unhurt").titled("Attack leap").then(Outcome::Gain(leap)),
    ];
    for each in &mut card.moves {
        if let Some(roll) = &mut each.roll {
            each.odds = roll.odds(die).into();
            roll.kind = RollKind::Check;
        }
    }
    WALL_RUN.lock(eden, sheet, &mut card);
    card
}

fn soften_fall(scene: &mut Scene, cue: Cue) -> Result<(), Halt> {
    scene.say(format!("The fall deals 1d10 for each 2 squares, less {}.", cue.total.max(0) / 2));
    Ok(())
}

fn bar_item(scene: &mut Scene, _: Cue) -> Result<(), Halt> {
    let mut barred = Effect::new("Item will not answer (Eden)", Until::EndOfTurn);
    barred.fresh = true;
    scene.say("No daily power is spent.".to_owned());
    scene.gain(barred.noted("You cannot try that magic item again."));
    Ok(())
}
