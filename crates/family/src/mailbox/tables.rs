//! A description, compiled into what the generator looks up.

use super::Cell;
use crate::description::{Clause, Directions, Forced, Occasion, Special};
use crate::moves::drop_code;
use crate::{Color, Kind, Offset, Piece, Reason, Rules, Square};

/// One step in each direction, clockwise from Black's straight ahead. The opposite of `n` is `n ^ 4`.
pub(crate) const STEPS: [i16; 8] = [-64, -65, -1, 63, 64, 65, 1, -63];

/// A bit for each square of the board, numbered down each file in turn.
pub(super) type SquareSet = [u64; (Square::LONGEST_SIDE as usize).pow(2).div_ceil(64)];

pub(crate) struct Tables {
    /// By cell.
    pub(super) movers: Box<[Mover]>,
    /// For each colour, every jump that any of its pieces makes.
    pub(super) jumps: [Box<[i16]>; 2],
    /// For each colour, its longest slide in each direction.
    pub(super) longest: [[u8; 8]; 2],
    pub(super) drops: [Box<[Dropping]>; 2],
    /// Each square's bit in a [`SquareSet`], and the reverse.
    pub(super) bits: Box<[u16; Square::SLOTS]>,
    pub(super) squares: Box<[Square]>,
    /// How much of a [`SquareSet`] is in use.
    pub(super) words: usize,
    /// By file, from 1.
    pub(super) files: Box<[SquareSet]>,
    /// The kind that has the letters of each kind on bitboards.
    pub(crate) bitboard_kinds: [u16; komadai_rules::Kind::ALL.len()],
    pub(super) has_check: bool,
    pub(super) borrows_moves: bool,
    pub(super) limits_lion_trading: bool,
    pub(super) has_burners: bool,
    pub(super) has_contagion: bool,
    /// Whether any piece has [`Mover::unusual`] moves.
    pub(super) has_unusual: bool,
    /// The special rules that can end the game.
    pub(super) special_endings: Box<[Special]>,
    /// What the capture of the last royal piece is called.
    pub(super) royal_captured: Reason,
    /// By colour.
    pub(super) far_ranks: [u8; 2],
    /// Whether every piece only steps, slides and jumps, and a move changes only its two squares.
    pub(super) is_plain: bool,
}

/// How one side's piece of one kind moves, in the board's directions.
#[derive(Default)]
pub(super) struct Mover {
    /// How far it slides in each direction.
    pub(super) reach: [u8; 8],
    /// Its single steps and its jumps.
    pub(super) leaps: Vec<i16>,
    /// On a board of at most 64 squares, the set that those reach from each square's bit.
    pub(super) leap_sets: Box<[u64]>,
    /// Each step that it can repeat, and how often.
    pub(super) slides: Vec<(i16, u8)>,
    /// By whether it starts in the zone, and whether it captures.
    pub(super) promotion: [[Landing; 2]; 2],
    pub(super) promoted: Option<Cell>,
    /// What its captor holds.
    pub(super) letter_in_hand: Option<u8>,
    pub(super) is_royal: bool,
    pub(super) is_pawn: bool,
    /// Whether promoting makes it royal.
    pub(super) is_crowned: bool,
    pub(super) is_lion: bool,
    pub(super) burns: bool,
    pub(super) rank: u8,
    /// The rows of its promotion zone, and those from which it could never move.
    pub(super) zone: u64,
    pub(super) stuck: u64,
    /// For each first step that a second can follow, the directions of the second.
    pub(super) second_steps: [u8; 8],
    /// The directions in which it can pass, and in which it tramples.
    pub(super) passes: u8,
    pub(super) tramples: u8,
    /// What is not a step, a slide, a jump or a lion's move.
    pub(super) unusual: Vec<Clause>,
    /// How far any of those goes off the eight lines through its square.
    pub(super) turning_range: u8,
    /// Whether two of its clauses can reach one square.
    pub(super) overlaps: bool,
    /// What its captor becomes, as its own side's piece.
    pub(super) contagion: Option<Cell>,
}

