//! What the network sees, and the row of weights that each thing has.
//!
//! A side sees the board turned so that it plays upward, and mirrored so that its king is on the right half.

use std::array;
use std::marker::PhantomData;
use std::sync::LazyLock;

use komadai_rules::{Bitboard, Color, Coverage, Kind, Piece, Position, Shogi, Square, Variant};

/// Promoted lances, knights and silvers are one type. Every other kind of shogi piece is its own.
pub(crate) const PIECE_TYPES: usize = 12;
/// One's own types, then the opponent's, and then none.
const OCCUPANTS: usize = 2 * PIECE_TYPES + 1;
pub(crate) const EMPTY: usize = OCCUPANTS - 1;
/// Each side attacks a square with no piece, with one, or with more.
pub(crate) const CONTROLS: usize = 9;
/// The squares within two steps of the king are each a region, and the rest of the board is eight more.
const NEAR_REGIONS: usize = 25;
const REGIONS: usize = NEAR_REGIONS + 8;
/// With how many of each there can be.
pub(crate) const HELD: [(Kind, u8); 7] = {
    use Kind::*;
    [(Pawn, 18), (Lance, 4), (Knight, 4), (Silver, 4), (Gold, 4), (Bishop, 2), (Rook, 2)]
};
const HAND_PLACES: usize = 38;

/// A side has a set of placements for each of these parts of the board that its king can be in.
const BUCKETS: usize = 8;
const PLACEMENTS: usize = OCCUPANTS * Square::COUNT;

/// The rows are in this order: the first bucket's placements, contacts, pieces held, and the other buckets' placements.
const FIRST_CONTACT: usize = PLACEMENTS;
const FIRST_HELD: usize = FIRST_CONTACT + REGIONS * OCCUPANTS * CONTROLS;
pub(crate) const FIRST_BUCKETED: usize = FIRST_HELD + 2 * HAND_PLACES;

/// How many rows a network has.
pub const ROWS: usize = FIRST_BUCKETED + (BUCKETS - 1) * PLACEMENTS;

/// That of an empty square's placement, which is no input and so is zero.
pub(crate) const NO_ROW: usize = EMPTY * Square::COUNT;

/// The same input, as a network without buckets has it.
pub(crate) fn without_bucket(row: usize) -> usize {
    row.checked_sub(FIRST_BUCKETED).map_or(row, |place| place % PLACEMENTS)
}

/// A piece as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Occupant {
    /// Whether it is that side's.
    pub is_own: bool,
    /// Its kind, or group of kinds.
    pub piece_type: usize,
}

/// What a row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A piece on a square.
    #[non_exhaustive]
    Placement {
        /// The piece.
        occupant: Occupant,
        /// The square's rank, from 0 on the far side.
        rank: usize,
        /// The square's index.
        square: usize,
        /// The part of the board that the side's own king is in.
        bucket: usize,
    },
    /// A piece, or an empty square near the king, with how it is attacked and defended.
    #[non_exhaustive]
    Contact {
        /// Where it is, from the king.
        region: usize,
        /// The king's steps to there, up to 3.
        steps: usize,
        /// What is there.
        occupant: Option<Occupant>,
        /// How many pieces of each side reach it, as one number.
        control: usize,
    },
    /// The first, the second or a later piece of one kind in a hand.
    Held(Occupant),
}

impl Input {
    /// `None` for the rows of what is not an input. They are zero, which spares an update some branches.
    pub fn of(row: usize) -> Option<Input> {
        let occupant = |code: usize| {
            (code < EMPTY).then_some(Occupant { is_own: code < PIECE_TYPES, piece_type: code % PIECE_TYPES })
        };
        match row {
            ..FIRST_CONTACT | FIRST_BUCKETED..ROWS => {
                let bucket = row.checked_sub(FIRST_BUCKETED).map_or(0, |place| 1 + place / PLACEMENTS);
                let (occupant, square) =
                    (occupant(without_bucket(row) / Square::COUNT)?, without_bucket(row) % Square::COUNT);
                Some(Input::Placement { occupant, rank: square % 9, square, bucket })
            }
            FIRST_CONTACT..FIRST_HELD => {
                let (control, rest) = ((row - FIRST_CONTACT) % CONTROLS, (row - FIRST_CONTACT) / CONTROLS);
                let (region, occupant) = (rest / OCCUPANTS, occupant(rest % OCCUPANTS));
                let is_near = region < NEAR_REGIONS;
                let steps = if is_near { (region / 5).abs_diff(2).max((region % 5).abs_diff(2)) } else { 3 };
                (is_near || occupant.is_some()).then_some(Input::Contact { region, steps, occupant, control })
            }
            FIRST_HELD..FIRST_BUCKETED => {
                let place = (row - FIRST_HELD) % HAND_PLACES;
                let piece_type = FIRST_PLACES.iter().rposition(|&first| first <= place)?;
                Some(Input::Held(Occupant { is_own: row - FIRST_HELD < HAND_PLACES, piece_type }))
            }
            _ => None,
        }
    }
}

