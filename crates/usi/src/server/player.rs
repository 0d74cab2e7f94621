//! The position that the client set up, and the choice of a move in it.

use komadai_engine::{Action, Host, Line, Options, Report, Score};
use komadai_family::{Game, Move, Position, Reason, Rules, Waivers};
use komadai_players::animal::rank_moves;
use komadai_players::tactics::after;
use komadai_players::{AnyEngine, BookMove, Computer, Level, MAX_PLIES};
use komadai_rules::Animal;
use komadai_tablebase::Value;

use super::host::Timekeeper;
use super::settings::Settings;
use super::signals::Signals;
use super::{Voice, mate};
use crate::lines::quoted;
use crate::{Go, info};

/// A player of the game that the client chose.
pub(super) struct Player {
    rules: Rules,
    game: Option<Game>,
    /// With the megabytes of its table.
    engine: Option<(AnyEngine, usize)>,
    has_searched: bool,
}

impl Player {
    pub(super) fn new(rules: Rules) -> Player {
        Player { rules, game: Some(Game::new(rules)), engine: None, has_searched: false }
    }

    /// Reads the words after `position`. Unless they are sound, it has no position afterwards.
    pub(super) fn set_up(&mut self, text: Option<&str>) -> Result<(), String> {
        self.game = None;
        self.game = text.map(|text| read_game(self.rules, text)).transpose()?;
        Ok(())
    }

    /// Whether there was memory for a hash table of this size.
    pub(super) fn size_table(&mut self, megabytes: usize) -> bool {
        if self.engine.as_ref().is_none_or(|&(_, size)| size != megabytes) {
            // The old table goes first, so that the two never take memory together.
            self.engine = None;
            self.engine = AnyEngine::new(self.rules, megabytes, None).ok().map(|engine| (engine, megabytes));
        }
        self.engine.is_some()
    }

    pub(super) fn forget(&mut self) {
        if let Some((engine, _)) = self.engine.as_mut().filter(|_| std::mem::take(&mut self.has_searched)) {
            engine.clear();
        }
    }

    /// Searches, and returns the `bestmove` line.
    pub(super) fn think(
        &mut self,
        settings: &Settings,
        computer: &Computer,
        signals: &Signals,
        voice: Voice,
    ) -> String {
        let (Some(game), Some((engine, _))) = (&self.game, &mut self.engine) else {
            voice.note("there is no position to play from, as the last one was refused");
            return info::best_move(None, None);
        };
        if let Some(outcome) = game.outcome() {
            voice.note(format_args!("the game is over: {outcome}"));
            return info::best_move(None, None);
        }
        let host = &mut Timekeeper::new(game, signals, voice, settings.network_delay);
        let mut levels = Level::all(self.rules).iter().chain([&Level::NOVICE]);
        if let Some(level) = levels.find(|level| level.number == settings.level && !level.is_full_strength())
        {
            return info::best_move(
                computer
                    .play(level, game, settings.declaration_rule, rand::random(), &mut || host.should_stop()),
                None,
            );
        }
        self.has_searched = true;
        engine.set_network(settings.network());
        let limits = signals.limits();
        let (options, only_moves) = (options(game, settings, &limits), only_moves(game, &limits, voice));
        let report = solved(game, computer, &only_moves, options.lines)
            .or_else(|| from_book(game, settings, &limits))
            .or_else(|| engine.search_among(game, &only_moves, &options, host));
        report.iter().for_each(|report| host.progress(report));
        info::best_move(report.as_ref().map(|report| report.action), report.as_ref())
    }

    /// Looks for a mate, and returns the `checkmate` line.
    pub(super) fn solve_mate(&mut self, megabytes: usize, signals: &Signals, voice: Voice) -> String {
        // The solver's table takes the place of the engine's.
        self.engine = None;
        mate::solve(self.game.as_ref().map(Game::position), megabytes, signals, voice)
    }
}

fn read_game(rules: Rules, text: &str) -> Result<Game, String> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    // A composed problem may have two pawns on a file.
    let start = Position::from_sfen_waiving(rules, start, Waivers::ALL);
    let mut game = Game::from(start.map_err(|fault| format!("invalid position for {rules}: {fault}"))?);
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        if ply > MAX_PLIES {
            return Err(format!("a game has at most {MAX_PLIES} moves"));
        }
        let played = game.parse_move(text).and_then(|mv| Ok(game.play(mv)?));
        played.map_err(|fault| format!("illegal move {} at ply {ply}: {fault}", quoted(text)))?;
        // The client is the referee. If it plays on past a repetition, the count starts again.
        if game.outcome().is_some_and(|end| {
            matches!(end.reason, Reason::Repetition | Reason::PerpetualCheck | Reason::PerpetualAttack)
        }) {
            game = Game::from(game.position().clone());
        }
    }
    Ok(game)
}

fn options(game: &Game, settings: &Settings, limits: &Go) -> Options {
    let mut options = Options::default();
    options.max_depth = limits.depth.unwrap_or(options.max_depth);
    options.max_nodes = limits.nodes.unwrap_or(options.max_nodes);
    options.threads = settings.threads;
    options.lines = settings.lines;
    options.solves_mates = true;
    options.declaration_rule = settings.declaration_rule;
    // A client that goes on past the limit does not mean it.
    options.move_limit = settings.move_limit.filter(|&limit| game.position().move_number() <= limit);
    options
}

fn only_moves(game: &Game, limits: &Go, voice: Voice) -> Vec<Move> {
    let read = |text: &String| {
        let refuse =
            |fault| voice.note(format_args!("illegal move {} in searchmoves: {fault}", quoted(text)));
        game.parse_move(text).map_err(refuse).ok()
    };
    limits.only_moves.iter().filter_map(read).collect()
}

/// Only a game on a clock is played from the book. Any other `go` asks what the search makes of the position.
fn from_book(game: &Game, settings: &Settings, limits: &Go) -> Option<Report<Move>> {
    let has_clock = limits.clocks.is_some_and(|clocks| clocks.iter().any(|clock| !clock.at_hand().is_zero()));
    let is_playing = has_clock && !limits.infinite && limits.only_moves.is_empty() && settings.lines == 1;
    let BookMove { mv, value, .. } =
        settings.book().filter(|_| is_playing)?.choose(game, &mut rand::rng())?;
    let score = Score::estimate(value);
    Some(Report::of(Action::Play(mv), score, vec![Line::new(score, vec![mv])]))
}

/// The answer from the solution of Animal Shogi, if the computer has it and it covers this game.
fn solved(game: &Game, computer: &Computer, only_moves: &[Move], most_lines: usize) -> Option<Report<Move>> {
    let (table, mut game) = (computer.table.as_deref()?, game.on_bitboards::<Animal>()?);
    let ranked = rank_moves(table, &mut game).ok()?.into_iter();
    let wanted = ranked.filter(|&(mv, _)| only_moves.is_empty() || only_moves.contains(&mv.into()));
    let mut lines = Vec::new();
    for (mv, value) in wanted.take(most_lines) {
        let reply =
            after(&mut game, mv, |game| rank_moves(table, game)).ok()?.first().map(|&(reply, _)| reply);
        lines.push(Line::new(score_of(value), [mv].into_iter().chain(reply).collect()));
    }
    let best = lines.first()?;
    Some(Report::of(Action::Play(best.moves[0]), best.score, lines).map(Into::into))
}

fn score_of(value: Value) -> Score {
    let win = value.plies().map_or(Score::DRAW, Score::win_in);
    if value < Value::Draw { -win } else { win }
}