/// The rows on which a move may end promoted, and unpromoted.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    pub(super) promoted: u64,
    pub(super) unpromoted: u64,
}

/// A face that can be dropped.
pub(super) struct Dropping {
    pub(super) code: u8,
    /// In the hand.
    pub(super) letter: u8,
    pub(super) cell: Cell,
    pub(super) allowed: SquareSet,
    /// For a pawn, how many a file may hold.
    pub(super) most_on_file: Option<u8>,
    pub(super) may_mate: bool,
}

/// The indices in [`STEPS`] of the directions as `color` sees them.
pub(super) fn indices(directions: Directions, color: Color) -> impl Iterator<Item = usize> + Clone {
    (0..8).filter(move |index| directions.0 >> index & 1 != 0).map(move |index| index ^ (4 * color.index()))
}

/// The bits of the ranks that pass `test`, which is given a rank as `color` sees it: 1 is the far one.
fn rows(rules: Rules, color: Color, test: impl Fn(i16) -> bool) -> u64 {
    let seen = |square: &Square| {
        if color == Color::Black { square.rank() } else { rules.ranks() + 1 - square.rank() }
    };
    let squares = (1..=rules.ranks()).filter_map(|rank| Square::new(1, rank));
    squares.filter(|square| test(seen(square).into())).fold(0, |rows, square| rows | 1 << square.row())
}

impl Tables {
    pub(crate) fn new(rules: Rules) -> Tables {
        let game = rules.description();
        let pieces = |color| rules.kinds().map(move |kind| Piece { color, kind });
        let mut movers = Vec::from_iter((0..4 * game.faces.len()).map(|_| Mover::default()));
        for piece in Color::ALL.into_iter().flat_map(pieces) {
            movers[Cell::from(piece).index()] = Mover::new(piece);
        }
        let movers_of = |color| pieces(color).map(|piece| &movers[Cell::from(piece).index()]);
        let jumps = Color::ALL.map(|color| {
            let mut jumps = Vec::from_iter(movers_of(color).flat_map(|mover| &mover.leaps).copied());
            jumps.retain(|jump| !STEPS.contains(jump));
            jumps.sort_unstable();
            jumps.dedup();
            jumps.into()
        });
        let longest = Color::ALL.map(|color| {
            std::array::from_fn(|index| movers_of(color).map(|it| it.reach[index]).max().unwrap_or(0))
        });

        let by_file = (1..=game.files)
            .flat_map(|file| (1..=game.ranks).filter_map(move |rank| Square::new(file, rank)));
        let squares = Box::from_iter(by_file);
        let mut bits = Box::new([0; Square::SLOTS]);
        squares.iter().zip(0..).for_each(|(square, bit)| bits[square.index()] = bit);
        let set = |test: &dyn Fn(Square) -> bool| {
            let mut set = SquareSet::default();
            let passing = squares.iter().enumerate().filter(|&(_, &square)| test(square));
            passing.for_each(|(bit, _)| set[bit / 64] |= 1 << (bit % 64));
            set
        };
        if squares.len() <= 64 {
            for mover in &mut movers {
                let reached =
                    |from: &Square| set(&|to| mover.leaps.iter().any(|&leap| from.plus(leap) == to))[0];
                mover.leap_sets = squares.iter().map(reached).collect();
            }
        }
        let dropping = |piece: Piece| {
            let (drops, mover) = (game.drops.as_ref()?, &movers[Cell::from(piece).index()]);
            Some(Dropping {
                letter: mover.letter_in_hand.filter(|_| drops.either_face || !piece.kind.is_promoted())?,
                code: drop_code(&piece.kind.letters),
                cell: piece.into(),
                allowed: set(&|square| drops.stuck || mover.stuck >> square.row() & 1 == 0),
                most_on_file: mover.is_pawn.then_some(drops.pawns_per_file),
                may_mate: drops.pawn_mate || !mover.is_pawn,
            })
        };

        let (borrows_moves, limits_lion_trading) =
            (game.has(Special::BorrowedMoves), game.has(Special::LionTrading));
        let is_plain = |mover: &Mover| {
            !mover.overlaps && mover.second_steps == [0; 8] && !mover.burns && mover.contagion.is_none()
        };
        Tables {
            jumps,
            longest,
            drops: Color::ALL.map(|color| pieces(color).filter_map(dropping).collect()),
            words: squares.len().div_ceil(64),
            files: (0..=game.files).map(|file| set(&|square| square.file() == file)).collect(),
            bitboard_kinds: std::array::from_fn(|index| {
                rules.kind(komadai_rules::Kind::ALL[index].letters()).map_or(0, |it| it.index)
            }),
            has_check: game.ending.check,
            borrows_moves,
            limits_lion_trading,
            has_burners: movers.iter().any(|mover| mover.burns),
            has_contagion: movers.iter().any(|mover| mover.contagion.is_some()),
            has_unusual: movers.iter().any(|mover| !mover.unusual.is_empty()),
            special_endings: game
                .special
                .iter()
                .copied()
                .filter(|rule| matches!(rule, Special::Try | Special::CheckWins | Special::BareKing))
                .collect(),
            royal_captured: if game.faces.iter().any(|face| face.royal && face.name == "lion") {
                Reason::LionCaptured
            } else {
                Reason::KingCaptured
            },
            far_ranks: [1, game.ranks],
            is_plain: movers.iter().all(is_plain) && !borrows_moves && !limits_lion_trading,
            movers: movers.into(),
            bits,
            squares,
        }
    }