/// Tells `each` the row of every input that `side` sees. `coverage` is by colour. Without its king, it sees none.
#[inline(always)]
pub fn seen_by<V: Variant>(
    side: Color,
    position: &Position<V>,
    coverage: &[Coverage; 2],
    each: impl FnMut(usize),
) {
    if let Some(view) = View::new(side, position) {
        view.each_row(&AttackedBoard::new(position, coverage), each);
    }
}

/// A square's occupant and control as one number, as Black sees them.
pub(crate) type State = u8;

/// A position and its attacks, arranged to give the state of any square quickly.
pub(crate) struct AttackedBoard<'a, V: Variant> {
    position: &'a Position<V>,
    /// For each eight squares, a byte each of those that Black attacks once and twice, and that White does.
    attacks: [u32; 16],
}

impl<'a, V: Variant> AttackedBoard<'a, V> {
    #[inline(always)]
    pub(crate) fn new(position: &'a Position<V>, [black, white]: &[Coverage; 2]) -> Self {
        let sets = [black.once, black.twice, white.once, white.twice].map(|set| set.to_bits().to_le_bytes());
        let attacks =
            array::from_fn(|at| u32::from_le_bytes([sets[0][at], sets[1][at], sets[2][at], sets[3][at]]));
        AttackedBoard { position, attacks }
    }

    #[inline(always)]
    pub(crate) fn state(&self, square: Square) -> State {
        let flags = self.attacks[square.index() / 8] >> (square.index() % 8) & 0x0101_0101;
        // The product's top byte sums the flags, with each of Black's counted three times.
        let control = flags.wrapping_mul(0x0303_0101) >> 24;
        (occupant(self.position.piece_at(square), Color::Black) * CONTROLS) as State + control as State
    }
}

#[inline(always)]
pub(crate) fn piece_type(kind: Kind) -> usize {
    SORT_OF_KIND[kind.index()].into()
}

#[inline(always)]
fn occupant(piece: Option<Piece>, side: Color) -> usize {
    let code = |it: Piece| piece_type(it.kind) + PIECE_TYPES * usize::from(it.color != side);
    piece.map_or(EMPTY, code)
}

/// How one side sees the board while its king stays where it is.
pub(crate) struct View<V> {
    side: Color,
    /// The index that each square has for this side.
    squares: &'static [u8; Square::COUNT],
    /// By that index.
    regions: &'static [u8; Square::COUNT],
    first_placement: usize,
    pub(crate) near: Bitboard,
    variant: PhantomData<V>,
}

impl<V: Variant> View<V> {
    /// By whether the ranks are reversed, and then the files.
    const TURNED: &'static [[[u8; Square::COUNT]; 2]; 2] = &[
        [turned::<V>(false, false), turned::<V>(false, true)],
        [turned::<V>(true, false), turned::<V>(true, true)],
    ];

    #[inline(always)]
    pub(crate) fn new(side: Color, position: &Position<V>) -> Option<View<V>> {
        static NEAR: LazyLock<Vec<Bitboard>> = LazyLock::new(|| {
            let around =
                |king: Square| Shogi::SQUARES.into_iter().filter(|&it| king.distance(it) <= 2).collect();
            Shogi::SQUARES.into_iter().map(around).collect()
        });
        let (king, is_white) = (position.king(side)?, side == Color::White);
        // A king on the middle file leaves the board turned but not mirrored.
        let reverses_files = 2 * king.file() + u8::from(is_white) > V::FILES + 1;
        let squares = &Self::TURNED[usize::from(is_white)][usize::from(reverses_files)];
        let index = usize::from(squares[king.index()]);
        let (regions, first_placement) = (&REGIONS_BY_KING[index], FIRST_PLACEMENTS[index].into());
        Some(View {
            side,
            squares,
            regions,
            first_placement,
            near: NEAR[king.index()] & V::SQUARES,
            variant: PhantomData,
        })
    }

    /// A narrow network has no buckets, and so uses the first one's rows wherever its king is.
    #[inline(always)]
    pub(crate) fn with_buckets(self, has_buckets: bool) -> View<V> {
        if has_buckets { self } else { View { first_placement: 0, ..self } }
    }

    #[inline(always)]
    pub(crate) fn each_row(&self, board: &AttackedBoard<V>, mut each: impl FnMut(usize)) {
        let position = board.position;
        for square in position.occupied() {
            each(self.placement(position.piece_at(square), square));
            each(self.contact(board.state(square), square));
        }
        for square in self.near - position.occupied() {
            each(self.contact(board.state(square), square));
        }
        for color in Color::ALL {
            for (kind, most) in HELD {
                for nth in 0..position.hand(color).count(kind).min(most) {
                    each(self.held(color, kind, nth));
                }
            }
        }
    }

    /// The index that `square` has for this side.
    #[inline(always)]
    pub(crate) fn index(&self, square: Square) -> usize {
        self.squares[square.index()].into()
    }

    /// `state`, with this side in Black's place.
    #[inline(always)]
    pub(crate) fn state(&self, state: State) -> State {
        if self.side == Color::Black { state } else { STATES_FOR_WHITE[usize::from(state)] }
    }

    #[inline(always)]
    pub(crate) fn placement(&self, piece: Option<Piece>, square: Square) -> usize {
        self.first_placement + occupant(piece, self.side) * Square::COUNT + self.index(square)
    }

    #[inline(always)]
    pub(crate) fn contact(&self, state: State, square: Square) -> usize {
        let region = usize::from(self.regions[self.index(square)]);
        FIRST_CONTACT + region * OCCUPANTS * CONTROLS + usize::from(self.state(state))
    }

    /// `nth` is from 0.
    #[inline(always)]
    pub(crate) fn held(&self, color: Color, kind: Kind, nth: u8) -> usize {
        FIRST_HELD
            + HAND_PLACES * usize::from(color != self.side)
            + FIRST_PLACES[kind.index()]
            + usize::from(nth)
    }
}

