//! What a hero carries, and how it hinders them. Weights are in hundredths of a pound.

use super::build::Build;
use super::own::Thing;
use super::srd::abilities::heaviest_load;
use super::srd::armory::{BAGS, find_weapon};
use crate::rules::modifier::Total;

pub const COINS: [&str; 4] = ["pp", "gp", "sp", "cp"];
const POUND: i64 = 100;
const COINS_A_POUND: i64 = 50;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Burden {
    Light,
    Medium,
    Heavy,
    Overloaded,
}

pub struct Load {
    /// In whole pounds.
    pub total: Total,
    pub in_bag: i64,
    /// The most pounds of a light, a medium and a heavy load.
    pub limits: [i32; 3],
    pub burden: Burden,
}

/// Reads `2`, `0.5`, `0,5`, `1/2` and `3 lb`. An empty text weighs nothing.
pub fn weight(text: &str) -> Option<i64> {
    if text.is_empty() {
        return Some(0);
    }
    let text = text.trim().trim_end_matches(['l', 'b', 's', '.', ' ']);
    let number =
        |digits: &str| if digits.is_empty() { Some(0) } else { digits.trim().parse::<u16>().ok().map(i64::from) };
    if let Some((above, below)) = text.split_once('/') {
        return (number(above)? * POUND).checked_div(number(below)?);
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    Some(number(whole)? * POUND + number([fraction, "00"].concat().get(..2)?)?)
}

/// To the nearest pound, within what a total can add up.
pub fn pounds(weight: i64) -> i32 {
    ((weight + POUND / 2) / POUND).min(99_999_999) as i32
}

impl Load {
    pub fn new(build: &Build, things: &[Thing], strength: i32) -> Self {
        let data = build.data;
        // A Small hero's arms and armor weigh half, and they carry three quarters.
        let (scale, quarters) = if build.race.size < 0 { (2, 3) } else { (1, 4) };
        let worn: i64 =
            build.worn.iter().map(|worn| i64::from(worn.base.pounds) * POUND / if worn.mithral { 2 } else { 1 }).sum();
        let weapons =
            data.get("weapons").items().filter_map(|entry| weight(find_weapon(entry.get("id").text())?.pounds));
        let (mut carried, mut in_bag) = (0, 0);
        for item in things.iter().filter(|thing| thing.list == "items") {
            let each = item.weight.unwrap_or(0);
            *if item.in_bag { &mut in_bag } else { &mut carried } += each * i64::from(item.node.get("count").int_or(1));
        }
        let coins: i64 = COINS.iter().map(|coin| i64::from(data.get("coins").get(coin).int_or(0))).sum();
        let bag = BAGS.iter().find(|bag| bag.0 == data.get("bag").text()).map_or(0, |bag| i64::from(bag.2) * POUND);
        let parts = [
            ("armor and shield", worn / scale),
            ("weapons", weapons.sum::<i64>() / scale),
            ("items", carried),
            ("coins", coins * POUND / COINS_A_POUND),
            ("bag of holding", bag),
        ];
        let heaviest = heaviest_load(strength) * quarters / 4;
        let limits = [heaviest / 3, heaviest * 2 / 3, heaviest];
        let total = parts.iter().fold(Total::default(), |total, &(label, weight)| total.plus(pounds(weight), label));
        let passed = limits.iter().filter(|&&limit| total.value() > limit).count();
        let burden = [Burden::Light, Burden::Medium, Burden::Heavy, Burden::Overloaded][passed];
        Self { total, in_bag, limits, burden }
    }
}

impl Burden {
    pub fn label(self) -> &'static str {
        ["light load", "medium load", "heavy load", "overloaded"][self as usize]
    }

    pub fn most_dex(self) -> Option<i32> {
        [None, Some(3), Some(1), Some(0)][self as usize]
    }

    pub fn check_penalty(self) -> i32 {
        [0, -3, -6, -6][self as usize]
    }
}
