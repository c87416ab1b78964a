//! One simulated fight. It builds no text and allocates nothing.

use super::fighter::{Cure, Fighter, POOLS, Strike};
use super::{MOST_ROUNDS, Tally};
use crate::rules::dice::{D20, Fair};
use crate::rules::health::{Health, Status};
use crate::rules::odds::hits;
use crate::sheet::moves::SAVE_DIFFICULTY;

#[derive(Clone, Copy, Default)]
struct State {
    health: Health,
    up: bool,
    guard: i32,
    action_points: i32,
    pools: [i32; POOLS],
}

/// Room for a fight, used again for each.
pub struct Bout {
    heroes: usize,
    states: Vec<State>,
    /// Initiative and fighter, highest first.
    order: Vec<(i32, usize)>,
    /// The heroes who are up, and the monsters.
    standing: [Vec<usize>; 2],
    targets: Vec<usize>,
    dropped: bool,
}

impl Bout {
    pub fn new(fighters: &[Fighter], heroes: usize) -> Self {
        let room = || Vec::with_capacity(fighters.len());
        Self {
            heroes,
            states: vec![State::default(); fighters.len()],
            order: Vec::with_capacity(fighters.len()),
            standing: [room(), room()],
            targets: room(),
            dropped: false,
        }
    }

    pub fn play(&mut self, fighters: &[Fighter], dice: &mut Fair, tally: &mut Tally) {
        self.begin(fighters, dice);
        let mut rounds = 0;
        while rounds < MOST_ROUNDS && !self.is_decided() {
            rounds += 1;
            for place in 0..self.order.len() {
                if !self.is_decided() {
                    self.turn(fighters, self.order[place].1, dice);
                }
            }
        }
        let won = self.standing[1].is_empty();
        let heroes = &fighters[..self.heroes];
        let (mut left, mut most, mut died) = (0, 0, false);
        for (hero, state) in heroes.iter().zip(&mut self.states) {
            left += state.health.hp(&hero.vitals).max(0);
            most += hero.vitals.max_hp;
            while !won && state.health.status(&hero.vitals) == Status::Dying && can_end(hero, &state.health) {
                death_save(hero, &mut state.health, dice);
            }
            died |= state.health.dead;
        }
        tally.fights += 1;
        tally.wins += u32::from(won);
        tally.drops += u32::from(self.dropped);
        tally.deaths += u32::from(died);
        tally.rounds[rounds.max(1) - 1] += 1;
        tally.hp_left[((left * 10 + most - 1) / most.max(1)).clamp(0, 10) as usize] += 1;
    }

    /// As in the tracker, a tie goes to the hero.
    fn begin(&mut self, fighters: &[Fighter], dice: &mut Fair) {
        self.order.clear();
        self.standing.iter_mut().for_each(Vec::clear);
        for (who, fighter) in fighters.iter().enumerate() {
            let Fighter { health, action_points, pools, .. } = *fighter;
            self.states[who] = State { health, up: false, guard: 0, action_points, pools };
            self.review(fighter, who);
            let initiative = dice.face(D20) + fighter.initiative;
            self.order.insert(self.order.partition_point(|&(other, _)| other >= initiative), (initiative, who));
        }
        self.dropped = false;
    }

    fn is_decided(&self) -> bool {
        self.standing[0].is_empty() || self.standing[1].is_empty()
    }

    /// After a change of health.
    fn review(&mut self, fighter: &Fighter, who: usize) {
        let state = &mut self.states[who];
        let up = !state.health.status(&fighter.vitals).is_down();
        let side = &mut self.standing[usize::from(who >= self.heroes)];
        if up && !state.up {
            side.push(who);
        } else if !up && state.up {
            side.retain(|&other| other != who);
            self.dropped |= who < self.heroes;
        }
        state.up = up;
    }

    fn turn(&mut self, fighters: &[Fighter], who: usize, dice: &mut Fair) {
        let (fighter, state) = (&fighters[who], &mut self.states[who]);
        state.guard = 0;
        if !state.up {
            if state.health.status(&fighter.vitals) == Status::Dying {
                death_save(fighter, &mut state.health, dice);
                self.review(fighter, who);
            }
            return;
        }
        let mut actions = 1 + i32::from(state.action_points > 0);
        state.action_points -= 1;
        self.heal(fighters, who, false);
        actions -= i32::from(self.heal(fighters, who, true));
        for _ in 0..actions * fighter.attacks {
            self.attack(fighters, who, false, dice);
        }
        self.attack(fighters, who, true, dice);
    }

    fn has(&self, who: usize, pool: usize) -> bool {
        pool == 0 || self.states[who].pools[pool] > 0
    }

