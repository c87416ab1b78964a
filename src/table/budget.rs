//! What monsters are worth, and how hard that makes a fight.

pub const TOP_LEVEL: i32 = 30;
/// A GM who prepares before anyone has arrived most likely expects this many.
pub const USUAL_PARTY: i32 = 5;

/// What a standard monster is worth.
pub fn xp(level: i32) -> i32 {
    const XP: [u16; TOP_LEVEL as usize] = [
        100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 600, 700, 800, 1000, 1200, 1400, 1600, 2000, 2400, 2800,
        3200, 4150, 5100, 6050, 7000, 9000, 11000, 13000, 15000, 19000,
    ];
    XP[level.clamp(1, TOP_LEVEL) as usize - 1].into()
}

/// The XP at which a fight for this party becomes easy, standard, hard and more than hard.
/// Off either end of the table of XP, each level adds or takes what the nearest one does.
pub fn steps(heroes: i32, party_level: i32) -> [(&'static str, i32); 4] {
    let worth = |level: i32| match level {
        ..1 => xp(1) - (1 - level) * (xp(2) - xp(1)),
        1..=TOP_LEVEL => xp(level),
        _ => xp(TOP_LEVEL) + (level - TOP_LEVEL) * (xp(TOP_LEVEL) - xp(TOP_LEVEL - 1)),
    };
    [("easy", -2), ("standard", 0), ("hard", 2), ("deadly", 5)]
        .map(|(name, above)| (name, heroes.saturating_mul(worth(party_level + above))))
}

pub fn difficulty(spent: i32, heroes: i32, party_level: i32) -> &'static str {
    steps(heroes, party_level).iter().rev().find(|(_, from)| spent >= *from).map_or("trivial", |(name, _)| name)
}
