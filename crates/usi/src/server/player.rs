//! The position that the client set up, and the choice of a move in it.

use komadai_engine::{Action, Engine, Host, Line, Options, Report, Score};
use komadai_players::animal::{as_animal, rank_moves};
use komadai_players::tactics::after;
use komadai_players::{Computer, Level, MAX_PLIES};
use komadai_rules::{Game, Reason, Setup, Variant, Waivers};
use komadai_tablebase::Value;

use super::host::Timekeeper;
use super::settings::Settings;
use super::signals::Signals;
use super::{Voice, mate};
use crate::lines::quoted;
use crate::{Go, info};

/// A player of whichever game the client chose.
pub(super) trait Player {
    /// Reads the words after `position`. Unless they are sound, it has no position afterwards.
    fn set_up(&mut self, text: Option<&str>) -> Result<(), String>;

    /// Whether there was memory for a hash table of this size.
    fn size_table(&mut self, megabytes: usize) -> bool;

    fn forget(&mut self);

    /// Searches, and returns the `bestmove` line.
    fn think(&mut self, settings: &Settings, computer: &Computer, signals: &Signals, voice: Voice) -> String;

    /// Looks for a mate, and returns the `checkmate` line.
    fn solve_mate(&mut self, megabytes: usize, signals: &Signals, voice: Voice) -> String;
}

pub(super) struct PlayerOf<V: Variant> {
    game: Option<Game<V>>,
    /// With the megabytes of its table.
    engine: Option<(Engine<V>, usize)>,
    has_searched: bool,
}

impl<V: Variant> PlayerOf<V> {
    pub(super) fn new() -> Self {
        PlayerOf { game: Some(Game::new()), engine: None, has_searched: false }
    }
}

impl<V: Variant> Player for PlayerOf<V> {
    fn set_up(&mut self, text: Option<&str>) -> Result<(), String> {
        self.game = None;
        self.game = text.map(read_game).transpose()?;
        Ok(())
    }

    fn size_table(&mut self, megabytes: usize) -> bool {
        if self.engine.as_ref().is_none_or(|&(_, size)| size != megabytes) {
            // The old table goes first, so that the two never take memory together.
            self.engine = None;
            self.engine = Engine::try_new(megabytes).ok().map(|engine| (engine, megabytes));
        }
        self.engine.is_some()
    }

    fn forget(&mut self) {
        if let Some((engine, _)) = self.engine.as_mut().filter(|_| std::mem::take(&mut self.has_searched)) {
            engine.clear();
        }
    }

    fn think(&mut self, settings: &Settings, computer: &Computer, signals: &Signals, voice: Voice) -> String {
        let (Some(game), Some((engine, _))) = (&self.game, &mut self.engine) else {
            voice.note("there is no position to play from, as the last one was refused");
            return info::best_move(None, None);
        };
        if let Some(outcome) = game.outcome() {
            voice.note(format_args!("the game is over: {outcome}"));
            return info::best_move(None, None);
        }
        let host = &mut Timekeeper::new(game, signals, voice, settings.network_delay);
        let mut levels = Level::all(V::ID).iter().chain([&Level::NOVICE]);
        if let Some(level) = levels.find(|level| level.number == settings.level && !level.is_full_strength())
        {
            return info::best_move(
                computer.choose(level, game, settings.declaration_rule, rand::random(), host),
                None,
            );
        }
        self.has_searched = true;
        engine.set_network(settings.network());
        let options = options(game, settings, &signals.limits(), voice);
        let report = solved(game, computer, &options).or_else(|| engine.search(game, &options, host));
        report.iter().for_each(|report| host.progress(report));
        info::best_move(report.as_ref().map(|report| report.action), report.as_ref())
    }

    fn solve_mate(&mut self, megabytes: usize, signals: &Signals, voice: Voice) -> String {
        // The solver's table takes the place of the engine's.
        self.engine = None;
        mate::solve(self.game.as_ref().map(Game::position), megabytes, signals, voice)
    }
}

fn read_game<V: Variant>(text: &str) -> Result<Game<V>, String> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    // A composed problem may have two pawns on a file.
    let start = Setup::from_sfen::<V>(start).and_then(|setup| Ok(setup.validate_waiving(Waivers::ALL)?));
    let mut game = Game::from(start.map_err(|fault| format!("invalid position for {}: {fault}", V::ID))?);
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        if ply > MAX_PLIES {
            return Err(format!("a game has at most {MAX_PLIES} moves"));
        }
        let played = game.parse_move(text).and_then(|mv| Ok(game.play(mv)?));
        played.map_err(|fault| format!("illegal move {} at ply {ply}: {fault}", quoted(text)))?;
        // The client is the referee. If it plays on past a repetition, the count starts again.
        if game.outcome().is_some_and(|end| matches!(end.reason, Reason::Repetition | Reason::PerpetualCheck))
        {
            game = Game::from(game.position().clone());
        }
    }
    Ok(game)
}

fn options<V: Variant>(game: &Game<V>, settings: &Settings, limits: &Go, voice: Voice) -> Options {
    let mut options = Options::default();
    options.max_depth = limits.depth.unwrap_or(options.max_depth);
    options.max_nodes = limits.nodes.unwrap_or(options.max_nodes);
    options.threads = settings.threads;
    options.lines = settings.lines;
    options.declaration_rule = settings.declaration_rule;
    // A client that goes on past the limit does not mean it.
    options.move_limit = settings.move_limit.filter(|&limit| game.position().move_number() <= limit);
    for text in &limits.only_moves {
        match game.parse_move(text) {
            Ok(mv) => options.only_moves.push(mv),
            Err(fault) => voice.note(format_args!("illegal move {} in searchmoves: {fault}", quoted(text))),
        }
    }
    options
}

/// The answer from the solution of Animal Shogi, if the computer has it and it covers this game.
fn solved<V: Variant>(game: &Game<V>, computer: &Computer, options: &Options) -> Option<Report> {
    let (table, mut game) = (computer.table.as_deref()?, as_animal(game)?.clone());
    let ranked = rank_moves(table, &mut game).ok()?.into_iter();
    let wanted = ranked.filter(|(mv, _)| options.only_moves.is_empty() || options.only_moves.contains(mv));
    let mut lines = Vec::new();
    for (mv, value) in wanted.take(options.lines) {
        let reply =
            after(&mut game, mv, |game| rank_moves(table, game)).ok()?.first().map(|&(reply, _)| reply);
        lines.push(Line::new(score_of(value), [mv].into_iter().chain(reply).collect()));
    }
    let best = lines.first()?;
    Some(Report::of(Action::Play(best.moves[0]), best.score, lines))
}

fn score_of(value: Value) -> Score {
    let win = value.plies().map_or(Score::DRAW, Score::win_in);
    if value < Value::Draw { -win } else { win }
}
