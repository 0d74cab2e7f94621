//! Mates in the games that have no bitboards, by iterative deepening. It finds the shortest, and suits short ones.

use std::collections::HashMap;

use komadai_family::{Color, Mailbox, Move, Position};

use crate::interposition::waivers;
use crate::node::Counting;
use crate::questions::{Lead, Reply};
use crate::value::NEVER;
use crate::{Answer, Progress, Proof, Watch};

/// No search of this kind finishes near this depth. It bounds the recursion.
pub(crate) const DEEPEST: u16 = 199;
const NODES_BETWEEN_LOOKS: u64 = 256;
/// With the spare room of a hash table that is about to grow.
const BYTES_AN_ENTRY: usize = 64;

/// What is known of a position in which the attacker is to move.
#[derive(Clone, Copy)]
enum Known {
    /// The first move of the shortest mate, and its length.
    Mate(Move, u16),
    NoneWithin(u16),
    Never,
}

/// How far an attack falls short.
#[derive(Clone, Copy)]
struct Failure {
    /// Whether a longer search might succeed.
    is_cut: bool,
    /// The place on the line of the earliest position whose repetition it relies on. Above that, it holds on any line.
    repeats: usize,
}

struct Stopped;

/// The first move of a mate and its length, or why there is none.
type Verdict = Result<(Move, u16), Failure>;
type Attempt<T> = Result<Result<T, Failure>, Stopped>;

const FOR_GOOD: Failure = Failure { is_cut: false, repeats: usize::MAX };

pub(crate) struct Deepening {
    known: HashMap<u64, Known>,
    most_entries: usize,
}

struct Search<'a, 'w> {
    table: &'a mut Deepening,
    board: Mailbox,
    counting: Counting,
    /// The hashes of the attacker's turns on the line.
    line: Vec<u64>,
    progress: Progress,
    watch: &'a mut Watch<'w>,
}

impl Deepening {
    pub(crate) fn new(bytes: usize) -> Deepening {
        Deepening { known: HashMap::new(), most_entries: bytes / BYTES_AN_ENTRY }
    }

    pub(crate) fn prove(&mut self, board: Mailbox, within: u16, watch: &mut Watch) -> Proof<Move> {
        let found = Search::new(self, board, watch).attack(within.min(DEEPEST));
        proof(found, within)
    }

    pub(crate) fn shortest(&mut self, board: Mailbox, within: u16, watch: &mut Watch) -> Answer<Move> {
        let mut search = Search::new(self, board, watch);
        match proof(search.attack(within.min(DEEPEST)), within) {
            Proof::Mate(_, length) => search.play_out(length).map_or(Answer::Unknown, Answer::Mate),
            Proof::NoMate => Answer::NoMate,
            Proof::Unknown => Answer::Unknown,
        }
    }

    pub(crate) fn ask(
        &mut self,
        board: Mailbox,
        attacker: Color,
        within: u16,
        watch: &mut Watch,
    ) -> Reply<Move> {
        let mut search = Search::new(self, board, watch);
        search.counting = Counting::Lenient;
        let found = if search.board.turn() == attacker {
            search.attack(within.min(DEEPEST)).map(|found| found.map(|(check, length)| (Some(check), length)))
        } else {
            search.defend(within.min(DEEPEST)).map(|found| found.map(|(_, length)| (None, length)))
        };
        match found {
            Ok(Ok((check, length))) => Reply::Mate(Lead { check, length, surely: NEVER }),
            Ok(Err(failure)) if !failure.is_cut || within <= DEEPEST => Reply::NoMate,
            _ => Reply::Unknown,
        }
    }

    /// Every check is searched to one depth before any is searched deeper.
    pub(crate) fn first_moves(
        &mut self,
        board: Mailbox,
        within: u16,
        watch: &mut Watch,
    ) -> Vec<(Move, Proof<Move>)> {
        let mut search = Search::new(self, board, watch);
        let mut proofs = Vec::from_iter(search.checks().into_iter().map(|mv| (mv, Proof::Unknown)));
        for depth in (1..=within.min(DEEPEST)).step_by(2) {
            for (mv, known) in proofs.iter_mut().filter(|proof| proof.1 == Proof::Unknown) {
                match search.after(*mv, |search| search.defend(depth - 1)) {
                    Err(Stopped) => return proofs,
                    Ok(Ok((_, length))) => *known = Proof::Mate(*mv, length + 1),
                    Ok(Err(failure)) if !failure.is_cut || depth + 2 > within => *known = Proof::NoMate,
                    Ok(Err(_)) => {}
                }
            }
        }
        proofs
    }
}

fn proof(found: Attempt<(Move, u16)>, within: u16) -> Proof<Move> {
    match found {
        Ok(Ok((first, length))) => Proof::Mate(first, length),
        Ok(Err(failure)) if !failure.is_cut || within <= DEEPEST => Proof::NoMate,
        _ => Proof::Unknown,
    }
}

impl Drop for Search<'_, '_> {
    fn drop(&mut self) {
        _ = (self.watch)(self.progress);
    }
}

