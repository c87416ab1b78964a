//! Quick monsters from a level, a role and a rank.

use super::budget::xp;
use super::invitation;
use super::monster::{Defense, Defenses, Monster};
use super::party::value_of;
use crate::hero::Hero;
use crate::rules::named::{Named, named};
use crate::save::limits;
use crate::sheet::Sheet;
use crate::systems::{QuickMonsters, damage_table};

named! {
    Role {
        Skirmisher: "Skirmisher",
        Soldier: "Soldier",
        Brute: "Brute",
        Artillery: "Artillery",
        Controller: "Controller",
        Lurker: "Lurker",
    }
}

named! {
    Rank {
        Standard: "Standard",
        Minion: "Minion",
        Elite: "Elite",
        Solo: "Solo",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Recipe {
    pub level: i32,
    pub role: Role,
    pub rank: Rank,
    /// With none it attacks AC or, in a game without AC, a defense that suits its role.
    pub against: Option<Defense>,
    /// Each attack reaches two creatures, for a quarter less damage.
    pub area: bool,
}

/// What heroes of one level are like, as sums over the rule set's ready-made heroes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Might {
    heroes: i32,
    attack: i32,
    initiative: i32,
    hp: i32,
    damage_in_tenths: i32,
    defenses: [i32; 4],
}

impl Might {
    fn with(mut self, sheet: Sheet) -> Self {
        let stat = |id| value_of(&sheet, id);
        self.heroes += 1;
        self.attack += stat("attack");
        self.initiative += stat("initiative");
        self.hp += sheet.standing.vitals.max_hp;
        self.damage_in_tenths += sheet.attack.damage().map_or(0, |damage| damage.spread().mean_in_tenths);
        Defense::all().for_each(|defense| self.defenses[defense as usize] += stat(defense.id()));
        self
    }
}

/// Makes the monsters for a party of one level, under one table's switches.
#[derive(Clone, Debug, PartialEq)]
pub struct Yardstick {
    method: QuickMonsters,
    party_level: i32,
    /// Whose table it is.
    model: Hero,
    first: Might,
    now: Might,
}

impl Yardstick {
    /// `None` if the model's rule set has no quick monsters.
    pub fn new(model: &Hero, party_level: i32) -> Option<Self> {
        let method = model.system.monsters?;
        let heroes = if method == QuickMonsters::FollowHeroes { model.system.ready_made_heroes() } else { Vec::new() };
        let might = |level: i32| {
            let raised = heroes.iter().filter_map(|each| invitation::at_table(&each.hero, model, level).ok());
            raised.map(|hero| hero.sheet()).fold(Might::default(), Might::with)
        };
        Some(Self { method, party_level, model: model.clone(), first: might(1), now: might(party_level) })
    }

    pub fn monster(&self, recipe: Recipe) -> Monster {
        let Recipe { level, role, rank, area, .. } = recipe;
        let (attacks, saves, action_points) = match rank {
            Rank::Standard | Rank::Minion => (1, 0, 0),
            Rank::Elite => (2, 2, 1),
            Rank::Solo => (4, 5, 2),
        };
        let factors = [(role == Role::Brute, 5), (area, 3), (rank == Rank::Minion, 2)];
        let sixty_fourths = factors.iter().map(|&(applies, quarters)| if applies { quarters } else { 4 }).product();
        let base = match self.method {
            QuickMonsters::FollowHeroes => self.following_heroes(recipe, sixty_fourths),
            QuickMonsters::ByLevel => by_level(recipe, sixty_fourths),
        };
        let kind = if rank == Rank::Standard { role.id().to_owned() } else { format!("{} {}", rank.id(), role.id()) };
        Monster {
            name: kind[..1].to_ascii_uppercase() + &kind[1..],
            note: format!("Level {level} {kind}"),
            hp: if rank == Rank::Minion { 1 } else { (base.hp * attacks).clamp(1, limits::AMOUNT as i32) },
            attacks,
            targets: 1 + i32::from(area),
            saves,
            action_points,
            xp: match rank {
                Rank::Standard => xp(level),
                Rank::Minion => (xp(level) + 2) / 4,
                Rank::Elite => xp(level) * 2,
                Rank::Solo => xp(level) * 5,
            },
            ..base
        }
    }

    /// The numbers of level 1, then what heroes have gained since, then the levels above or below the party.
    fn following_heroes(&self, Recipe { level, role, against, .. }: Recipe, sixty_fourths: i32) -> Monster {
        let Self { first, now, party_level, .. } = *self;
        let gained = |from: i32, to: i32| rounded(to - from, now.heroes);
        let above = level - party_level;
        let against = against.unwrap_or_default();
        let defense = 13 + gained(first.attack, now.attack) + above;
        let armor = match role {
            Role::Soldier => 4,
            Role::Brute | Role::Artillery => 0,
            _ => 2,
        };
        let aim = if against == Defense::Ac { 6 } else { 4 };
        let severity = (rounded(severity(1) * now.hp, first.hp) + severity(level) - severity(party_level)).max(1);
        let own_row = damage_table::own_row(self.model.node(), severity);
        let mut damage = match (&own_row, severity % 4) {
            (Some(_), _) => format!("a d20 on your row for severity {severity}"),
            (None, _) if severity == 4 => "d20".to_owned(),
            (None, 0) => format!("d20 × {}", severity / 4),
            (None, _) => format!("(d20 × {severity} ÷ 4, rounded up)"),
        };
        if sixty_fourths != 64 {
            let halvings = sixty_fourths.trailing_zeros();
            damage += &format!(" × {}/{}", sixty_fourths >> halvings, 64 >> halvings);
        }
        let row = own_row.unwrap_or_else(|| damage_table::stand_in_row(severity));
        Monster {
            hp: rounded((24 + hp_a_level(role)) * now.damage_in_tenths, first.damage_in_tenths)
                + hp_a_level(role) * above,
            defenses: Defenses([defense + armor, defense, defense, defense].map(|value| Some(value.max(0)))),
            initiative: 2 + gained(first.initiative, now.initiative) + above / 2,
            attack: aim + gained(first.defenses[against as usize], now.defenses[against as usize]) + above,
            against,
            damage,
            row: row.into_iter().map(|dealt| scaled(dealt, sixty_fourths)).collect(),
            ..Monster::default()
        }
    }
}

fn by_level(Recipe { level, role, against, .. }: Recipe, sixty_fourths: i32) -> Monster {
    let suited = match role {
        Role::Soldier | Role::Brute => Defense::Fortitude,
        Role::Controller => Defense::Will,
        _ => Defense::Reflex,
    };
    let defense = Some(12 + level);
    Monster {
        hp: 24 + hp_a_level(role) * level,
        defenses: Defenses([None, defense, defense, defense]),
        initiative: level,
        attack: 3 + level,
        against: against.filter(|&against| against != Defense::Ac).unwrap_or(suited),
        damage: scaled(8 + level, sixty_fourths).to_string(),
        ..Monster::default()
    }
}

fn scaled(damage: i32, sixty_fourths: i32) -> i32 {
    (damage * sixty_fourths / 64).max(1)
}

fn rounded(amount: i32, divisor: i32) -> i32 {
    (2 * amount + divisor).div_euclid(2 * divisor.max(1))
}

fn hp_a_level(role: Role) -> i32 {
    match role {
        Role::Artillery | Role::Lurker => 6,
        Role::Brute => 10,
        _ => 8,
    }
}

fn severity(level: i32) -> i32 {
    (3 * (level + 8) + 7) / 8
}
