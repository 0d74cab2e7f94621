//! Building a game tree. Every record is made here, so none holds what the rules or the limits forbid.

use std::num::NonZeroU32;
use std::time::Duration;

use komadai_family::{Color, Game, IllegalMove, Kind, Move, Outcome, Position, Repetitions, Undo};

use crate::ending::Circumstances;
use crate::record::{Entry, Notes};
use crate::text::{add_lines, trim, with_line_feeds};
use crate::{Cause, Ending, Expectation, Limit, Record, Step, headers};

/// Room for most games, so that nothing is moved as they grow.
const USUAL_PLIES: usize = 192;

/// Builds a [`Record`] a line at a time: first the main line, and then each variation from the latest back.
///
/// ```
/// # use komadai_records::{Format, Recorder, write};
/// # use komadai_rules::{Minishogi, Position};
/// let mut recorder = Recorder::new(Position::<Minishogi>::new());
/// recorder.play(recorder.position().parse_move("P-5c")?)?;
/// recorder.vary(1)?;
/// recorder.play(recorder.position().parse_move("Rx1b")?)?;
/// recorder.comment("Too greedy.");
/// let written = write(&[recorder.finish()], Format::Western)?;
/// assert!(written.text.ends_with("1. P-5c (1. Rx1b {Too greedy.})\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Recorder {
    record: Record,
    position: Position,
    /// The nodes from the root to the latest, and how many variations deep each is.
    line: Vec<(u32, u16)>,
    /// The legal moves of the line.
    played: Vec<Undo>,
    repetitions: Repetitions,
    /// The node that the next step is an alternative to.
    replaced: Option<u32>,
    /// Notes that came before the variation's first step.
    waiting: Option<Box<Notes>>,
    /// Whether the line has had its foul or its ending.
    is_closed: bool,
    is_in_main_line: bool,
    /// How many nodes have notes.
    annotated: usize,
}

impl Recorder {
    /// A record with no moves yet.
    pub fn new(start: impl Into<Position>) -> Recorder {
        let position = start.into();
        let mut entries = Vec::with_capacity(USUAL_PLIES);
        entries.push(Entry::new(Step::Start));
        let mut line = Vec::with_capacity(USUAL_PLIES);
        line.push((0, 0));
        let mut repetitions = Repetitions::new(position.rules(), USUAL_PLIES);
        repetitions.push(position.hash(), false);
        Recorder {
            record: Record { start: position.clone(), headers: Vec::new(), entries, by_rule: None },
            position,
            line,
            played: Vec::with_capacity(USUAL_PLIES),
            repetitions,
            replaced: None,
            waiting: None,
            is_closed: false,
            is_in_main_line: true,
            annotated: 0,
        }
    }

    /// The position after the line's last legal move.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many steps the line has, a foul and an ending included.
    #[inline]
    pub fn steps(&self) -> usize {
        self.line.len() - 1
    }

    /// Adds a header, unless its value is blank. Those that formats share go by KIF's names.
    pub fn header(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let (name, value) = (headers::japanese(trim(name), false), trim(value));
        if value.is_empty() {
            return Ok(());
        }
        require(self.record.headers.len() < Limit::Headers.most(), Limit::Headers)?;
        self.record.headers.push((with_line_feeds(name), with_line_feeds(value)));
        Ok(())
    }

    /// Names whoever plays `color`.
    pub fn player(&mut self, color: Color, name: &str) -> Result<(), Cause> {
        self.header(headers::side_name(color, false), name)
    }

    /// Adds a legal move to the line. A repetition does not stop it, as players can overlook one.
    #[inline(always)]
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<(), Cause> {
        let mv = mv.into();
        self.require_open()?;
        let undo = self.position.play(mv)?;
        if let Err(cause) = self.push(Step::Move(mv)) {
            self.position.undo(undo);
            return Err(cause);
        }
        self.played.push(undo);
        self.repetitions.push(self.position.hash(), self.position.is_pressed_by(mv));
        Ok(())
    }

    /// Adds the illegal move of a `kind` of piece that lost the game, and gives the rule that it breaks.
    pub fn foul(&mut self, attempt: Move, kind: Kind) -> Result<IllegalMove, Cause> {
        self.require_open()?;
        let rule = self.position.validate(attempt).err().ok_or(Cause::Expected(Expectation::Foul))?;
        // Where pieces turn over by themselves, a move that does not is read as one that does.
        let turns_back =
            self.position.rules().description().promotion.is_some_and(|promotion| promotion.turns_back);
        let can_be_written = !(turns_back && matches!(rule, IllegalMove::AlwaysPromotes(_)))
            && kind.rules() == self.position.rules()
            && self.position.moved_kind(attempt).is_none_or(|there| there == kind)
            && (!attempt.is_promotion() || kind.promoted().is_some());
        require(can_be_written && !matches!(rule, IllegalMove::GameOver | IllegalMove::OffBoard(_)), rule)?;
        self.push(Step::Foul { attempt, kind, rule })?;
        self.is_closed = true;
        Ok(rule)
    }

    /// Ends the line, or corrects its ending.
    pub fn end(&mut self, ending: Ending) -> Result<(), Cause> {
        if !matches!(self.last_step(), Step::End(_)) {
            self.push(Step::End(ending))?;
        }
        let is_evident = self.circumstances().by_rule.map(Ending::Result) == Some(ending);
        let entry = self.latest();
        entry.set_step(Step::End(ending));
        entry.is_evident = is_evident;
        self.is_closed = true;
        Ok(())
    }

