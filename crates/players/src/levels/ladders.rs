//! Who stands on each rung, and how they play. The figures are set by matches, so that each level scores 60 to 85%
//! against the one below: docs/levels.md says how to check them.

use super::{Level, Searcher};
use crate::animal::Sight;

/// An emoji, and the key of a name.
type Character = (&'static str, &'static str);

const SNAIL: Character = ("🐌", "snail");
const LADYBIRD: Character = ("🐞", "ladybird");
const HAMSTER: Character = ("🐹", "hamster");
const FROG: Character = ("🐸", "frog");
const DUCK: Character = ("🦆", "duck");
const RABBIT: Character = ("🐰", "rabbit");
const PIG: Character = ("🐷", "pig");
const PENGUIN: Character = ("🐧", "penguin");
const DOG: Character = ("🐶", "dog");
const CAT: Character = ("🐱", "cat");
const MONKEY: Character = ("🐵", "monkey");
const TURTLE: Character = ("🐢", "turtle");
const PANDA: Character = ("🐼", "panda");
const TANUKI: Character = ("🦝", "tanuki");
const FOX: Character = ("🦊", "fox");
const BOAR: Character = ("🐗", "boar");
const OCTOPUS: Character = ("🐙", "octopus");
const WOLF: Character = ("🐺", "wolf");
const BEAR: Character = ("🐻", "bear");
const EAGLE: Character = ("🦅", "eagle");
const TIGER: Character = ("🐯", "tiger");
const GORILLA: Character = ("🦍", "gorilla");
const SHARK: Character = ("🦈", "shark");
const WHALE: Character = ("🐳", "whale");
const DRAGON: Character = ("🐲", "dragon");
const LION: Character = ("🦁", "lion");
const OWL: Character = ("🦉", "owl");

/// Where no clock is given, full strength thinks for a second or two.
pub(super) const FULL_STRENGTH: Searcher = Searcher::neural(2_000_000, 10);

/// Plays mostly or partly on instinct, and otherwise takes one look.
const fn impulsive(impulse_percent: u32, beginner_bias: u32) -> Searcher {
    Searcher {
        nodes: 100,
        noise: 300,
        overlooks_drops: 100,
        impulse_percent,
        beginner_bias,
        is_neural: false,
    }
}

/// Always looks, but not always at the other side's hand.
const fn hasty(nodes: u64, noise: u16, overlooks_drops: u32) -> Searcher {
    Searcher { overlooks_drops, ..Searcher::careful(nodes, noise) }
}

const fn searching(number: u8, (face, character): Character, searcher: Searcher) -> Level {
    Level { number, face, character, searcher: Some(searcher), sight: None }
}

/// `stand_in` plays until the table is ready.
const fn seeing(number: u8, character: Character, sight: Sight, stand_in: Searcher) -> Level {
    Level { sight: Some(sight), ..searching(number, character, stand_in) }
}

/// Below 10 a level overlooks the enemy lion, and below 20 it may offer its own.
const fn horizon(nearest: u8, farthest: u8, perfect_percent: u32) -> Sight {
    Sight::Horizon { nearest, farthest, perfect_percent }
}

pub(super) static ANIMAL: &[Level] = &[
    seeing(1, SNAIL, horizon(3, 20, 0), impulsive(100, 50)),
    seeing(2, LADYBIRD, horizon(8, 25, 0), impulsive(90, 100)),
    seeing(3, HAMSTER, horizon(14, 30, 0), impulsive(70, 100)),
    seeing(4, FROG, horizon(18, 35, 0), impulsive(45, 100)),
    seeing(5, DUCK, horizon(20, 44, 0), impulsive(20, 100)),
    seeing(6, RABBIT, horizon(33, 68, 0), Searcher::careful(100, 100)),
    seeing(7, PIG, horizon(50, 112, 0), Searcher::careful(300, 60)),
    seeing(8, PENGUIN, horizon(60, 130, 20), Searcher::careful(1_000, 40)),
    seeing(9, CAT, horizon(60, 130, 48), Searcher::careful(3_000, 30)),
    seeing(10, MONKEY, horizon(60, 130, 69), Searcher::careful(10_000, 20)),
    seeing(11, PANDA, horizon(60, 130, 83), Searcher::careful(30_000, 15)),
    seeing(12, FOX, horizon(60, 130, 91), Searcher::careful(100_000, 10)),
    seeing(13, OWL, Sight::Perfect, FULL_STRENGTH),
];

