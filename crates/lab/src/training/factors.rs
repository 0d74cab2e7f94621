//! Weights that kindred inputs share while they are trained. A silver attacked twice at one square from the king is
//! rare, but silvers at that square are not, and nor are attacks on it.

use std::collections::HashMap;

use komadai_network::inputs::{Input, Occupant, ROWS};

#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Piece(Occupant),
    PieceOnRank(Occupant, usize),
    PieceOnSquare(Occupant, usize),
    PieceInBucket(Occupant, usize),
    PieceInRegion(Option<Occupant>, usize),
    PieceUnderControl(Option<Occupant>, usize),
    /// With whose piece is there.
    RegionUnderControl(usize, usize, Option<bool>),
    RingUnderControl(usize, usize),
    Held(Occupant),
}

/// The numbers of each row's factors, and how many factors there are.
pub(super) fn by_row() -> (Vec<Vec<usize>>, usize) {
    let mut numbers = HashMap::new();
    let mut number = |factor| {
        let next = numbers.len();
        *numbers.entry(factor).or_insert(next)
    };
    let rows = (0..ROWS).map(|row| of(row).into_iter().map(&mut number).collect()).collect();
    (rows, numbers.len())
}

fn of(row: usize) -> Vec<Factor> {
    match Input::of(row) {
        Some(Input::Placement { occupant, rank, square, bucket, .. }) => vec![
            Factor::Piece(occupant),
            Factor::PieceOnRank(occupant, rank),
            Factor::PieceOnSquare(occupant, square),
            Factor::PieceInBucket(occupant, bucket),
        ],
        Some(Input::Contact { region, steps, occupant, control, .. }) => vec![
            Factor::PieceInRegion(occupant, region),
            Factor::PieceUnderControl(occupant, control),
            Factor::RegionUnderControl(region, control, occupant.map(|it| it.is_own)),
            Factor::RingUnderControl(steps, control),
        ],
        Some(Input::Held(occupant)) => vec![Factor::Held(occupant)],
        _ => Vec::new(),
    }
}