impl<'a, 'w> Search<'a, 'w> {
    fn new(table: &'a mut Deepening, board: Mailbox, watch: &'a mut Watch<'w>) -> Self {
        Search {
            table,
            board,
            counting: Counting::Exact,
            line: Vec::new(),
            progress: Progress::default(),
            watch,
        }
    }

    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.board.play_unchecked(mv);
        let seen = look(self);
        self.board.undo(undo);
        seen
    }

    fn hash(&self) -> u64 {
        self.board.hash() ^ self.counting as u64
    }

    fn checks(&mut self) -> Vec<Move> {
        let mut moves = self.board.legal_moves();
        moves.retain(|&mv| self.after(mv, |search| search.board.in_check()));
        moves
    }

    /// The shortest mate of at most `within` moves.
    fn attack(&mut self, within: u16) -> Attempt<(Move, u16)> {
        let (hash, cut) = (self.hash(), Failure { is_cut: true, ..FOR_GOOD });
        let searched = match self.table.known.get(&hash) {
            Some(&Known::Mate(mv, length)) => {
                return Ok(if length <= within { Ok((mv, length)) } else { Err(cut) });
            }
            Some(Known::Never) => return Ok(Err(FOR_GOOD)),
            Some(&Known::NoneWithin(depth)) => depth,
            None => 0,
        };
        if let Some(repeats) = self.line.iter().position(|&earlier| earlier == hash) {
            return Ok(Err(Failure { is_cut: false, repeats }));
        }
        let first_depth = (searched + 1) | 1;
        if first_depth > within {
            return Ok(Err(cut));
        }
        self.progress.nodes += 1;
        if self.progress.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && (self.watch)(self.progress).is_break() {
            return Err(Stopped);
        }
        self.line.push(hash);
        let found = self.deepen(first_depth, within);
        self.line.pop();
        let (found, repeats) = found?;
        if repeats >= self.line.len() {
            self.remember(match found {
                Ok((mv, length)) => Known::Mate(mv, length),
                Err(failure) if failure.is_cut => Known::NoneWithin(within),
                Err(_) => Known::Never,
            });
        }
        Ok(found)
    }

    /// Also says which repetition any of its failures relied on, as those show that a mate is the shortest.
    fn deepen(&mut self, first_depth: u16, within: u16) -> Result<(Verdict, usize), Stopped> {
        let (mut checks, mut repeats) = (self.checks(), usize::MAX);
        for depth in (first_depth..=within).step_by(2) {
            for mv in std::mem::take(&mut checks) {
                match self.after(mv, |search| search.defend(depth - 1))? {
                    Ok((_, length)) => return Ok((Ok((mv, length + 1)), repeats)),
                    Err(failure) => {
                        repeats = repeats.min(failure.repeats);
                        checks.extend(failure.is_cut.then_some(mv));
                    }
                }
            }
            if checks.is_empty() {
                break;
            }
        }
        Ok((Err(Failure { is_cut: !checks.is_empty(), repeats }), repeats))
    }

    /// The longest defence, if there is one, and how many moves it lasts.
    fn defend(&mut self, within: u16) -> Attempt<(Option<Move>, u16)> {
        let mut evasions = self.board.legal_moves();
        // A capture or a king's move is the likeliest to escape.
        evasions.sort_by_key(|&mv| (!self.board.is_capture(mv), mv.from().is_none()));
        let mut longest = (None, 0);
        for mv in evasions {
            match self.evasion(mv, within)? {
                Ok(length) if length > longest.1 => longest = (Some(mv), length),
                Ok(_) => {}
                Err(failure) => return Ok(Err(failure)),
            }
        }
        Ok(Ok(longest))
    }

    /// How many moves a defence lasts, with its own.
    fn evasion(&mut self, mv: Move, within: u16) -> Attempt<u16> {
        let mut failure = match self.after(mv, |search| search.attack(within.saturating_sub(1)))? {
            Ok((_, length)) => return Ok(Ok(length + 1)),
            Err(failure) => failure,
        };
        if self.counting == Counting::Lenient && mv.from().is_none() && failure.is_cut {
            for waived in waivers(&Position::from(self.board.clone()), mv) {
                let board = std::mem::replace(&mut self.board, waived.to_mailbox());
                let found = self.defend(within);
                self.board = board;
                match found? {
                    Ok((_, length)) => return Ok(Ok(length)),
                    Err(other) => failure.repeats = failure.repeats.min(other.repeats),
                }
            }
        }
        Ok(Err(failure))
    }

    fn play_out(&mut self, length: u16) -> Option<Vec<Move>> {
        self.progress.mate_within = Some(length);
        let mut line = Vec::new();
        loop {
            let (check, left) = self.attack(length).ok()?.ok()?;
            self.board.play_unchecked(check);
            line.push(check);
            let Some(evasion) = self.defend(left - 1).ok()?.ok()?.0 else { return Some(line) };
            self.board.play_unchecked(evasion);
            line.push(evasion);
        }
    }

    fn remember(&mut self, known: Known) {
        if self.table.known.len() >= self.table.most_entries {
            self.table.known.clear();
        }
        self.table.known.insert(self.hash(), known);
    }
}