/// Each state with its colours swapped.
static STATES_FOR_WHITE: [State; 1 << State::BITS] = {
    let (mut states, mut state) = ([0; _], 0);
    while state < OCCUPANTS * CONTROLS {
        let (occupant, control) = (state / CONTROLS, state % CONTROLS);
        let occupant = if occupant == EMPTY { EMPTY } else { (occupant + PIECE_TYPES) % EMPTY };
        states[state] = (occupant * CONTROLS + control % 3 * 3 + control / 3) as State;
        state += 1;
    }
    states
};

const SORT_OF_KIND: [u8; Kind::ALL.len()] = {
    let (mut types, mut index) = ([0; _], 0);
    while index < Kind::ALL.len() {
        types[index] = match Kind::ALL[index] {
            Kind::King => 7,
            Kind::Tokin => 8,
            Kind::Horse => 9,
            Kind::Dragon => 10,
            _ if index < HELD.len() => index as u8,
            _ => 11,
        };
        index += 1;
    }
    types
};

/// Where each kind's pieces begin among a hand's places.
const FIRST_PLACES: [usize; HELD.len()] = {
    let (mut places, mut index) = ([0; _], 1);
    while index < HELD.len() {
        places[index] = places[index - 1] + HELD[index - 1].1 as usize;
        index += 1;
    }
    places
};

const fn turned<V: Variant>(reverses_ranks: bool, reverses_files: bool) -> [u8; Square::COUNT] {
    let (mut squares, mut index) = ([0; _], 0);
    while index < Square::COUNT as u8 {
        let (file, rank) = (index / 9, index % 9);
        let file = if reverses_files { V::FILES.saturating_sub(file + 1) } else { file };
        let rank = if reverses_ranks { V::RANKS.saturating_sub(rank + 1) } else { rank };
        squares[index as usize] = 9 * file + rank;
        index += 1;
    }
    squares
}

/// By the king's index. On shogi's two home ranks each file is a bucket. The next three ranks make two buckets,
/// and the far four make one.
static FIRST_PLACEMENTS: [u16; Square::COUNT] = {
    let (mut firsts, mut king) = ([0; _], 0);
    while king < Square::COUNT {
        let bucket = match (king / 9, king % 9) {
            (file @ ..5, 7..) => file,
            (file, 4..) => 5 + (file > 1) as usize,
            _ => 7,
        };
        if bucket > 0 {
            firsts[king] = (FIRST_BUCKETED + (bucket - 1) * PLACEMENTS) as u16;
        }
        king += 1;
    }
    firsts
};

/// A far region is the squares at one distance (the last: or more) that lie more to the side, or more ahead.
static REGIONS_BY_KING: [[u8; Square::COUNT]; Square::COUNT] = {
    let (mut regions, mut pair) = ([[0; _]; _], 0);
    while pair < Square::COUNT * Square::COUNT {
        let (king, square) = (pair / Square::COUNT, pair % Square::COUNT);
        let (across, ahead) = ((square / 9).abs_diff(king / 9), (square % 9).abs_diff(king % 9));
        let steps = if across > ahead { across } else { ahead };
        regions[king][square] = match steps {
            ..=2 => 5 * (square / 9 + 2 - king / 9) + (square % 9 + 2 - king % 9),
            3..=5 => NEAR_REGIONS + 2 * (steps - 3) + (across > ahead) as usize,
            _ => REGIONS - 2 + (across > ahead) as usize,
        } as u8;
        pair += 1;
    }
    regions
};