pub(super) static MINISHOGI: &[Level] = &[
    searching(1, SNAIL, impulsive(100, 52)),
    searching(2, HAMSTER, impulsive(92, 100)),
    searching(3, FROG, impulsive(70, 100)),
    searching(4, DUCK, impulsive(45, 100)),
    searching(5, RABBIT, impulsive(23, 100)),
    searching(6, PIG, impulsive(5, 100)),
    searching(7, DOG, hasty(150, 200, 55)),
    searching(8, CAT, hasty(360, 115, 20)),
    searching(9, MONKEY, hasty(750, 70, 5)),
    searching(10, TURTLE, Searcher::careful(1_350, 50)),
    searching(11, PANDA, Searcher::careful(2_400, 40)),
    searching(12, TANUKI, Searcher::careful(4_200, 35)),
    searching(13, FOX, Searcher::careful(7_000, 30)),
    searching(14, OCTOPUS, Searcher::careful(12_000, 25)),
    searching(15, WOLF, Searcher::careful(22_000, 20)),
    searching(16, EAGLE, Searcher::careful(45_000, 15)),
    searching(17, TIGER, Searcher::careful(100_000, 10)),
    searching(18, SHARK, Searcher::neural(15_000, 10)),
    searching(19, DRAGON, FULL_STRENGTH),
];

pub(super) static SHOGI: &[Level] = &[
    searching(1, SNAIL, impulsive(100, 82)),
    searching(2, HAMSTER, impulsive(91, 100)),
    searching(3, FROG, impulsive(77, 100)),
    searching(4, RABBIT, impulsive(63, 100)),
    searching(5, PIG, impulsive(48, 100)),
    searching(6, PENGUIN, impulsive(33, 100)),
    searching(7, DOG, impulsive(17, 100)),
    searching(8, CAT, impulsive(3, 100)),
    searching(9, MONKEY, hasty(135, 275, 85)),
    searching(10, TURTLE, hasty(230, 215, 65)),
    searching(11, TANUKI, hasty(500, 140, 35)),
    searching(12, FOX, hasty(1000, 85, 10)),
    searching(13, BOAR, Searcher::careful(1_900, 60)),
    searching(14, OCTOPUS, Searcher::careful(3_800, 40)),
    searching(15, WOLF, Searcher::careful(7_500, 30)),
    searching(16, BEAR, Searcher::careful(15_000, 25)),
    searching(17, EAGLE, Searcher::careful(30_000, 20)),
    searching(18, TIGER, Searcher::careful(60_000, 15)),
    searching(19, GORILLA, Searcher::neural(1_300, 20)),
    searching(20, SHARK, Searcher::neural(2_400, 15)),
    searching(21, WHALE, Searcher::neural(4_900, 10)),
    searching(22, DRAGON, Searcher::neural(190_000, 10)),
    searching(23, LION, FULL_STRENGTH),
];

/// These nodes too are [scaled](crate::scaled_nodes) to the game.
pub(super) static GORO_GORO: &[Level] = &[
    searching(1, SNAIL, impulsive(100, 55)),
    searching(2, HAMSTER, impulsive(91, 100)),
    searching(3, FROG, impulsive(67, 100)),
    searching(4, RABBIT, impulsive(42, 100)),
    searching(5, PIG, impulsive(20, 100)),
    searching(6, DOG, impulsive(2, 100)),
    searching(7, CAT, hasty(210, 170, 40)),
    searching(8, MONKEY, hasty(550, 90, 8)),
    searching(9, TANUKI, Searcher::careful(1_300, 50)),
    searching(10, FOX, Searcher::careful(3_100, 35)),
    searching(11, WOLF, Searcher::careful(7_500, 25)),
    searching(12, EAGLE, Searcher::careful(18_000, 20)),
    searching(13, TIGER, Searcher::careful(44_000, 15)),
    searching(14, DRAGON, FULL_STRENGTH),
];

/// For every other game. Its steps are wider, and its nodes are scaled to the game.
pub(super) static GENERAL: &[Level] = &[
    searching(1, SNAIL, impulsive(100, 50)),
    searching(2, FROG, impulsive(80, 100)),
    searching(3, RABBIT, impulsive(45, 100)),
    searching(4, DOG, impulsive(12, 100)),
    searching(5, MONKEY, hasty(300, 150, 40)),
    searching(6, FOX, Searcher::careful(2_500, 50)),
    searching(7, TIGER, Searcher::careful(40_000, 20)),
    searching(8, DRAGON, FULL_STRENGTH),
];