    /// Goes back to before the line's step `number`, from 1, so that the next step begins a variation.
    pub fn vary(&mut self, number: usize) -> Result<(), Cause> {
        if number == self.line.len() && self.replaced.is_some() {
            return Ok(());
        }
        require((1..self.line.len()).contains(&number), Cause::NothingToVary)?;
        self.leave_main_line();
        self.replaced = Some(self.line[number].0);
        self.line.truncate(number);
        while self.played.len() >= number
            && let Some(undo) = self.played.pop()
        {
            self.position.undo(undo);
            self.repetitions.pop();
        }
        self.is_closed = self.last_step() != Step::Start && self.played.len() < self.steps();
        Ok(())
    }

    /// Adds lines to the comment on the latest step or the start; just after [`Recorder::vary`], on the next.
    pub fn comment(&mut self, text: &str) {
        add_lines(&mut self.notes().comment, with_line_feeds(text));
    }

    /// Marks the latest step with a name.
    pub fn bookmark(&mut self, name: &str) {
        add_lines(&mut self.notes().bookmarks, with_line_feeds(trim(name)).replace('\n', " "));
    }

    /// Says how long the latest step took. It is kept to the millisecond, and at most `u32::MAX` seconds.
    #[inline]
    pub fn time(&mut self, time: Duration) {
        if self.steps() > 0 && self.replaced.is_none() {
            let seconds = time.as_secs().min(u32::MAX.into());
            self.latest().time = Some(Duration::new(seconds, time.subsec_millis() * 1_000_000));
        }
    }

    /// The record.
    pub fn finish(mut self) -> Record {
        self.leave_main_line();
        // The last variation had notes and no step.
        if let Some(Notes { comment, bookmarks }) = self.waiting.take().map(|notes| *notes) {
            self.replaced = None;
            comment.iter().for_each(|text| self.comment(text));
            bookmarks.into_iter().for_each(|names| add_lines(&mut self.notes().bookmarks, names));
        }
        // In a file of many games, the spare room would be most of the memory.
        self.record.entries.shrink_to_fit();
        self.record
    }

    pub(crate) fn last_step(&self) -> Step {
        self.record.entries[self.line[self.steps()].0 as usize].step()
    }

    #[inline]
    pub(crate) fn last_move(&self) -> Option<Move> {
        self.played.last().map(Undo::played)
    }

    /// How many moves the line has, a foul included.
    pub(crate) fn plies(&self) -> usize {
        self.steps() - usize::from(matches!(self.last_step(), Step::End(_)))
    }

    #[inline]
    pub(crate) fn has_repeated(&self) -> bool {
        self.repetitions.has_ended()
    }

    /// How many headers and annotated nodes there are, which is what [`Limit::Notes`] counts.
    pub(crate) fn count_notes(&self) -> usize {
        self.record.headers.len() + self.annotated
    }

    /// The line's ending, if it has no comment yet and no variation has been begun.
    pub(crate) fn bare_ending(&mut self) -> Option<Ending> {
        let is_bare = self.replaced.is_none() && self.latest().notes.is_none();
        if let Step::End(ending) = self.last_step() { Some(ending).filter(|_| is_bare) } else { None }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn circumstances(&self) -> Circumstances {
        let (turn, after_foul) = (self.position.turn(), self.plies() > self.played.len());
        let by_rule = if after_foul { None } else { self.by_rule() };
        let turn = if after_foul { !turn } else { turn };
        Circumstances::new(self.position.rules(), turn, after_foul, by_rule)
    }

    fn by_rule(&self) -> Option<Outcome> {
        self.repetitions.outcome(self.position.turn()).or_else(|| self.position.outcome())
    }

    fn leave_main_line(&mut self) {
        if std::mem::take(&mut self.is_in_main_line) && !self.is_closed {
            self.record.by_rule = self.by_rule();
        }
    }

    #[inline(always)]
    fn require_open(&self) -> Result<(), Cause> {
        if self.is_closed {
            return Err(Cause::AfterEnding);
        }
        require(self.steps() < Limit::Plies.most(), Limit::Plies)
    }

    #[inline(always)]
    fn push(&mut self, step: Step) -> Result<(), Cause> {
        let (index, (parent, mut nesting)) = (self.record.entries.len() as u32, self.line[self.steps()]);
        require(index as usize <= Limit::Tree.most(), Limit::Tree)?;
        let mut entry = Entry::new(step);
        if let Some(replaced) = self.replaced {
            require(usize::from(nesting) < Limit::Nesting.most(), Limit::Nesting)?;
            self.record.entries[replaced as usize].next_sibling = NonZeroU32::new(index);
            (self.replaced, nesting, entry.notes) = (None, nesting + 1, self.waiting.take());
        }
        self.record.entries[parent as usize].has_children = true;
        self.record.entries.push(entry);
        self.line.push((index, nesting));
        Ok(())
    }

    #[inline]
    fn latest(&mut self) -> &mut Entry {
        let (index, _) = self.line[self.steps()];
        &mut self.record.entries[index as usize]
    }

    fn notes(&mut self) -> &mut Notes {
        let (index, _) = self.line[self.steps()];
        let own = &mut self.record.entries[index as usize].notes;
        if self.replaced.is_some() { &mut self.waiting } else { own }.get_or_insert_with(|| {
            self.annotated += 1;
            Box::default()
        })
    }
}

/// The moves and the outcome, unless the game is longer than [`Limit::Plies`](crate::Limit::Plies).
impl TryFrom<&Game> for Recorder {
    type Error = Cause;

    fn try_from(game: &Game) -> Result<Recorder, Cause> {
        let mut recorder = Recorder::new(game.start().clone());
        game.moves().try_for_each(|mv| recorder.play(mv))?;
        game.outcome().map_or(Ok(()), |outcome| recorder.end(Ending::Result(outcome)))?;
        Ok(recorder)
    }
}

#[inline(always)]
fn require(condition: bool, otherwise: impl Into<Cause>) -> Result<(), Cause> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}
