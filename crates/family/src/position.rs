//! A position of any game, on whichever generator plays that.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;

use komadai_rules::{self as bitboards, Animal, Minishogi, MoveList, Shogi, Variant, with_variant};

use crate::{
    Color, Declaration, Handicap, IllegalMove, Impasse, Kind, Mailbox, MailboxUndo, Move, Outcome, Piece,
    Rules, Setup, SfenError, Square, Waivers, conversion,
};

/// The board, the hands and the side to move, with no history: see [`Game`](crate::Game) for that.
///
/// A position is always valid. It is displayed as SFEN.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    pub(crate) generator: Generator,
}

#[derive(Clone)]
pub(crate) enum Generator {
    Animal(bitboards::Position<Animal>),
    Minishogi(bitboards::Position<Minishogi>),
    Shogi(bitboards::Position<Shogi>),
    General(Box<Mailbox>),
}

/// Evaluates the first expression with a position on bitboards, or else the second with a mailbox.
macro_rules! on_generator {
    ($generator:expr, $narrow:ident => $on_bitboards:expr, $mailbox:ident => $on_mailbox:expr) => {
        match $generator {
            $crate::position::Generator::Animal($narrow) => $on_bitboards,
            $crate::position::Generator::Minishogi($narrow) => $on_bitboards,
            $crate::position::Generator::Shogi($narrow) => $on_bitboards,
            $crate::position::Generator::General($mailbox) => $on_mailbox,
        }
    };
    ($generator:expr, $either:ident => $body:expr) => {
        on_generator!($generator, $either => $body, $either => $body)
    };
}
pub(crate) use on_generator;

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Debug)]
pub struct Undo(Past);

#[derive(Clone, Debug)]
enum Past {
    Bitboards(bitboards::Undo),
    Mailbox(MailboxUndo),
}

impl Undo {
    /// The move.
    pub fn played(&self) -> Move {
        match &self.0 {
            Past::Bitboards(undo) => undo.played().into(),
            Past::Mailbox(undo) => undo.played(),
        }
    }
}

impl Position {
    /// The starting position.
    pub fn new(rules: impl Into<Rules>) -> Position {
        rules.into().started().1.clone()
    }

    /// Reads and validates an SFEN: see [`Setup::from_sfen`] and [`Setup::validate`].
    pub fn from_sfen(rules: Rules, sfen: &str) -> Result<Position, SfenError> {
        Position::from_sfen_waiving(rules, sfen, Waivers::default())
    }

    /// As [`Position::from_sfen`], but lets some faults pass.
    pub fn from_sfen_waiving(rules: Rules, sfen: &str, waivers: Waivers) -> Result<Position, SfenError> {
        let Some(id) = rules.bitboard_variant() else {
            return Ok(Setup::from_sfen(rules, sfen)?.validate(waivers)?);
        };
        let read = with_variant!(id, V => {
            bitboards::Setup::from_sfen::<V>(sfen).and_then(|setup| Ok(setup.validate_waiving::<V>(waivers)?.into()))
        });
        read.map_err(|error| error.map(|cause| cause.map(|kind| rules.kind_of(kind), Square::from)))
    }

    /// Which game it is of.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position on bitboards, if its game is `V`.
    #[inline]
    pub fn on_bitboards<V: Variant>(&self) -> Option<&bitboards::Position<V>> {
        on_generator!(&self.generator, narrow => (narrow as &dyn Any).downcast_ref(), _mailbox => None)
    }

    /// The position on the general generator, which can play the games of the bitboard generator too.
    pub fn to_mailbox(&self) -> Mailbox {
        on_generator!(&self.generator, _narrow => Mailbox::new(&self.setup()), mailbox => (**mailbox).clone())
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Color {
        on_generator!(&self.generator, it => it.turn())
    }

    /// The number of the next move, counting each side's moves from 1, as in SFEN.
    pub fn move_number(&self) -> u32 {
        on_generator!(&self.generator, it => it.move_number())
    }

    /// A hash of the board, the hands and the side to move.
    #[inline]
    pub fn hash(&self) -> u64 {
        on_generator!(&self.generator, it => it.hash())
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        on_generator!(
            &self.generator,
            narrow => narrow.piece_at(square.on_bitboards()?).map(|it| Piece { color: it.color, kind: self.rules.kind_of(it.kind) }),
            mailbox => mailbox.piece_at(square)
        )
    }

    /// Every piece on the board with its square, by file and then by rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let file = |file| (1..=self.rules.ranks()).filter_map(move |rank| Square::new(file, rank));
        (1..=self.rules.files()).flat_map(file).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Each kind that `color` holds and its count, as SFEN lists them.
    pub fn hand(&self, color: Color) -> Vec<(Kind, u8)> {
        on_generator!(
            &self.generator,
            narrow => narrow.hand(color).iter().map(|(kind, count)| (self.rules.kind_of(kind), count)).collect(),
            mailbox => mailbox.hand(color).filter_map(|(cell, count)| Some((cell.piece(self.rules)?.kind, count))).collect()
        )
    }

    /// The square of the royal piece of `color`, if it has exactly one.
    pub fn king(&self, color: Color) -> Option<Square> {
        on_generator!(&self.generator, narrow => narrow.king(color).map(Square::from), mailbox => mailbox.king(color))
    }

    /// The handicap that starts from this position, whatever its move number.
    pub fn handicap(&self) -> Option<&'static Handicap> {
        let candidates = if self.turn() == Color::White { self.rules().handicaps() } else { &[] };
        let is_this = |sfen| Position::from_sfen(self.rules(), sfen).is_ok_and(|it| it.hash() == self.hash());
        candidates.iter().find(|handicap| is_this(handicap.sfen))
    }

