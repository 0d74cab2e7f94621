//! The three sources of a value: the table, a search, and the mate solver.

use komadai_engine::{Action, Host, Options, Report};
use komadai_players::animal::rank_moves;
use komadai_players::{AnyEngine, NODES_PER_MEGABYTE};

use komadai_family::{DeclarationRule, Game, Move, Position};
use komadai_rules::Animal;
use komadai_tablebase::Table;
use komadai_tsume::{FamilySolver, LONGEST, Proof, Solved, nodes};
use komadai_words::say;

use super::{PLIES_SHOWN, Valued};
use crate::{Coach, Error, mates};

pub(crate) const OWN_NAME: &str = "Komadai";
const MOST_MEGABYTES: u64 = 64;
/// A mate is first sought within the length that a club player should see, and then within what a strong one might.
/// Each search has its bound in nodes.
const MATE_SEARCHES: [(u16, u64); 2] = [(7, 30_000), (17, 8_000)];
const GLANCE: (u16, u64) = (5, 500);
/// For following a player who is giving checks.
const LINE_NODES: u64 = 150_000;
/// For a threat of mate, and every answer to it.
const THREAT_NODES: u64 = 20_000;
/// For each move that is added to a short line. The search that made the line has done most of the work.
const EXTENDING_NODES: u64 = 3_000;

/// The best lines in a position. There is at least one.
pub(crate) struct Survey {
    pub(crate) lines: Vec<Valued>,
    pub(crate) depth: u8,
    pub(crate) source: String,
}

/// Looks at a few neighbouring positions, and carries what it learns from one to the next.
pub(crate) struct Examiner<'a> {
    coach: &'a Coach,
    rule: DeclarationRule,
    host: &'a mut dyn Host,
    megabytes: usize,
    engine: Option<AnyEngine>,
    /// By the side that attacks.
    solvers: [FamilySolver; 2],
}

impl<'a> Examiner<'a> {
    pub(crate) fn new(coach: &'a Coach, rule: DeclarationRule, nodes: u64, host: &'a mut dyn Host) -> Self {
        let megabytes = (nodes / NODES_PER_MEGABYTE).min(MOST_MEGABYTES) as usize;
        Examiner { coach, rule, host, megabytes, engine: None, solvers: [mates::solver(), mates::solver()] }
    }

    pub(crate) fn survey(
        &mut self,
        game: &Game,
        lines: usize,
        nodes: u64,
        depth: u8,
    ) -> Result<Survey, Error> {
        let voice = self.coach.voice(game);
        if let Some(outcome) = game.outcome() {
            let lines = vec![Valued::ended(outcome, game.position().turn())];
            return Ok(Survey { lines, depth: 0, source: String::new() });
        }
        if let Some(game) = game.on_bitboards::<Animal>().filter(|game| Table::covers(game.position()))
            && (self.coach.computer.table.is_some() || self.coach.expects_table)
        {
            let table = self.coach.computer.table.as_deref().ok_or(Error::NotSolvedYet)?;
            return Ok(Survey {
                lines: solved(table, &game, lines)?,
                depth: 0,
                source: say!(voice, "source-table"),
            });
        }
        let (report, source) = match self.ask_analyser(game, lines, nodes)? {
            Some(answer) => answer,
            None => (self.search(game, lines, nodes, depth), OWN_NAME.into()),
        };
        let declares = (report.action == Action::Declare).then(|| Valued::searched(report.score, Vec::new()));
        let played = report.lines.into_iter().map(|line| Valued::searched(line.score, line.moves));
        Ok(Survey {
            lines: declares.into_iter().chain(played).take(lines).collect(),
            depth: report.depth,
            source,
        })
    }

    /// Most engines crash without both kings, and each writes the moves of the rarer games in its own way.
    fn ask_analyser(
        &mut self,
        game: &Game,
        lines: usize,
        nodes: u64,
    ) -> Result<Option<(Report<Move>, String)>, Error> {
        let is_usual = !game.position().lacks_a_king()
            && game.rules().bitboard_variant().is_some()
            && game.rules().has_check();
        let Some(analyser) = self.coach.analyser.as_ref().filter(|_| is_usual) else {
            return Ok(None);
        };
        let report =
            analyser.search(game, lines, nodes, self.host).map_err(|why| Error::Analyser(why.to_string()))?;
        Ok(report.map(|report| (report, analyser.name())))
    }

    fn search(&mut self, game: &Game, lines: usize, nodes: u64, depth: u8) -> Report<Move> {
        let mut options = Options::default();
        (options.lines, options.max_nodes, options.max_depth) = (lines, nodes, depth);
        options.declaration_rule = self.rule;
        let engine =
            self.engine.get_or_insert_with(|| self.coach.computer.engine(game.rules(), self.megabytes));
        engine.search(game, &options, &mut || self.host.should_stop()).expect("the game is not over")
    }

