//! How long the engines may think.

use std::time::Duration;

use komadai_engine::Clock;
use komadai_rules::Color;
use komadai_usi::Go;

/// With no clock, an engine that takes this much longer than it was asked to is taken to have hung.
const MOVE_TIME_PATIENCE: Duration = Duration::from_secs(1);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(60);

/// What limits each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeControl {
    /// Each side has this clock, and loses if it runs out.
    Clock(Clock),
    /// Each move has this long, in the words that every USI engine knows: as byoyomi, and then `stop`.
    PerMove(Duration),
    /// Each move takes this long, by `go movetime`.
    MoveTime(Duration),
    /// Each move visits this many positions.
    Nodes(u64),
    /// Each move looks this many plies ahead.
    Depth(u8),
}

/// The two clocks of one game.
pub(crate) struct Clocks {
    limits: Go,
    grace: Duration,
    /// How long a move is meant to take, where no clock is kept.
    per_move: Option<Duration>,
    /// When an engine that is still thinking is told to stop.
    pub(crate) stop_after: Option<Duration>,
}

impl Clocks {
    pub(crate) fn new(control: TimeControl, grace: Duration) -> Clocks {
        let mut limits = Go::default();
        match control {
            TimeControl::Clock(clock) => limits.clocks = Some([clock; 2]),
            TimeControl::PerMove(time) => {
                limits.clocks = Some([Clock::new(Duration::ZERO, Duration::ZERO, time); 2]);
            }
            TimeControl::MoveTime(time) => limits.move_time = Some(time),
            TimeControl::Nodes(nodes) => limits.nodes = Some(nodes),
            TimeControl::Depth(depth) => limits.depth = Some(depth),
        }
        let stop_after = if let TimeControl::PerMove(time) = control { Some(time) } else { None };
        Clocks { per_move: stop_after.or(limits.move_time), stop_after, limits, grace }
    }

    /// These clocks, with no move left to run longer than `longest`.
    pub(crate) fn stopping_after(self, longest: Duration) -> Clocks {
        Clocks { stop_after: Some(self.stop_after.unwrap_or(longest).min(longest)), ..self }
    }

    pub(crate) fn limits(&self) -> &Go {
        &self.limits
    }

    /// `side` loses on time if its move takes longer.
    pub(crate) fn allowed(&self, side: Color) -> Duration {
        let on_clock = self.limits.clocks.map(|clocks| clocks[side.index()].at_hand());
        let asked = self.per_move.map(|time| time.saturating_add(MOVE_TIME_PATIENCE));
        asked.or(on_clock).unwrap_or(UNTIMED_PATIENCE).saturating_add(self.grace)
    }

    pub(crate) fn charge(&mut self, side: Color, taken: Duration) {
        if let Some(clocks) = &mut self.limits.clocks {
            let clock = &mut clocks[side.index()];
            clock.remaining = clock.remaining.saturating_add(clock.increment).saturating_sub(taken);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_increment_is_counted_once_and_byoyomi_is_never_saved() {
        let ms = Duration::from_millis;
        let mut clocks = Clocks::new(TimeControl::Clock(Clock::new(ms(1000), ms(100), ms(0))), ms(5));
        assert_eq!(clocks.allowed(Color::Black), ms(1105));
        clocks.charge(Color::White, ms(30));
        assert_eq!(clocks.limits().to_string(), "go btime 1000 wtime 1070 binc 100 winc 100");

        let mut clocks = Clocks::new(TimeControl::Clock(Clock::new(ms(1000), ms(0), ms(300))), ms(0));
        [1200, 10].into_iter().for_each(|taken| clocks.charge(Color::Black, ms(taken)));
        assert_eq!([Color::Black, Color::White].map(|side| clocks.allowed(side)), [ms(300), ms(1300)]);
    }
}
