//! The binary records from which shogi programs learn: HCPE, which is read and written, and packed SFEN, which is read.
//!
//! ```
//! use komadai_records::training::{Packing, Sample};
//!
//! let game = &komadai_records::read("startpos moves 7g7f 3c3d")?.games[0];
//! let file = Sample::of_game(game).map(|sample| sample.to_hcpe()).collect::<Result<Vec<_>, _>>()?.concat();
//! let second = Packing::Hcpe.read(&file).nth(1).unwrap()?;
//! assert_eq!((file.len(), second.best_move.unwrap().to_string()), (76, "3c3d".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod games;
mod huffman;

use komadai_family::{Color, Move, Position};
use komadai_rules::{self as bitboards, Kind, Shogi};

use crate::Cause;
use huffman::{BYTES, HCP, PACKED_SFEN, number_of, square_numbered};

/// In the order in which both formats number drops.
const DROPS: [Kind; 7] =
    [Kind::Pawn, Kind::Lance, Kind::Knight, Kind::Silver, Kind::Bishop, Kind::Rook, Kind::Gold];

/// One position of shogi, with what is to be learnt from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The position.
    pub position: Position,
    /// The move that was played or found, if any.
    pub best_move: Option<Move>,
    /// The value to the side to move, in hundredths of a pawn.
    pub score: i16,
    /// Who won the game. `None` is a draw or no result.
    pub winner: Option<Color>,
}

/// A layout of samples. A file is one after another, with nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// Apery's and dlshogi's "Huffman coded position and evaluation", of 38 bytes.
    Hcpe,
    /// YaneuraOu's `PackedSfenValue`, of 40 bytes.
    PackedSfen,
}

/// What is wrong with a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleFault {
    /// The file's length is not a whole number of samples.
    #[error("the file ends in the middle of it")]
    Truncated,
    /// The bits are not those of any position.
    #[error("its position is damaged")]
    Position,
    /// The move is not legal in the position.
    #[error("its move is not legal")]
    Move,
    /// The result is not a win, a loss or a draw.
    #[error("its result is not a win, a loss or a draw")]
    Result,
    /// The format has no way to write the position.
    #[error("HCPE holds only shogi, with both kings on the board")]
    Unfit,
}

impl Packing {
    /// The bytes of one sample.
    pub const fn size(self) -> usize {
        match self {
            Packing::Hcpe => 38,
            Packing::PackedSfen => 40,
        }
    }

    /// The packing in which `file` begins with a sample. Text does not, as the move must be legal too.
    pub fn of(file: &[u8]) -> Option<Packing> {
        let fits =
            |packing: &Packing| file.get(..packing.size()).is_some_and(|first| packing.unpack(first).is_ok());
        let mut fitting = [Packing::Hcpe, Packing::PackedSfen].into_iter().filter(fits);
        // The codes are so alike that a first sample could be valid in both.
        let first = fitting.next()?;
        Some(fitting.next().filter(|_| first.read(file).take(20).any(|it| it.is_err())).unwrap_or(first))
    }

    /// Each sample of `file` in turn, or what is wrong with it.
    pub fn read(self, file: &[u8]) -> impl ExactSizeIterator<Item = Result<Sample, Cause>> {
        let numbered = file.chunks(self.size()).enumerate();
        numbered
            .map(move |(index, bytes)| self.unpack(bytes).map_err(|fault| Cause::Sample(index + 1, fault)))
    }

    fn unpack(self, bytes: &[u8]) -> Result<Sample, SampleFault> {
        let (&packed, rest) = bytes
            .split_first_chunk::<BYTES>()
            .filter(|_| bytes.len() == self.size())
            .ok_or(SampleFault::Truncated)?;
        let word = |at: usize| u16::from_le_bytes([rest[at], rest[at + 1]]);
        let mover = Color::ALL[usize::from(packed[0] & 1)];
        let winner = match self {
            // Above the result, dlshogi has three flags for how the game ended.
            Packing::Hcpe if rest[4] < 32 => {
                [None, Some(Color::Black), Some(Color::White)].get(usize::from(rest[4] & 3)).copied()
            }
            Packing::Hcpe => None,
            Packing::PackedSfen => {
                [Some(!mover), None, Some(mover)].get(usize::from(rest[6].wrapping_add(1))).copied()
            }
        };
        let winner = winner.ok_or(SampleFault::Result)?;
        let position = match self {
            Packing::Hcpe => HCP.unpack(packed, 1)?,
            Packing::PackedSfen => PACKED_SFEN.unpack(packed, word(4).max(1).into())?,
        };
        let legal = |bits| {
            self.unpack_move(bits).filter(|&mv| position.validate(mv).is_ok()).ok_or(SampleFault::Move)
        };
        // No move, a pass, a resignation and a declaration are each written as a step from a square to itself.
        let is_a_move = |&bits: &u16| bits >> 7 != bits & 127;
        let best_move = Some(word(2)).filter(is_a_move).map(legal).transpose()?.map(Into::into);
        Ok(Sample { position: position.into(), best_move, score: word(0) as i16, winner })
    }

    /// Seven bits of destination and seven of origin, and then flags.
    fn unpack_move(self, bits: u16) -> Option<bitboards::Move> {
        let (to, origin) = (square_numbered(bits as u8 & 127)?, (bits >> 7) as u8 & 127);
        let drop = |index: u8| Some(bitboards::Move::drop(*DROPS.get(usize::from(index))?, to));
        let step = |promotes| Some(bitboards::Move::board(square_numbered(origin)?, to, promotes));
        match (self, bits >> 14) {
            (Packing::Hcpe, 0) if origin >= 81 => drop(origin - 81),
            (Packing::PackedSfen, 1) => drop(origin.checked_sub(1)?),
            (_, 0) => step(false),
            (Packing::Hcpe, 1) | (Packing::PackedSfen, 2) => step(true),
            _ => None,
        }
    }
}

impl Sample {
    /// Its 38 bytes.
    pub fn to_hcpe(&self) -> Result<[u8; Packing::Hcpe.size()], SampleFault> {
        let position =
            self.position.on_bitboards::<Shogi>().and_then(|it| HCP.pack(it)).ok_or(SampleFault::Unfit)?;
        let legal = |mv: Move| mv.on_bitboards::<Shogi>().filter(|_| self.position.validate(mv).is_ok());
        let mv = self.best_move.map(|mv| legal(mv).ok_or(SampleFault::Move)).transpose()?.map_or(0, |mv| {
            let dropped = || 81 + DROPS.iter().take_while(|&&kind| Some(kind) != mv.dropped()).count() as u8;
            let origin = mv.from().map_or_else(dropped, number_of);
            u16::from(number_of(mv.to())) | u16::from(origin) << 7 | u16::from(mv.is_promotion()) << 14
        });
        let result = self.winner.map_or(0, |winner| 1 + winner.index() as u8);
        let parts = [&position[..], &self.score.to_le_bytes(), &mv.to_le_bytes(), &[result, 0]];
        Ok(parts.concat().try_into().expect("the parts have that length"))
    }
}
