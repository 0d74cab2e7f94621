//! A position of shogi in 256 bits, by either of two Huffman codes.
//!
//! Both give the side to move, each king's square in seven bits, every other square, and then the pieces that are in a
//! hand or out of play. Bits are taken from the low end of each byte, and the codes below are in that order.

use komadai_rules::{Color, Kind, Piece, Position, Setup, Shogi, Square, Variant, Waivers};

use super::SampleFault;

pub(super) const BYTES: usize = 32;
const KINDS: [Kind; 7] =
    [Kind::Pawn, Kind::Lance, Kind::Knight, Kind::Silver, Kind::Gold, Kind::Bishop, Kind::Rook];

/// Each list is in the order of [`KINDS`].
pub(super) struct Code {
    /// Then come a bit for the colour and, but for a gold, one for promotion. An empty square is `0`.
    on_board: [&'static str; 7],
    is_color_first: bool,
    /// Then comes a bit for the colour.
    in_hand: [&'static str; 7],
    out_of_play: [&'static str; 7],
}

/// Apery's "Huffman coded position".
pub(super) const HCP: Code = Code {
    on_board: ["10", "1100", "1110", "1101", "11110", "111110", "111111"],
    is_color_first: true,
    in_hand: ["00", "1000", "1100", "1010", "1110", "111110", "111111"],
    out_of_play: ["010", "10010", "11010", "10110", "10111", "1111000", "1111010"],
};

/// YaneuraOu's "packed SFEN".
pub(super) const PACKED_SFEN: Code = Code {
    on_board: ["10", "1100", "1101", "1110", "11110", "111110", "111111"],
    is_color_first: false,
    in_hand: ["00", "1000", "1010", "1100", "1110", "111100", "111110"],
    out_of_play: ["010", "10010", "10110", "11010", "11011", "1111010", "1111110"],
};

/// Squares are numbered down each file, from 1a.
pub(super) fn number_of(square: Square) -> u8 {
    (square.file() - 1) * 9 + square.rank() - 1
}

pub(super) fn square_numbered(number: u8) -> Option<Square> {
    Square::new(number / 9 + 1, number % 9 + 1)
}

fn squares() -> impl Iterator<Item = Square> {
    (0..81).filter_map(square_numbered)
}

impl Code {
    /// `None` if a king is missing.
    pub(super) fn pack(&self, position: &Position<Shogi>) -> Option<[u8; BYTES]> {
        let (mut bits, mut placed) = (Bits::default(), [0; KINDS.len()]);
        bits.put(position.turn() == Color::White);
        for color in Color::ALL {
            let number = number_of(position.king(color)?);
            (0..7).for_each(|place| bits.put(number >> place & 1 == 1));
        }
        for piece in squares().map(|square| position.piece_at(square)) {
            let Some(Piece { color, kind }) = piece else {
                bits.put(false);
                continue;
            };
            let Some(index) = KINDS.iter().position(|&it| it == kind.unpromoted()) else { continue };
            placed[index] += 1;
            bits.put_code(self.on_board[index]);
            let (white, promoted) =
                (Some(color == Color::White), (kind != Kind::Gold).then(|| kind != KINDS[index]));
            let flags = if self.is_color_first { [white, promoted] } else { [promoted, white] };
            flags.into_iter().flatten().for_each(|flag| bits.put(flag));
        }
        for color in Color::ALL {
            for (index, kind) in KINDS.into_iter().enumerate() {
                for _ in 0..position.hand(color).count(kind) {
                    placed[index] += 1;
                    bits.put_code(self.in_hand[index]);
                    bits.put(color == Color::White);
                }
            }
        }
        for (index, kind) in KINDS.into_iter().enumerate() {
            let whole = Shogi::SET.iter().find(|entry| entry.0 == kind)?.1;
            (placed[index]..whole).for_each(|_| bits.put_code(self.out_of_play[index]));
        }
        Some(bits.bytes)
    }

    pub(super) fn unpack(
        &self,
        bytes: [u8; BYTES],
        move_number: u32,
    ) -> Result<Position<Shogi>, SampleFault> {
        let mut setup = self.arrangement(Bits { bytes, at: 0 }).ok_or(SampleFault::Position)?;
        setup.move_number = move_number;
        setup.validate_waiving(Waivers::ALL).map_err(|_| SampleFault::Position)
    }

    fn arrangement(&self, mut bits: Bits) -> Option<Setup> {
        let mut setup = Setup::new();
        setup.turn = bits.color()?;
        for color in Color::ALL {
            let number = (0..7).try_fold(0, |sum, place| Some(sum | u8::from(bits.take()?) << place))?;
            let square = square_numbered(number).filter(|&square| setup.piece_at(square).is_none())?;
            setup.set_piece(square, Some(Piece { color, kind: Kind::King }));
        }
        for square in squares() {
            if setup.piece_at(square).is_some() || bits.eat("0") {
                continue;
            }
            let kind = bits.kind(&self.on_board)?;
            let early = if self.is_color_first { Some(bits.color()?) } else { None };
            let kind = if kind != Kind::Gold && bits.take()? { kind.promoted()? } else { kind };
            setup.set_piece(square, Some(Piece { color: early.or_else(|| bits.color())?, kind }));
        }
        while bits.at < 8 * BYTES {
            if bits.kind(&self.out_of_play).is_none() {
                let piece = Piece { kind: bits.kind(&self.in_hand)?, color: bits.color()? };
                setup.set_held(piece, setup.count_held(piece) + 1);
            }
        }
        Some(setup)
    }
}

#[derive(Default)]
struct Bits {
    bytes: [u8; BYTES],
    at: usize,
}

impl Bits {
    fn put(&mut self, bit: bool) {
        self.bytes[self.at / 8] |= u8::from(bit) << (self.at % 8);
        self.at += 1;
    }

    fn put_code(&mut self, code: &str) {
        code.bytes().for_each(|digit| self.put(digit == b'1'));
    }

    fn get(&self, at: usize) -> Option<bool> {
        Some(self.bytes.get(at / 8)? >> (at % 8) & 1 == 1)
    }

    fn take(&mut self) -> Option<bool> {
        self.at += 1;
        self.get(self.at - 1)
    }

    /// Takes `code` if it comes next.
    fn eat(&mut self, code: &str) -> bool {
        let is_next = code.bytes().zip(self.at..).all(|(digit, at)| self.get(at) == Some(digit == b'1'));
        self.at += if is_next { code.len() } else { 0 };
        is_next
    }

    fn kind(&mut self, codes: &[&str; 7]) -> Option<Kind> {
        codes.iter().position(|code| self.eat(code)).map(|index| KINDS[index])
    }

    fn color(&mut self) -> Option<Color> {
        Some(if self.take()? { Color::White } else { Color::Black })
    }
}
