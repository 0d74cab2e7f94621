//! A position with its history and its outcome.

use komadai_rules::{self as bitboards, Variant};

use crate::{
    Color, DeclarationRule, EndError, IllegalMove, Move, Notation, Outcome, ParseMoveError, Position, Reason,
    Repetitions, Rules, SfenError, Undo,
};

/// A game of any kind from some starting position: it knows about repetition, and ends when the rules say so.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    position: Position,
    history: Vec<Undo>,
    repetitions: Repetitions,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Game {
        Position::new(rules).into()
    }

    /// A game from the position that `sfen` describes.
    pub fn from_sfen(rules: Rules, sfen: &str) -> Result<Game, SfenError> {
        Position::from_sfen(rules, sfen).map(Game::from)
    }

    /// Which game it is.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The same game on bitboards, if it is one of `V`. The engine and the solvers take that.
    pub fn on_bitboards<V: Variant>(&self) -> Option<bitboards::Game<V>> {
        let mut game = bitboards::Game::from(self.start.on_bitboards::<V>()?.clone());
        for mv in self.moves() {
            game.play(mv.on_bitboards::<V>()?).ok()?;
        }
        _ = self.outcome.map(|outcome| game.adjudicate(outcome));
        Some(game)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.history.iter().map(Undo::played)
    }

    /// How often the position now has occurred, this time included.
    pub fn occurrences(&self) -> u8 {
        self.repetitions.occurrences() as u8
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every legal move. A finished game has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() { Vec::new() } else { self.position.legal_moves() }
    }

    /// Whether `mv` may be played now, and if not, why.
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        self.require_unfinished().and_then(|()| self.position.validate(mv))
    }

    /// Plays `mv`, or leaves the game as it is and says which rule the move breaks.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.require_unfinished()?;
        let undo = self.position.play(mv)?;
        self.history.push(undo);
        self.judge_new_position(self.position.is_pressed_by(mv));
        Ok(())
    }

    /// Takes back the last move and returns it. Whatever ended the game is taken back with it.
    #[inline]
    pub fn undo(&mut self) -> Option<Move> {
        let undo = self.history.pop()?;
        self.repetitions.pop();
        let played = undo.played();
        self.position.undo(undo);
        self.outcome = None;
        Some(played)
    }

    /// Reads a legal move in any notation: see [`Position::parse_move`]. `同` refers to the last move.
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        self.require_unfinished()?;
        self.position.parse_move_after(text, self.moves().next_back())
    }

    /// Writes a move that could be played now.
    pub fn write_move(&self, mv: Move, notation: Notation) -> Result<String, IllegalMove> {
        self.require_unfinished()?;
        self.position.write_move_after(mv, notation, self.moves().next_back())
    }

    /// Ends the game with `loser` giving up.
    pub fn resign(&mut self, loser: Color) -> Result<Outcome, EndError> {
        self.adjudicate(Outcome::win(!loser, Reason::Resignation))
    }

    /// The side to move declares, and loses if the declaration fails: ask [`Position::declaration`] first.
    pub fn declare(&mut self, rule: DeclarationRule) -> Result<Outcome, EndError> {
        let declaration = self.position.declaration(self.position.turn()).ok_or(EndError::NoImpasse)?;
        self.adjudicate(declaration.outcome(rule))
    }

    /// Ends the game by the count of [`Position::impasse`].
    pub fn agree_impasse(&mut self) -> Result<Outcome, EndError> {
        let why_not = if self.rules().description().ending.impasse {
            EndError::KingsNotEntered
        } else {
            EndError::NoImpasse
        };
        self.adjudicate(self.position.impasse().ok_or(why_not)?.outcome())
    }

    /// Ends the game as a referee would: on time, for a foul, by agreement or at a move limit.
    pub fn adjudicate(&mut self, outcome: Outcome) -> Result<Outcome, EndError> {
        if self.outcome.is_some() {
            return Err(EndError::GameOver);
        }
        Ok(*self.outcome.insert(outcome))
    }

    fn require_unfinished(&self) -> Result<(), IllegalMove> {
        self.outcome.map_or(Ok(()), |_| Err(IllegalMove::GameOver))
    }

    #[inline]
    fn judge_new_position(&mut self, is_pressed: bool) {
        self.repetitions.push(self.position.hash(), is_pressed);
        self.outcome = if self.repetitions.has_ended() {
            self.repetitions.outcome(self.position.turn())
        } else {
            self.position.outcome()
        };
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        let (position, repetitions) = (start.clone(), Repetitions::new(start.rules(), 0));
        let mut game = Game { start, position, history: Vec::new(), repetitions, outcome: None };
        game.judge_new_position(false);
        game
    }
}

impl<V: Variant> From<&bitboards::Game<V>> for Game {
    fn from(narrow: &bitboards::Game<V>) -> Game {
        let mut game = Game::from(Position::from(narrow.start().clone()));
        narrow.moves().for_each(|mv| game.play(mv.into()).expect("both know the same rules"));
        game.outcome = narrow.outcome();
        game
    }
}