    /// A search that is stopped in the middle of an iteration can leave a line of one move, which shows nothing.
    /// Another engine's lines are left as they are.
    pub(crate) fn extend(&mut self, game: &Game, line: &mut Valued) {
        if self.engine.is_none() || line.moves.is_empty() || line.is_exact() || line.certain_end().is_some() {
            return;
        }
        let mut game = game.clone();
        for ply in 0..PLIES_SHOWN {
            if ply == line.moves.len() && game.outcome().is_none() {
                let found = self.search(&game, 1, EXTENDING_NODES, u8::MAX).lines.into_iter().next();
                line.moves.extend(found.into_iter().flat_map(|found| found.moves));
            }
            if line.moves.get(ply).is_none_or(|&mv| game.play(mv).is_err()) {
                return line.moves.truncate(ply);
            }
        }
    }

    /// A mate by checks for the side to move, if one is soon proved.
    pub(crate) fn mate(&mut self, position: &Position) -> Option<Valued> {
        MATE_SEARCHES
            .iter()
            .filter(|_| position.rules().has_check())
            .find_map(|&(within, most)| self.mate_within(position, within, most))
    }

    /// Whether a glance proves the side to move a short mate. It is cheap enough to ask after every move.
    pub(crate) fn has_short_mate(&mut self, position: &Position) -> bool {
        let (within, most) = GLANCE;
        matches!(
            self.solvers[position.turn().index()].prove(position, within, &mut nodes(most)),
            Proof::Mate(..)
        )
    }

    fn mate_within(&mut self, position: &Position, within: u16, most: u64) -> Option<Valued> {
        let solver = &mut self.solvers[position.turn().index()];
        Some(Valued::mate(mates::found(most, |watch| solver.book(position, within, watch))?))
    }

    /// Whether the side to move is soon proved to have no mate by checks.
    pub(crate) fn is_safe(&mut self, position: &Position) -> bool {
        self.solvers[position.turn().index()].book(position, LONGEST, &mut nodes(THREAT_NODES))
            == Solved::NoMate
    }

    /// Whether the side to move is threatened with mate, and is soon proved to have no move that lifts that.
    pub(crate) fn is_hisshi(&mut self, position: &Position) -> bool {
        let solver = &mut self.solvers[(!position.turn()).index()];
        let threat =
            position.rules().has_check().then(|| solver.threat(position, &mut nodes(THREAT_NODES)).ok());
        threat
            .flatten()
            .is_some_and(|it| it.defences.is_empty() && it.checks.is_empty() && it.unsettled.is_empty())
    }

    /// The mate by checks that begins with `mv`, if one is proved.
    pub(crate) fn mate_by(&mut self, position: &Position, mv: Move) -> Option<Valued> {
        let checked = Some(position.after(mv)).filter(|next| next.in_check())?;
        let solver = &mut self.solvers[position.turn().index()];
        let mut within =
            |(within, most)| mates::found(most, |watch| solver.book_defence(&checked, within, watch));
        let defence = MATE_SEARCHES
            .map(|(within, most)| (within + 1, most))
            .into_iter()
            .chain([(LONGEST, LINE_NODES)])
            .find_map(&mut within)?;
        Some(Valued::mate([vec![mv], defence].concat()))
    }

    /// Replaces `line` by the mate that its first move gives or allows, if there is one.
    pub(crate) fn prove(&mut self, position: &Position, line: &mut Valued) {
        let Some(&mv) = line.moves.first().filter(|_| position.rules().has_check()) else { return };
        let given =
            line.score.plies_to_end().filter(|&plies| plies > 0).and_then(|_| self.mate_by(position, mv));
        let allowed = || Some(self.mate(&position.after(mv))?.after(mv));
        if let Some(mate) = given.or_else(allowed) {
            *line = mate;
        }
    }
}

fn solved(table: &Table, game: &komadai_rules::Game<Animal>, lines: usize) -> Result<Vec<Valued>, Error> {
    let line = |(first, value)| {
        let (mut game, mut moves, mut next) = (game.clone(), Vec::new(), Some(first));
        while let Some(mv) = next.filter(|_| moves.len() < PLIES_SHOWN) {
            game.play(mv).expect("ranked moves are legal");
            moves.push(mv.into());
            next = game
                .outcome()
                .is_none()
                .then(|| rank_moves(table, &mut game))
                .transpose()?
                .map(|ranked| ranked[0].0);
        }
        Ok(Valued::solved(value, moves))
    };
    rank_moves(table, &mut game.clone())?.into_iter().take(lines).map(line).collect()
}
