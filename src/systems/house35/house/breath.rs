//! Holding your breath, round by round, and the drowning that follows.

use super::tool;
use crate::sheet::card::Card;
use crate::sheet::counted;
use crate::sheet::moves::{Move, Roll, RollKind, Row};
use crate::systems::house35::edits::setting;
use crate::systems::house35::numbers::Numbers;
use crate::systems::house35::srd::abilities::Ability;
use crate::systems::house35::text::append;

const SPENT: &str = "track/breath";

pub fn card(numbers: &Numbers, cards: &mut Vec<Card>) {
    let (rounds, spent) = (numbers.score(Ability::Con), numbers.build.data.get(SPENT).int_or(0));
    let spend = |id: &'static str, label: &'static str, cost: i32| {
        let now = (spent + cost).min(rounds.max(spent + 1)).min(9_999);
        let title = format!("Holding breath: {} left", counted((rounds - now).max(0), "round"));
        Move::new(id, label).titled(title).then(setting(SPENT, Some(now)))
    };
    let card = tool(cards, "breath", "Hold your breath", "");
    if let left @ 1.. = rounds - spent {
        append!(
            card.text[0],
            "",
            "{left} of {rounds} rounds left. Doing more than moving, such as attacking, uses up two."
        );
        card.moves.push(spend("breath/calm", "A round of moving", 1));
        card.moves.push(spend("breath/busy", "A round of action", 2));
    } else {
        let dc = 10 + spent - rounds;
        append!(
            card.text[0],
            "",
            "Your breath is spent. Make a Constitution check at DC {dc}. If you fail you fall to 0 hit points, next round to −1, and then you drown."
        );
        let bonus =
            numbers.ability_check(Ability::Con).plus(4 * i32::from(numbers.build.has("endurance")), "Endurance");
        let roll =
            Roll::rows(RollKind::Other, bonus, vec![Row::new(0, "you begin to drown"), Row::new(dc, "you hold on")]);
        card.moves
            .push(spend("breath/check", "Roll to hold on", 1).rolling(format!("Constitution against DC {dc}"), roll));
    }
    if spent > 0 {
        card.moves.push(Move::new("breath/end", "Breathe again").then(setting(SPENT, None)));
    }
}
