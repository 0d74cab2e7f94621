//! How long to think about one move.

use std::time::Duration;

use komadai_rules::{Game, Move, Variant};

use crate::{Action, Report, Score};

/// A game is planned to last this many more moves of our own for each file of the board, at its start.
const MOVES_PER_FILE: f64 = 5.0;
/// The plan never shrinks below this part of that.
const SHORTEST_PLAN: f64 = 0.55;
/// Where no time comes back to pay for each move's delay, this many are set aside.
const DELAYS_IN_RESERVE: u32 = 15;

/// No iteration is begun after this part of a move's share, as it would take as long again.
const LAST_START: f64 = 0.6;
/// One that is under way is given up after this many shares.
const OVERRUN: f64 = 2.0;
/// However hard a move is, it takes no more than this part of the main time.
const MOST_OF_MAIN_TIME: f64 = 0.25;

/// A change of best move adds this part to the time.
const INSTABILITY_WEIGHT: f64 = 0.6;
/// A fall of this many hundredths of a pawn doubles the time.
const FALLING_EVAL_MARGIN: f64 = 300.0;

/// Enough to give a forced move a score, and a reply to ponder on.
const FORCED_MOVE: Duration = Duration::from_millis(5);

/// One player's time, as it stands when they get the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The main time that is left.
    pub remaining: Duration,
    /// Added to that for each move, this one included.
    pub increment: Duration,
    /// Allowed for each move once the main time is gone, and lost if it is not used.
    pub byoyomi: Duration,
}

impl Clock {
    /// A clock with each of its parts; any may be zero.
    pub fn new(remaining: Duration, increment: Duration, byoyomi: Duration) -> Clock {
        Clock { remaining, increment, byoyomi }
    }

    /// How long this move may take without losing on time.
    pub fn at_hand(&self) -> Duration {
        self.remaining.saturating_add(self.increment).saturating_add(self.byoyomi)
    }
}

/// Shares out a clock: longer while the best move changes or its score falls, and no time for a forced move.
#[derive(Clone, Debug)]
pub struct TimeManager<M = Move> {
    /// Time that is lost unless it is used now.
    free: Duration,
    share: Duration,
    most: Duration,
    last: Option<(Action<M>, Score)>,
    /// Rises when the best move changes, and fades with each iteration.
    instability: f64,
    fall: f64,
}

impl TimeManager {
    /// Plans the next move of `game`. `delay` is what the way to the referee's clock may add to each move.
    pub fn new<V: Variant>(game: &Game<V>, clock: Clock, delay: Duration) -> TimeManager {
        let position = game.position();
        let is_forced = position.count_legal_moves() == 1;
        TimeManager::plan(
            MOVES_PER_FILE * f64::from(V::FILES),
            position.move_number(),
            is_forced,
            clock,
            delay,
        )
    }
}

impl<M: Copy + PartialEq> TimeManager<M> {
    /// As [`TimeManager::new`], in any game that is expected to last `whole_plan` moves a side.
    pub fn plan(whole_plan: f64, move_number: u32, is_forced: bool, clock: Clock, delay: Duration) -> Self {
        let own_moves = f64::from(move_number) / 2.0;
        let moves_left = (whole_plan - own_moves / 2.0).max(SHORTEST_PLAN * whole_plan);
        // With byoyomi to fall back on, the main time need not last to the end.
        let moves_left = if clock.byoyomi.is_zero() { moves_left } else { moves_left / 2.0 };

        let safe = clock.at_hand().saturating_sub(delay).max(clock.at_hand() / 2);
        let reserve = delay
            .saturating_sub(clock.increment)
            .saturating_sub(clock.byoyomi)
            .saturating_mul(DELAYS_IN_RESERVE);
        let spendable = clock.remaining.saturating_sub(reserve).max(clock.remaining / DELAYS_IN_RESERVE);
        let share = spendable.div_f64(moves_left).saturating_add(clock.increment);
        let affordable = clock.remaining.mul_f64(MOST_OF_MAIN_TIME).saturating_add(clock.increment);
        let most = affordable.saturating_add(clock.byoyomi).min(safe);
        let (free, share) = if is_forced { (FORCED_MOVE, Duration::ZERO) } else { (clock.byoyomi, share) };
        TimeManager { free, share, most, last: None, instability: 0.0, fall: 0.0 }
    }

    /// The same plan, for moves of another type.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> TimeManager<N> {
        let TimeManager { free, share, most, last, instability, fall } = self;
        let last = last.map(|(action, score)| (action.map(convert), score));
        TimeManager { free, share, most, last, instability, fall }
    }

    /// The search must stop by then, even in mid-iteration.
    pub fn limit(&self) -> Duration {
        self.allowing(OVERRUN)
    }

    /// No iteration should begin after this.
    pub fn last_start(&self) -> Duration {
        self.allowing(LAST_START)
    }

    /// Hears of a completed iteration.
    pub fn observe(&mut self, report: &Report<M>) {
        if let Some((action, score)) = self.last.replace((report.action, report.score)) {
            self.instability = self.instability / 2.0 + f64::from(action != report.action);
            self.fall = self.fall / 2.0 + f64::from(score.centipawns() - report.score.centipawns());
        }
    }

    fn allowing(&self, shares: f64) -> Duration {
        let worry = (1.0 + self.instability * INSTABILITY_WEIGHT)
            * (1.0 + (self.fall / FALLING_EVAL_MARGIN).clamp(0.0, 1.0));
        let planned = Duration::try_from_secs_f64(self.share.as_secs_f64() * shares * worry);
        planned.unwrap_or(self.most).saturating_add(self.free).min(self.most)
    }
}
