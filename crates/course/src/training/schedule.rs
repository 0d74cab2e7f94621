//! When a drill comes again, by FSRS. Time is in the player's own calendar days, so summer time changes nothing.

use fsrs::{DEFAULT_PARAMETERS, FSRS, MemoryState};
use serde::{Deserialize, Serialize};

/// A drill comes again when the chance of getting it right has fallen to this.
const RETENTION: f32 = 0.9;
const LONGEST_DAYS: f32 = 365.0;

/// How well a drill is known. Browsers store it, so a field may be added but never changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Memory {
    /// The days in which the chance of recall falls to 90%.
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
    /// The day on which it was last done, counted from 1970.
    pub last: u32,
    /// The day on which it is due.
    pub due: u32,
}

impl Memory {
    /// A flight can take the calendar back a day. Any more, and the clock was wrong when this was written.
    fn is_from_the_future(self, day: u32) -> bool {
        self.last > day.saturating_add(1)
    }

    pub(super) fn is_due(self, day: u32) -> bool {
        self.due <= day || self.is_from_the_future(day)
    }
}

/// A go at a drill.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Recall {
    /// How it was known before, unless it is new.
    pub memory: Option<Memory>,
    /// Today, counted from 1970.
    pub day: u32,
    /// Whether it was done with no wrong move and no hint.
    pub is_clean: bool,
}

/// How the drill is known afterwards. A second go on one day changes nothing, as the answer has just been seen.
pub fn remember(&Recall { memory, day, is_clean }: &Recall) -> Memory {
    if let Some(memory) = memory.filter(|it| it.last >= day && !it.is_from_the_future(day)) {
        return memory;
    }
    let state = memory.map(|it| MemoryState { stability: it.stability, difficulty: it.difficulty });
    let elapsed = memory.map_or(0, |it| day.saturating_sub(it.last));
    let model = FSRS::new(&DEFAULT_PARAMETERS).expect("its own parameters are valid");
    // A memory that the model refuses starts afresh.
    let next =
        model.next_states(state, RETENTION, elapsed).or_else(|_| model.next_states(None, RETENTION, 0));
    let next = next.expect("a new drill has a schedule");
    let (next, most) = if is_clean { (next.good, LONGEST_DAYS) } else { (next.again, 1.0) };
    let (MemoryState { stability, difficulty }, days) = (next.memory, next.interval.round().clamp(1.0, most));
    Memory { stability, difficulty, last: day, due: day.saturating_add(days as u32) }
}