    #[inline(always)]
    pub(super) fn squares_in(&self, set: &SquareSet) -> impl Iterator<Item = Square> {
        let (mut word, mut rest) = (0, set[0]);
        std::iter::from_fn(move || {
            while rest == 0 {
                word += 1;
                rest = *set[..self.words].get(word)?;
            }
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(self.squares[64 * word + bit])
        })
    }
}

impl Mover {
    fn new(Piece { color, kind }: Piece) -> Mover {
        let (rules, game) = (kind.rules, kind.rules.description());
        let cell = |kind: Kind| Cell::from(Piece { color, kind });
        let front = kind.unpromoted();
        let mut mover = Mover {
            promoted: kind.promoted().map(cell),
            letter_in_hand: front.can_be_held().then(|| drop_code(&front.letters)),
            is_royal: kind.royal,
            is_pawn: game.drops.as_ref().is_some_and(|drops| drops.pawn.as_ref() == Some(&kind.letters)),
            is_crowned: !kind.royal && kind.promoted().is_some_and(|promoted| promoted.royal),
            is_lion: kind.lion,
            burns: kind.burns,
            rank: kind.rank,
            zone: rows(rules, color, |rank| rank <= game.zone_ranks().into()),
            contagion: kind.contagious.then(|| cell(front.promoted().unwrap_or(front))),
            ..Mover::default()
        };
        let advances = Vec::from_iter(kind.moves.iter().flat_map(|&clause| shortest_advances(clause)));
        let stays_on_board =
            |rank: i16, ahead: i8| (1..=game.ranks.into()).contains(&(rank - i16::from(ahead)));
        mover.stuck = rows(rules, color, |rank| !advances.iter().any(|&ahead| stays_on_board(rank, ahead)));
        mover.promotion = [false, true]
            .map(|in_zone| [false, true].map(|captures| mover.landing(color, kind, in_zone, captures)));
        mover.learn(color, &kind.moves);
        mover
    }

