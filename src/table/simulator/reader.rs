//! Boils a hero's sheet down to a fighter, and notes which powers that leaves out.

use serde_json::Value;

use super::fighter::{Cure, Fighter, POOLS, Strike, values};
use crate::play::edit::{self, Edit};
use crate::rules::damage::DamageType;
use crate::rules::modifier::Total;
use crate::rules::modifier::target::{DEFENSES, SAVES};
use crate::rules::named::Named;
use crate::rules::turn::Cost;
use crate::sheet::Sheet;
use crate::sheet::card::Card;
use crate::sheet::moves::{Move, Outcome, Test};
use crate::sheet::stat::Group;
use crate::table::monster::{Defense, Defenses};
use crate::table::party::{Member, value_of};

const AREA: (&str, i32) = ("aim/targets", 2);

/// What became of one hero's powers, by title.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Usage {
    pub hero: String,
    /// For their damage or their healing, and nothing else that they do.
    pub played: Vec<String>,
    /// For what they add to the sheet's numbers, and nothing else.
    pub counted: Vec<String>,
    pub unused: Vec<String>,
}

/// Finds on a sheet the moves that the tactics know.
pub struct Reader<'a> {
    sheet: &'a Sheet,
    /// The ids of the uses that the hero has spent.
    used: &'a [String],
    pools: Vec<&'a str>,
    fighter: Fighter,
}

impl<'a> Reader<'a> {
    pub fn hero(member: &Member) -> (Fighter, Usage) {
        let fresh = member.hero.fresh();
        let aimed = edit::apply(&fresh, &[Edit::Set(AREA.0.to_owned(), Value::from(AREA.1))]);
        let sheet = aimed.unwrap_or(fresh).sheet();
        let stat = |id| value_of(&sheet, id);
        let untyped = sheet.resistances.iter().find(|(kind, _)| *kind == DamageType::Untyped);
        let fighter = Fighter {
            vitals: sheet.standing.vitals,
            health: member.play.health,
            defenses: values(Defenses::of(&sheet)).unwrap_or_default(),
            initiative: stat("initiative"),
            saves: stat(SAVES),
            resistance: untyped.map_or(0, |(_, total)| total.value()),
            attacks: 1,
            ..Fighter::default()
        };
        let mut reader = Reader { sheet: &sheet, used: &member.play.used, pools: vec![""], fighter };
        let mut usage = Usage { hero: sheet.name.clone(), ..Usage::default() };
        for reserve in &sheet.reserves {
            if reserve.outcomes.contains(&Outcome::ExtraAction) {
                reader.fighter.action_points += reader.uses_left(reserve);
            } else {
                reader.learn(reserve, false);
            }
        }
        reader.learn_card(&sheet.attack);
        for card in sheet.cards_on("") {
            let list = match reader.learn_card(card) || sheet.reserves.iter().any(|each| each.id == card.key) {
                true => &mut usage.played,
                false if reader.is_in_the_numbers(card) => &mut usage.counted,
                false => &mut usage.unused,
            };
            list.push(card.title.clone());
        }
        usage.unused.extend(sheet.shelves().into_iter().map(str::to_owned));
        (reader.fighter, usage)
    }

    fn learn_card(&mut self, card: &'a Card) -> bool {
        let reaches_allies = card.moves.iter().any(|each| each.id.ends_with("/ally"));
        card.moves.iter().filter(|each| self.learn(each, reaches_allies)).count() > 0
    }

    fn uses_left(&self, chosen: &Move) -> i32 {
        let spent = |id: &str| self.used.iter().filter(|each| *each == id).count() as i32;
        chosen.uses.as_ref().map_or(1, |uses| (uses.count - spent(&uses.id)).max(0))
    }

    /// Whether the move is of use.
    fn learn(&mut self, chosen: &'a Move, reaches_allies: bool) -> bool {
        let (strike, cure) = (strike_in(chosen), cure_in(chosen));
        if chosen.obstacle.is_some() || (strike.is_none() && cure.is_none()) {
            return false;
        }
        let id = chosen.uses.as_ref().map_or("", |uses| &uses.id);
        let pool = self.pools.iter().position(|known| *known == id).unwrap_or(self.pools.len());
        if pool == POOLS {
            return false;
        }
        if pool == self.pools.len() {
            self.pools.push(id);
            self.fighter.pools[pool] = self.uses_left(chosen);
        }
        match strike {
            Some(strike) => self.fighter.strikes.push(Strike { pool, ..strike }),
            None => self.fighter.cures.extend(cure.map(|cure| Cure { pool, reaches_allies, ..cure })),
        }
        true
    }

    /// Whether the breakdown of a number that the fight uses names the card.
    fn is_in_the_numbers(&self, card: &Card) -> bool {
        let title = card.title.to_ascii_lowercase();
        let names_it = |total: &Total| {
            let mut lines = total.lines().iter().filter(|line| line.counts && line.label.len() > "Str".len());
            lines.any(|line| title.contains(&line.label.to_ascii_lowercase()))
        };
        let fighting =
            self.sheet.stats.iter().filter(|stat| {
                matches!(stat.group, Group::Defense | Group::Health | Group::Combat) && stat.id != "speed"
            });
        let untyped = self.sheet.resistances.iter().filter(|(kind, _)| *kind == DamageType::Untyped);
        fighting.map(|stat| &stat.total).chain(untyped.map(|(_, total)| total)).any(names_it)
    }
}

fn strike_in(chosen: &Move) -> Option<Strike> {
    let roll = chosen.roll.as_ref().filter(|_| chosen.cost.takes_a_slot())?;
    let Test::Attack(attack) = &roll.test else { return None };
    let damage = attack.damage.clone().filter(|_| !attack.by_ally)?;
    Some(Strike {
        bonus: roll.bonus.value(),
        against: Defense::all().find(|defense| defense.label() == attack.defense)?,
        targets: attack.targets,
        mean_in_tenths: damage.spread().mean_in_tenths,
        quick: chosen.cost != Cost::Standard,
        damage,
        pool: 0,
    })
}

fn cure_in(chosen: &Move) -> Option<Cure> {
    let mut cure = Cure { takes_the_attack: chosen.cost == Cost::Standard, ..Cure::default() };
    for outcome in &chosen.outcomes {
        match outcome {
            Outcome::Surge => cure.surge = true,
            Outcome::Heal(amount) => cure.amount += amount,
            Outcome::Gain(effect) => {
                cure.guard += effect.bonuses.iter().find(|bonus| bonus.to == DEFENSES).map_or(0, |bonus| bonus.amount);
            }
            _ => {}
        }
    }
    (chosen.cost.takes_a_slot() && chosen.roll.is_none() && (cure.surge || cure.amount > 0)).then_some(cure)
}
