//! Help while playing: what is attacked, what is threatened, and which moves lose at once.

use komadai_family::{Game, Move, Position};
use komadai_rules::VariantId;
use komadai_tsume::{Proof, nodes};
use serde::Serialize;

use crate::moves::legal_move;
use crate::tactics::{after, captured_value, exchange, win_in_one};
use crate::wording::Voice;
use crate::{Coach, Error, GameRecord, Language, LegalMove, mates};

/// A longer mate would tell a learner nothing.
const LONGEST_THREAT: u16 = 7;
const THREAT_NODES: u64 = 30_000;

/// What the side to move should beware of.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Dangers {
    /// Its pieces that are attacked.
    pub attacked: Vec<AttackedPiece>,
    /// How the other side would win, mate or gain most by a capture, if it could move again.
    pub threat: Option<LegalMove>,
    /// That threat in words.
    pub warning: Option<String>,
    /// In Animal Shogi, the moves after which the lion can be caught; none if all are such.
    pub blunders: Vec<Blunder>,
}

/// A piece that the other side attacks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AttackedPiece {
    /// Where it stands.
    pub square: String,
    /// Whether taking it would pay, even after any recapture.
    pub is_loose: bool,
}

/// A move that loses the lion.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Blunder {
    /// The move, in USI.
    pub usi: String,
    /// The answer that catches the lion.
    pub capture: LegalMove,
}

impl Coach {
    /// What the side to move should beware of; nothing once the game is over.
    pub fn dangers(&self, record: &GameRecord) -> Result<Dangers, Error> {
        Ok(Dangers::of(&mut record.replay()?, self.language()))
    }
}

impl Dangers {
    /// Those of `game`, which is left as it was; none once it is over.
    pub fn of(game: &mut Game, language: Language) -> Dangers {
        let voice = Voice::from_start(language, game.start());
        if game.outcome().is_some() {
            return Dangers::default();
        }
        let (position, us) = (game.position(), game.position().turn());
        // In check there is no passing, and no other threat matters.
        let passed = position.passed();
        let captures = passed.iter().flat_map(|passed| {
            let captures = passed.legal_moves().into_iter().filter(|&mv| captured_value(passed, mv) > 0);
            captures.map(|mv| (exchange(passed, mv), mv)).filter(|&(gain, _)| gain > 0)
        });
        let paying: Vec<(i32, Move)> = captures.collect();
        let attacked =
            position.pieces().filter(|&(at, piece)| piece.color == us && position.is_attacked(at, !us));
        let attacked = attacked.map(|(at, piece)| AttackedPiece {
            square: at.to_string(),
            is_loose: piece.kind.royal || paying.iter().any(|(_, mv)| mv.to() == at || mv.via() == Some(at)),
        });
        let (threat, warning) = passed.and_then(|passed| threat(&passed, &paying, voice)).unzip();
        Dangers { attacked: attacked.collect(), threat, warning, blunders: blunders(game) }
    }
}

fn threat(passed: &Position, paying: &[(i32, Move)], voice: Voice) -> Option<(LegalMove, String)> {
    // The static site's starter is never asked this, and so does without the solver.
    let can_mate = !cfg!(starter) && passed.rules().has_check();
    let mate =
        || match can_mate.then(|| mates::solver().prove(passed, LONGEST_THREAT, &mut nodes(THREAT_NODES)))? {
            Proof::Mate(mv, plies) => Some(("threat-mate", mv, plies)),
            _ => None,
        };
    let capture = || paying.iter().max().map(|&(_, mv)| ("threat-capture", mv, 0));
    let win = win_in_one(&mut passed.clone().into()).map(|mv| ("threat-win", mv, 1));
    let (key, mv, plies) = win.or_else(mate).or_else(capture)?;
    Some((legal_move(passed, mv), voice.about(key, passed, mv, &[("plies", &plies)])))
}

fn blunders(game: &mut Game) -> Vec<Blunder> {
    if game.rules() != VariantId::Animal {
        return Vec::new();
    }
    let (moves, us) = (game.legal_moves(), game.position().turn());
    let catch = |game: &mut Game| {
        let lion = game.position().king(us);
        game.legal_moves()
            .into_iter()
            .find(|mv| Some(mv.to()) == lion)
            .map(|mv| legal_move(game.position(), mv))
    };
    let blunder = |&mv: &Move| Some(Blunder { usi: mv.to_string(), capture: after(game, mv, catch)? });
    let blunders: Vec<Blunder> = moves.iter().filter_map(blunder).collect();
    if blunders.len() < moves.len() { blunders } else { Vec::new() }
}