    fn hp(&self, fighters: &[Fighter], who: usize) -> i32 {
        self.states[who].health.hp(&fighters[who].vitals)
    }

    /// Uses one cure, if anyone needs it, and says whether it did.
    fn heal(&mut self, fighters: &[Fighter], who: usize, takes_the_attack: bool) -> bool {
        let mut best: Option<(&Cure, usize)> = None;
        for cure in &fighters[who].cures {
            if cure.takes_the_attack != takes_the_attack || !self.has(who, cure.pool) {
                continue;
            }
            for patient in if cure.reaches_allies { 0..self.heroes } else { who..who + 1 } {
                let (health, vitals) = (&self.states[patient].health, &fighters[patient].vitals);
                let hp = health.hp(vitals);
                let in_need = hp <= if takes_the_attack { vitals.max_hp / 4 } else { vitals.bloodied };
                let can_help = !health.dead && (cure.amount > 0 || health.can_use_surge(vitals));
                if in_need && can_help && best.is_none_or(|(_, other)| hp < self.hp(fighters, other)) {
                    best = Some((cure, patient));
                }
            }
        }
        let Some((cure, patient)) = best else { return false };
        self.states[who].pools[cure.pool] -= 1;
        self.states[who].guard += cure.guard;
        let (health, vitals) = (&mut self.states[patient].health, &fighters[patient].vitals);
        if cure.surge {
            health.use_surge(vitals);
        }
        health.heal(cure.amount, vitals);
        self.review(&fighters[patient], patient);
        true
    }

    fn attack(&mut self, fighters: &[Fighter], who: usize, quick: bool, dice: &mut Fair) {
        if self.is_decided() || !fighters[who].strikes.iter().any(|strike| strike.quick == quick) {
            return;
        }
        let is_hero = who < self.heroes;
        self.targets.clear();
        self.targets.extend_from_slice(&self.standing[usize::from(is_hero)]);
        self.aim(fighters, 0, is_hero, dice);
        let Some(strike) = self.best_strike(fighters, who, quick) else { return };
        self.states[who].pools[strike.pool] -= 1;
        let damage = &strike.damage;
        let mut rolled = None;
        for nth in 0..strike.targets.min(self.targets.len()) {
            if nth > 0 {
                self.aim(fighters, nth, is_hero, dice);
            }
            let (whom, face) = (self.targets[nth], dice.face(D20));
            let (target, state) = (&fighters[whom], &mut self.states[whom]);
            if hits(face, strike.bonus, target.defenses[strike.against as usize] + state.guard) {
                let worth = match face {
                    D20 => damage.dice * damage.worth(&[damage.sides()]),
                    _ => *rolled.get_or_insert_with(|| {
                        (0..damage.dice).map(|_| damage.worth(&[dice.face(damage.sides())])).sum::<i32>()
                    }),
                };
                state.health.take(damage.dealt(worth), target.resistance, &target.vitals);
                self.review(target, whom);
            }
        }
    }

    /// Brings the next target to place `nth`, from among those after it.
    fn aim(&mut self, fighters: &[Fighter], nth: usize, weakest: bool, dice: &mut Fair) {
        let rest = nth..self.targets.len();
        let chosen = match weakest {
            true => rest.min_by_key(|&at| self.hp(fighters, self.targets[at])).unwrap_or(nth),
            false => nth + dice.below(rest.len()),
        };
        self.targets.swap(nth, chosen);
    }

    /// Of equally good strikes the first, which spares a limited one.
    fn best_strike<'a>(&self, fighters: &'a [Fighter], who: usize, quick: bool) -> Option<&'a Strike> {
        let defenses = &fighters[self.targets[0]].defenses;
        let promise = |strike: &&Strike| {
            let faces = (D20 + 1 + strike.bonus - defenses[strike.against as usize]).clamp(1, D20 - 1);
            i64::from(faces) * i64::from(strike.mean_in_tenths) * strike.targets.min(self.targets.len()) as i64
        };
        fighters[who]
            .strikes
            .iter()
            .rev()
            .filter(|strike| strike.quick == quick && self.has(who, strike.pool))
            .max_by_key(promise)
    }
}

fn death_save(hero: &Fighter, health: &mut Health, dice: &mut Fair) {
    match dice.face(D20) + hero.saves {
        ..SAVE_DIFFICULTY => health.fail_death_save(),
        D20.. => health.rally(&hero.vitals),
        _ => {}
    }
}

/// A hero who can neither fail a death save nor come to would roll for ever.
fn can_end(hero: &Fighter, health: &Health) -> bool {
    1 + hero.saves < SAVE_DIFFICULTY || health.can_rally(&hero.vitals)
}
