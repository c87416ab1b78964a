//! "How would this fight go?" The same fight, played many times over with simple tactics.

mod bout;
mod fighter;
mod reader;

use self::bout::Bout;
use self::fighter::Fighter;
use self::reader::Reader;
pub use self::reader::Usage;
use super::fight::{Fight, check_party_size};
use super::party::Member;
use crate::rules::dice::Fair;

pub const FIGHTS: u32 = 2_000;
/// A fight that lasts longer counts as lost.
pub const MOST_ROUNDS: usize = 50;

pub const TACTICS: [&str; 5] = [
    "Everyone can reach everyone. There is no cover, no flanking and no condition. All start with the hit points and uses that they have now, and roll initiative anew.",
    "Heroes gang up on the monster with the fewest hit points, with the attack that deals most on average, and then one that takes a lesser action. An area catches two monsters and no ally. Action points go at once.",
    "A hero who is up uses Second Wind and healing powers. One that costs no attack goes to the worst off of the bloodied, once a turn. One that does waits for a quarter of the hit points.",
    "Monsters pick their targets at random among the heroes who are still up.",
    "After a win the dying are saved. After a loss they roll death saves until they come to or die, and nobody cheats death. A fight that outlasts 50 rounds counts as lost.",
];

/// Counts of fights.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub fights: u32,
    pub wins: u32,
    /// Those in which at least one hero dropped, and those in which one died.
    pub drops: u32,
    pub deaths: u32,
    /// By length: the first is those that ended in round 1.
    pub rounds: Vec<u32>,
    /// By the party's hit points at the end: none, then up to one tenth of their maximum, up to two tenths, and so on.
    pub hp_left: [u32; 11],
}

impl Tally {
    /// The lengths of the fights as labelled bars. Long fights get wider bars, so that a plot shows their spread.
    pub fn round_bars(&self) -> Vec<(String, u32)> {
        const MOST_BARS: usize = 12;
        let last = self.rounds.iter().rposition(|&count| count > 0).unwrap_or(0);
        let width = if last < MOST_BARS { 1 } else { last / (MOST_BARS / 2) + 1 };
        let bar = |(at, counts): (usize, &[u32])| {
            let label =
                if width > 1 { format!("{}–{}", at * width + 1, (at + 1) * width) } else { (at + 1).to_string() };
            (label, counts.iter().sum())
        };
        self.rounds[..=last].chunks(width).enumerate().map(bar).collect()
    }

    /// Never 0 for what did happen, nor 100 for what sometimes did not.
    pub fn percent(&self, count: u32) -> String {
        match (count * 100 + self.fights / 2) / self.fights.max(1) {
            0 if count > 0 => "<1%".to_owned(),
            100 if count < self.fights => ">99%".to_owned(),
            percent => format!("{percent}%"),
        }
    }
}

pub struct Simulator {
    /// The heroes, then the monsters.
    fighters: Vec<Fighter>,
    bout: Bout,
    seed: u64,
    pub usage: Vec<Usage>,
    pub tally: Tally,
}

impl Simulator {
    /// The error says why this fight cannot be simulated.
    pub fn new(heroes: &[Member], fight: &Fight, seed: u64) -> Result<Self, String> {
        check_party_size(heroes.len())?;
        let (mut fighters, mut usage) = (Vec::new(), Vec::new());
        for member in heroes.iter().filter(|member| !member.play.health.dead) {
            let (name, system) = (member.hero.name(), member.hero.system);
            if system.monsters.is_none() {
                return Err(format!("{name} plays {}, whose fights are not simulated.", system.name));
            }
            let (fighter, used) = Reader::hero(member);
            fighters.push(fighter);
            usage.push(used);
        }
        for combatant in fight.combatants.iter().filter(|each| !each.health.dead) {
            if let Some(monster) = &combatant.monster {
                let lacking = || format!("{} needs a defense and damage before it can be simulated.", monster.name);
                fighters.push(Fighter::monster(monster, combatant.health).ok_or_else(lacking)?);
            }
        }
        if usage.is_empty() || fighters.len() == usage.len() {
            return Err("It takes at least one hero and one monster.".to_owned());
        }
        let tally = Tally { rounds: vec![0; MOST_ROUNDS], ..Tally::default() };
        Ok(Self { bout: Bout::new(&fighters, usage.len()), fighters, seed, usage, tally })
    }

    /// Plays so many more fights. The tally does not depend on how they are split among calls.
    pub fn run(&mut self, fights: u32) {
        let Self { fighters, bout, seed, tally, .. } = self;
        let mut words = || next_word(seed);
        for _ in 0..fights {
            bout.play(fighters, &mut Fair(&mut words), tally);
        }
    }
}

/// SplitMix64. The browser's own randomness is too slow, and a seed makes an answer repeatable.
fn next_word(state: &mut u64) -> u32 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    ((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
}