    /// Whether either side has no royal piece, as in a composed problem.
    pub fn lacks_a_king(&self) -> bool {
        let lacks = |color| on_generator!(&self.generator, it => it.king(color).is_none(), it => it.royals(color) == 0);
        Color::ALL.into_iter().any(lacks)
    }

    /// Whether the side to move is in check. It never is in a game with no check.
    #[inline]
    pub fn in_check(&self) -> bool {
        on_generator!(&self.generator, it => it.in_check())
    }

    /// This position, to change.
    pub fn setup(&self) -> Setup {
        if let Generator::General(mailbox) = &self.generator {
            return mailbox.setup();
        }
        let mut setup = Setup::new(self.rules);
        (setup.turn, setup.move_number) = (self.turn(), self.move_number());
        self.pieces().for_each(|(square, piece)| setup.set_piece(square, Some(piece)));
        for color in Color::ALL {
            self.hand(color)
                .into_iter()
                .for_each(|(kind, count)| setup.set_held(Piece { color, kind }, count));
        }
        setup
    }

    /// Every legal move. A won position has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        thread_local! {
            /// Clearing a new list would take a third as long as filling it.
            static LIST: RefCell<MoveList> = const { RefCell::new(MoveList::new()) };
        }
        on_generator!(
            &self.generator,
            narrow => LIST.with_borrow_mut(|list| {
                narrow.generate(bitboards::Selection::All, list);
                list.iter().map(|&mv| mv.into()).collect()
            }),
            mailbox => mailbox.legal_moves()
        )
    }

    /// One of the legal moves, if there are any. `choose` is given their number, and gives the place of one.
    ///
    /// For random play this is quicker than [`Position::legal_moves`], as no list is kept.
    pub fn pick_legal_move(&self, choose: impl FnOnce(usize) -> usize) -> Option<Move> {
        let place = |count| (count > 0).then(|| choose(count));
        on_generator!(&self.generator, it => it.nth_legal_move(place(it.count_legal_moves())?).map(Into::into), it => {
            let moves = it.legal_moves();
            moves.get(place(moves.len())?).copied()
        })
    }

    /// Whether `mv` is among the legal moves, and if not, why.
    #[inline]
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        on_generator!(&self.generator, narrow => conversion::validate_move(narrow, mv).map(drop), mailbox => mailbox.validate(mv))
    }

    /// Plays `mv`, or leaves the position as it is and says which rule the move breaks.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<Undo, IllegalMove> {
        Ok(Undo(on_generator!(
            &mut self.generator,
            narrow => Past::Bitboards(narrow.play_unchecked(conversion::validate_move(narrow, mv)?)),
            mailbox => Past::Mailbox(mailbox.validate(mv).map(|()| mailbox.play_unchecked(mv))?)
        )))
    }

    /// Plays a move that must be legal.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        fn play<V: Variant>(position: &mut bitboards::Position<V>, mv: Move) -> bitboards::Undo {
            position.play_unchecked(mv.on_bitboards::<V>().expect("the move is legal"))
        }
        Undo(
            on_generator!(&mut self.generator, it => Past::Bitboards(play(it, mv)), it => Past::Mailbox(it.play_unchecked(mv))),
        )
    }

    /// Takes back the last move.
    #[inline]
    pub fn undo(&mut self, undo: Undo) {
        const FOREIGN: &str = "the move was played in another game";
        on_generator!(
            &mut self.generator,
            narrow => if let Past::Bitboards(undo) = undo.0 { narrow.undo(undo) } else { panic!("{FOREIGN}") },
            mailbox => if let Past::Mailbox(undo) = undo.0 { mailbox.undo(undo) } else { panic!("{FOREIGN}") }
        );
    }

    /// The position after a legal move.
    pub fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.play_unchecked(mv);
        next
    }

    /// The position after a line of legal moves.
    pub fn after_line(&self, line: &[Move]) -> Position {
        line.iter().fold(self.clone(), |position, &mv| position.after(mv))
    }

    /// The position with the other side to move, to see what that threatens. There is none in check.
    pub fn passed(&self) -> Option<Position> {
        let mut passed = self.clone();
        let has_passed = on_generator!(&mut passed.generator, narrow => narrow.pass().is_ok(), mailbox => {
            let may_pass = !mailbox.in_check() && mailbox.decided().is_none();
            mailbox.play_null_move();
            may_pass
        });
        has_passed.then_some(passed)
    }

    /// Whether a piece of `color` attacks or protects `square`.
    pub fn is_attacked(&self, square: Square, color: Color) -> bool {
        on_generator!(
            &self.generator,
            narrow => square.on_bitboards().is_some_and(|square| !narrow.attackers(square, color).is_empty()),
            mailbox => mailbox.is_attacked(square, color)
        )
    }

    /// The squares that the piece on `from` attacks or protects, by file and then by rank.
    pub fn attacks_from(&self, from: Square) -> Vec<Square> {
        let mut squares = Vec::new();
        on_generator!(
            &self.generator,
            narrow => squares.extend(from.on_bitboards().into_iter().flat_map(|from| narrow.attacks_from(from)).map(Square::from)),
            mailbox => mailbox.for_each_attacked(from, |square| squares.push(square))
        );
        squares.sort_by_key(|square| (square.file(), square.rank()));
        squares.dedup();
        squares
    }

    /// The kind of piece that `mv` drops or moves, before any promotion.
    #[inline]
    pub fn moved_kind(&self, mv: Move) -> Option<Kind> {
        mv.from().map_or_else(|| self.rules.dropped(mv), |from| Some(self.piece_at(from)?.kind))
    }

    /// What the legal move `mv` takes off the board, in order. That may include the mover's own pieces.
    pub fn captures(&self, mv: Move) -> Vec<(Square, Piece)> {
        let Generator::General(mailbox) = &self.generator else {
            return Vec::from_iter(self.piece_at(mv.to()).map(|piece| (mv.to(), piece)));
        };
        let mut after = mailbox.clone();
        let undo = after.play_unchecked(mv);
        after.taken(&undo).filter_map(|(square, cell)| Some((square, cell.piece(self.rules)?))).collect()
    }

    /// Whether `mv` is a lion's step onto an empty square and back.
    pub fn is_pass(&self, mv: Move) -> bool {
        mv.from() == Some(mv.to()) && mv.via().is_some_and(|via| self.piece_at(via).is_none())
    }

    /// The ending that shows in the position, if any. Repetition needs history: see [`Game`](crate::Game).
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        on_generator!(&self.generator, it => it.outcome())
    }

    /// Whether `last`, which has just been played, is a move that a side may not repeat for ever.
    #[inline]
    pub fn is_pressed_by(&self, last: Move) -> bool {
        on_generator!(&self.generator, narrow => narrow.in_check(), mailbox => mailbox.is_pressed_by(last))
    }

    /// How `declarer` stands for a declaration, or `None` if this game has none.
    pub fn declaration(&self, declarer: Color) -> Option<Declaration> {
        on_generator!(&self.generator, it => it.declaration(declarer))
    }

    /// The count for an impasse by agreement, or `None` unless this game has one and both kings have entered.
    pub fn impasse(&self) -> Option<Impasse> {
        on_generator!(&self.generator, it => it.impasse())
    }

    /// Counts the sequences of `depth` legal moves, on one thread and with no cache.
    ///
    /// Repetition is ignored, and a won position has no moves.
    pub fn perft(&self, depth: u8) -> u64 {
        on_generator!(&self.generator, it => bitboards::perft(it, depth), it => it.clone().perft(depth))
    }
}

impl<V: Variant> From<bitboards::Position<V>> for Position {
    fn from(position: bitboards::Position<V>) -> Position {
        fn cast<W: Variant>(position: &dyn Any) -> Option<bitboards::Position<W>> {
            position.downcast_ref().cloned()
        }
        let generator =
            cast(&position).map(Generator::Shogi).or_else(|| cast(&position).map(Generator::Minishogi));
        let generator = generator.or_else(|| cast(&position).map(Generator::Animal));
        Position { rules: V::ID.into(), generator: generator.expect("every variant is listed") }
    }
}

impl From<Mailbox> for Position {
    fn from(mailbox: Mailbox) -> Position {
        Position { rules: mailbox.rules(), generator: Generator::General(mailbox.into()) }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.setup() == other.setup()
    }
}

impl Eq for Position {}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        on_generator!(&self.generator, narrow => narrow.fmt(f), mailbox => mailbox.setup().fmt(f))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