    fn landing(&self, color: Color, kind: Kind, starts_in_zone: bool, captures: bool) -> Landing {
        let Some(promotion) = kind.rules.description().promotion.filter(|_| self.promoted.is_some()) else {
            return Landing { promoted: 0, unpromoted: !0 };
        };
        let second_chance = rows(kind.rules, color, |rank| kind.last_rank && rank == 1);
        let promoted = match (promotion.when, starts_in_zone, captures) {
            (Occasion::Zone | Occasion::Entering, false, _) => self.zone,
            (Occasion::Entering, true, false) => second_chance,
            (Occasion::Capture, _, false) => 0,
            _ => !0,
        };
        let forced = match promotion.forced {
            Forced::Stuck => self.stuck,
            Forced::Always => !0,
            Forced::Never => 0,
        };
        Landing { promoted, unpromoted: !(promoted & forced) }
    }

    fn learn(&mut self, color: Color, clauses: &[Clause]) {
        let mut jumps = Vec::new();
        for &clause in clauses {
            match clause {
                Clause::Slide(directions, most) => {
                    indices(directions, color)
                        .for_each(|index| self.reach[index] = self.reach[index].max(most));
                }
                Clause::Jump(offset) => jumps.push(Square::delta(offset, color)),
                // What a lion reaches with no capture on the way is a plain step or jump.
                Clause::Lion(directions) | Clause::Sting(directions) => {
                    for first in indices(directions, color) {
                        let seconds = indices(directions, color);
                        for second in seconds.filter(|&it| it == first || matches!(clause, Clause::Lion(_))) {
                            self.second_steps[first] |= 1 << second;
                            jumps.push(STEPS[first] + STEPS[second]);
                        }
                        self.second_steps[first] |= 1 << (first ^ 4);
                        self.passes |= 1 << first;
                        jumps.push(STEPS[first]);
                    }
                }
                Clause::Igui(directions) => {
                    indices(directions, color).for_each(|first| self.second_steps[first] |= 1 << (first ^ 4));
                    self.unusual.push(clause);
                }
                Clause::Trample(directions) => {
                    indices(directions, color).for_each(|index| self.tramples |= 1 << index);
                    self.unusual.push(clause);
                }
                Clause::Hook(_) | Clause::Area(_) => {
                    let range = if let Clause::Area(most) = clause { most } else { Clause::ANY };
                    self.turning_range = self.turning_range.max(range);
                    self.unusual.push(clause);
                }
                _ => self.unusual.push(clause),
            }
        }
        jumps.sort_unstable();
        jumps.dedup();
        jumps.retain(|&jump| {
            jump != 0 && !STEPS.contains(&jump) || {
                let index = STEPS.iter().position(|&step| step == jump);
                index.into_iter().for_each(|index| self.reach[index] = self.reach[index].max(1));
                false
            }
        });
        let rays = STEPS.into_iter().zip(self.reach);
        self.slides = rays.clone().filter(|&(_, reach)| reach > 1).collect();
        let is_on_a_slide = |&jump: &i16| {
            let lengths = |most: u8| 2..=i16::from(most.min(Square::LONGEST_JUMP));
            self.slides.iter().any(|&(step, most)| lengths(most).any(|length| step * length == jump))
        };
        self.overlaps = !self.unusual.is_empty() || jumps.iter().any(is_on_a_slide);
        self.leaps = rays.filter(|&(_, reach)| reach == 1).map(|(step, _)| step).chain(jumps).collect();
    }
}

/// How many ranks ahead each of the shortest moves of a clause goes.
fn shortest_advances(clause: Clause) -> Vec<i8> {
    let ahead = |directions: Directions, times: u8| {
        directions.iter().map(|step: Offset| step.ahead * times as i8).collect()
    };
    match clause {
        Clause::Jump(offset) => vec![offset.ahead],
        Clause::JumpThenSlide { directions, distance, .. } => ahead(directions, distance),
        Clause::Area(_) | Clause::Anywhere => vec![0],
        Clause::Slide(directions, _)
        | Clause::Skip(directions, _)
        | Clause::Lion(directions)
        | Clause::Sting(directions)
        | Clause::Igui(directions)
        | Clause::Hook(directions)
        | Clause::Fly(directions)
        | Clause::Trample(directions) => ahead(directions, 1),
    }
}
