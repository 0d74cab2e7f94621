//! Small problems, written out or drawn at random, in any game.

use komadai_family::{Color, Move, Piece, Position, Rules, Setup, Square, Waivers};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub(crate) fn problem(sfen: &str) -> Position {
    Position::from_sfen_waiving(Rules::default(), sfen, Waivers::ALL).unwrap()
}

/// The same position in a game that is read from its description, and so solved without bitboards.
pub(crate) fn described(position: &Position) -> Position {
    static SHOGI: std::sync::LazyLock<Rules> =
        std::sync::LazyLock::new(|| Rules::from_toml(Rules::default().toml()).unwrap());
    Position::from_sfen(*SHOGI, &position.to_string()).unwrap()
}

pub(crate) fn usi(line: &[Move]) -> String {
    Vec::from_iter(line.iter().map(Move::to_string)).join(" ")
}

pub(crate) fn checks(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| position.after(mv).in_check()).collect()
}

/// A king near its corner among a few pieces, many of them sliders. The defender holds the rest.
pub(crate) fn random_problems(seed: u64) -> impl Iterator<Item = Position> {
    let (rules, mut random) = (Rules::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let drawn = std::iter::repeat_with(move || {
        let mut setup = Setup::new(rules);
        let attackers = ["R", "+R", "B", "+B", "L", "G", "S", "+P"];
        for (color, kinds, count, reach) in [
            (Color::Black, &attackers[..], random.random_range(2..=3), 6),
            (Color::White, &["P", "P", "L", "N", "S", "G"], random.random_range(0..=2), 3),
            (Color::White, &["K"], 1, 2),
        ] {
            for _ in 0..count {
                let square = Square::new(random.random_range(1..=reach), random.random_range(1..=reach))?;
                setup.set_piece(square, Some(Piece { color, kind: rules.kind(kinds.choose(&mut random)?)? }));
            }
        }
        let held = rules.kind(["R", "B", "G", "S", "N", "L"].choose(&mut random)?)?;
        setup.set_held(Piece { color: Color::Black, kind: held }, random.random_range(0..=1));
        setup.give_the_rest(Color::White);
        setup.validate(Waivers::default()).ok()
    });
    drawn.flatten()
}

/// A king at home behind its pawns, with an attack of short pieces upon it. Such a king seldom has a long way to run.
pub(crate) fn random_endings(seed: u64) -> impl Iterator<Item = Position> {
    let (rules, mut random) = (Rules::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let home = Setup::from_sfen(rules, "6knl/9/6ppp/9/9/9/9/9/9 b - 1").unwrap();
    let drawn = std::iter::repeat_with(move || {
        let mut setup = home.clone();
        for (color, count) in [(Color::Black, 3), (Color::White, random.random_range(0..=2))] {
            for _ in 0..count {
                let square = Square::new(random.random_range(2..=5), random.random_range(1..=4))?;
                let kind = rules.kind(["G", "S", "+P", "S", "B"].choose(&mut random)?)?;
                setup.set_piece(square, setup.piece_at(square).or(Some(Piece { color, kind })));
            }
        }
        for _ in 0..random.random_range(1..=2) {
            setup.set_held(
                Piece { color: Color::Black, kind: rules.kind(["G", "S", "G", "N"].choose(&mut random)?)? },
                1,
            );
        }
        setup.give_the_rest(Color::White);
        setup.validate(Waivers::default()).ok()
    });
    drawn.flatten()
}
