//! How a level opens a game of shogi: it takes up one side's formation from the repertoire, and builds it for as long
//! as it is not in check and the next move is safe.

use std::sync::LazyLock;

use komadai_engine::{Host, Options};
use komadai_family::{Color, Game, Kind, Move, Position, Rules, Square};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Level;
use crate::openings::Opening;
use crate::{AnyEngine, Networks};

/// No formation is built after this move.
const LAST_PLY: usize = 60;
/// If the next step cannot be made now, one of those after it may.
const STEPS_TRIED: usize = 5;
/// In hundredths of a pawn. A step that a search finds worse than the best move by more is not safe. A level
/// that errs overlooks more while it builds, by its noise and by this for each percent of its moves made on impulse.
const MARGIN: i32 = 150;
const MARGIN_FOR_IMPULSES: i32 = 9;
const FEWEST_NODES: u64 = 2_000;
const MOST_NODES: u64 = 100_000;

/// A move as Black would make it.
#[derive(Clone, Copy, PartialEq)]
struct Step {
    kind: Option<Kind>,
    from: Option<Square>,
    to: Square,
    captures: bool,
    promotes: bool,
}

impl Step {
    fn of(position: &Position, mv: Move) -> Step {
        let turned = |at: Square| match position.turn() {
            Color::Black => at,
            Color::White => Square::new(10 - at.file(), 10 - at.rank()).expect("it is on the board"),
        };
        let (captures, promotes) = (position.piece_at(mv.to()).is_some(), mv.is_promotion());
        Step {
            kind: position.moved_kind(mv),
            from: mv.from().map(turned),
            to: turned(mv.to()),
            captures,
            promotes,
        }
    }

    /// Whether it makes sense whatever the other side has done.
    fn is_quiet(self) -> bool {
        self.from.is_some() && !self.captures && self.to.rank() >= 5
    }
}

fn steps_of(game: &Game, color: Color) -> Vec<Step> {
    let mut position = game.start().clone();
    let step = |mv| {
        let step = (position.turn() == color).then(|| Step::of(&position, mv));
        position.play_unchecked(mv);
        step
    };
    game.moves().filter_map(step).collect()
}

/// One side of a main line.
struct Formation {
    opening: &'static Opening,
    /// Whether it is the side that plays the opening, and not the one that meets it.
    is_the_system: bool,
    color: Color,
    line: Vec<Move>,
    steps: Vec<Step>,
}

static FORMATIONS: LazyLock<Vec<Formation>> = LazyLock::new(|| {
    let lines =
        Opening::all().iter().flat_map(|opening| opening.lines.iter().map(move |line| (opening, line)));
    let sides = lines.filter(|(_, line)| line.trap.is_none()).flat_map(|(opening, line)| {
        let game = opening.game(line);
        Color::ALL.map(|color| Formation {
            opening,
            is_the_system: color == line.side,
            color,
            line: game.moves().collect(),
            steps: steps_of(&game, color),
        })
    });
    sides.collect()
});

/// The next steps of a formation that fits what the side to move has played so far. Nothing is remembered between
/// moves, so it is those earlier moves that keep a level to its choice.
fn candidates(game: &Game, wanted: Option<&Opening>, rng: &mut impl Rng) -> Option<Vec<Move>> {
    let (position, rules) = (game.position(), game.rules());
    (rules == Rules::default() && game.moves().len() < LAST_PLY && !position.in_check()).then_some(())?;
    let (start, played, us) = (game.start().to_string(), Vec::from_iter(game.moves()), position.turn());
    (start == rules.start() || rules.handicaps().iter().any(|handicap| handicap.sfen == start))
        .then_some(())?;

    let made = steps_of(game, us);
    let is_for_this_handicap = |it: &Formation| it.opening.start() == start && it.color == us;
    let has_own = start != rules.start() && FORMATIONS.iter().any(is_for_this_handicap);
    let fits = |it: &&Formation| match wanted {
        Some(wanted) => it.opening.id == wanted.id && it.is_the_system,
        None if has_own => is_for_this_handicap(it),
        None => it.opening.handicap.is_none(),
    };
    let kinship = |it: &Formation| {
        (made.iter().filter(|step| it.steps.contains(step)).count(), wanted.is_some() && it.color == us)
    };
    let nearest = FORMATIONS.iter().filter(fits).map(kinship).max()?;
    let nearest = Vec::from_iter(FORMATIONS.iter().filter(fits).filter(|it| kinship(it) == nearest));
    let formation = nearest.choose(rng)?;

    if formation.opening.start() == start
        && formation.color == us
        && let Some(&[next, ..]) = formation.line.strip_prefix(&played[..])
    {
        return Some(vec![next]);
    }
    let legal = Vec::from_iter(position.legal_moves().into_iter().map(|mv| (mv, Step::of(position, mv))));
    let left = formation.steps.iter().filter(|step| step.is_quiet() && !made.contains(step));
    let moves = left.filter_map(|step| Some(legal.iter().find(|(_, it)| it == step)?.0));
    Some(moves.take(STEPS_TRIED).collect())
}

impl Level {
    /// The next move of its formation, or of the opening that is `wanted`, if there is a safe one.
    pub(crate) fn build(
        &self,
        game: &Game,
        wanted: Option<&Opening>,
        networks: Networks,
        rng: &mut impl Rng,
        host: &mut dyn Host,
    ) -> Option<Move> {
        let searcher = self.searcher?;
        let steps = candidates(game, wanted, rng).filter(|steps| !steps.is_empty())?;
        let network = game.rules().bitboard_variant().filter(|_| searcher.is_neural).and_then(networks);
        let (mut engine, mut options) = (AnyEngine::new(game.rules(), 1, network).ok()?, Options::default());
        options.max_nodes = (searcher.nodes / 4).clamp(FEWEST_NODES, MOST_NODES);
        let mut host = || host.should_stop();
        let best = engine.search(game, &options, &mut host)?;
        options.max_depth = best.depth;
        let margin =
            MARGIN + i32::from(searcher.noise) + MARGIN_FOR_IMPULSES * searcher.impulse_percent as i32;
        steps.into_iter().find(|&step| {
            let found = engine.search_among(game, &[step], &options, &mut host);
            found.is_some_and(|found| found.score.centipawns() + margin >= best.score.centipawns())
        })
    }
}
