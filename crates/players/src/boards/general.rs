//! Every other game, played by `komadai-generalist`.

use std::borrow::Cow;
use std::cell::RefCell;

use komadai_engine::{Action, Host, Options};
use komadai_family::{Color, Declaration, Game, Mailbox, Move, Piece, Position, Rules, Square, Waivers};
use komadai_generalist::{Engine, Values, nodes_per_second};

use super::{Board, NODES_PER_MEGABYTE};
use crate::instinct::Impression;

/// The least and the most nodes that a level has in shogi.
const GLANCE: f64 = 100.0;
const FULL_STRENGTH: f64 = 2_000_000.0;
/// Elsewhere a glance grows with the pieces, so that it takes in most first moves, and full strength takes this long.
const GLANCE_PER_PIECE: f64 = 3.0;
const FULL_STRENGTH_SECONDS: f64 = 1.4;

/// A capture of less than this, in hundredths of a pawn, looks like that of a pawn.
const MORE_THAN_A_PAWN: i32 = 200;

/// The nodes in a game of `rules` that answer to `nodes` in shogi: as many in the games on bitboards, and in the others
/// the same way along from a glance to a second or two of thought.
pub fn scaled_nodes(rules: Rules, nodes: u64) -> u64 {
    if rules.bitboard_variant().is_some() {
        return nodes;
    }
    let most = FULL_STRENGTH_SECONDS * nodes_per_second(rules) as f64;
    let least = GLANCE.max(GLANCE_PER_PIECE * Position::new(rules).pieces().count() as f64);
    let way = (nodes as f64 / GLANCE).ln() / (FULL_STRENGTH / GLANCE).ln();
    (least * (most / least).powf(way)).round() as u64
}

pub(crate) struct General<'a> {
    game: Cow<'a, Game>,
    values: Values,
    /// Moves are tried on it and taken back, as a large board is slow to copy.
    board: RefCell<Mailbox>,
}

impl<'a> General<'a> {
    pub(crate) fn new(game: &'a Game) -> Self {
        General::with(Cow::Borrowed(game), Values::of(game.rules()))
    }

    fn with(game: Cow<'a, Game>, values: Values) -> Self {
        General { board: game.position().to_mailbox().into(), game, values }
    }

    fn after<T>(&self, mv: Move, look: impl FnOnce(&Mailbox) -> T) -> T {
        let mut board = self.board.borrow_mut();
        let undo = board.play_unchecked(mv);
        let seen = look(&board);
        board.undo(undo);
        seen
    }

    fn captured_value(&self, mv: Move) -> i32 {
        self.values.captured_value(&self.board.borrow(), mv)
    }
}

impl Board for General<'_> {
    type Move = Move;

    fn turn(&self) -> Color {
        self.game.position().turn()
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.game.legal_moves()
    }

    fn is_legal(&self, mv: Move) -> bool {
        self.game.validate(mv).is_ok()
    }

    fn declaration(&self) -> Option<Declaration> {
        self.game.position().declaration(self.turn())
    }

    fn material(&self, color: Color) -> i32 {
        self.values.material(&self.board.borrow(), color)
    }

    fn win_in_one(&self) -> Option<Move> {
        let has_won =
            |after: &Mailbox| after.outcome().is_some_and(|outcome| outcome.winner == Some(self.turn()));
        self.legal_moves().into_iter().find(|&mv| self.after(mv, has_won))
    }

    fn takes_for_free(&self, mv: Move) -> bool {
        let captured_value = self.captured_value(mv);
        captured_value > 0 && self.values.exchange(&self.board.borrow(), mv) == captured_value
    }

    fn impression(&self, mv: Move) -> Impression {
        let (rules, us, to, captured_value) =
            (self.game.rules(), self.turn(), mv.to(), self.captured_value(mv));
        let turns_back = rules.description().promotion.is_some_and(|promotion| promotion.turns_back);
        self.after(mv, |after| {
            let (king, mut attacks_the_king, mut is_stranded) = (after.king(!us), false, true);
            after.for_each_attacked(to, |square| {
                attacks_the_king |= Some(square) == king;
                is_stranded = false;
            });
            let empty_squares =
                || rules.rows().flatten().filter(|&at| at == to || after.piece_at(at).is_none()).count();
            Impression {
                takes_a_pawn: (1..MORE_THAN_A_PAWN).contains(&captured_value),
                takes_more: captured_value >= MORE_THAN_A_PAWN,
                takes_its_own: captured_value < 0,
                promotes: mv.is_promotion() && !turns_back,
                attacks_the_king,
                progress: Impression::progress(us, mv.from().map(Square::rank), to.rank()),
                is_hanging: after.is_attacked(to, !us) && !after.is_attacked(to, us),
                is_stranded,
                drops_among: mv.from().is_none().then(empty_squares),
            }
        })
    }

    fn without_their_hand(&self) -> Option<Self> {
        let (position, color) = (self.game.position(), !self.turn());
        let hand = Some(position.hand(color)).filter(|hand| !hand.is_empty())?;
        let mut setup = position.setup();
        hand.into_iter().for_each(|(kind, _)| setup.set_held(Piece { color, kind }, 0));
        Some(General::with(Cow::Owned(setup.validate(Waivers::ALL).ok()?.into()), self.values.clone()))
    }

    fn search(&self, mut options: Options, _: bool, host: &mut dyn Host) -> Option<Action<Move>> {
        options.max_nodes = scaled_nodes(self.game.rules(), options.max_nodes);
        let mut engine = Engine::new(self.game.rules(), (options.max_nodes / NODES_PER_MEGABYTE) as usize);
        Some(engine.search(&self.game, &options, &mut || host.should_stop())?.action)
    }
}
