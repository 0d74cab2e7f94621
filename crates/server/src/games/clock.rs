use axum::http::StatusCode;
use komadai_api::TimeControl;
use komadai_rules::Color;
use komadai_words::{Language, say};

use crate::failure::Failure;

const MOST_MAIN_HOURS: u32 = 24;
const MOST_EXTRA_SECONDS: u32 = 3600;
const MOST_DAYS: u16 = 14;
/// Either player may still be sending or reading the link, so each side's first move is free.
const FREE_PLIES: usize = 2;

pub(super) fn check(control: TimeControl) -> Result<(), Failure> {
    let is_sound = match control {
        TimeControl::Increment { main, extra } | TimeControl::Byoyomi { main, extra } => {
            main <= MOST_MAIN_HOURS * 3600 && extra <= MOST_EXTRA_SECONDS && main + extra > 0
        }
        TimeControl::Days { days } => (1..=MOST_DAYS).contains(&days),
    };
    let message = |language: Language| {
        say!(
            language,
            "refused-clock",
            hours = MOST_MAIN_HOURS,
            minutes = MOST_EXTRA_SECONDS / 60,
            days = MOST_DAYS
        )
    };
    is_sound.then_some(()).ok_or_else(|| Failure::worded(StatusCode::UNPROCESSABLE_ENTITY, message))
}

/// Both sides' time. Instants are uptimes, and spans are milliseconds.
#[derive(Clone, Debug)]
pub(super) struct Clock {
    pub(super) controls: [TimeControl; 2],
    /// The main time at the start and after each move, so that a takeback gives it back.
    left: Vec<[u64; 2]>,
    /// When the side to move got the move.
    since: u64,
}

impl Clock {
    pub(super) fn new(controls: [TimeControl; 2]) -> Clock {
        // With no main time, an increment would leave none for the first move that counts.
        let main = |[main, _, increment]: [u64; 3]| 1000 * if main == 0 { increment } else { main };
        Clock { controls, left: vec![controls.map(|control| main(control.seconds()))], since: 0 }
    }

    pub(super) fn is_in_days(&self, color: Color) -> bool {
        matches!(self.controls[color.index()], TimeControl::Days { .. })
    }

    /// The time that `color` has for a move, byoyomi included.
    pub(super) fn at_hand(&self, color: Color) -> u64 {
        let [_, byoyomi, _] = self.controls[color.index()].seconds();
        self.main()[color.index()] + 1000 * byoyomi
    }

    /// When the flag of `mover` falls, if the clock has started.
    pub(super) fn deadline(&self, mover: Color) -> Option<u64> {
        (self.left.len() > FREE_PLIES).then(|| self.since + self.at_hand(mover))
    }

    pub(super) fn press(&mut self, mover: Color, at: u64) {
        let mut left = self.main();
        if self.deadline(mover).is_some() {
            let [.., increment] = self.controls[mover.index()].seconds();
            left[mover.index()] =
                left[mover.index()].saturating_sub(at.saturating_sub(self.since)) + 1000 * increment;
        }
        self.left.push(left);
        self.since = at;
    }

    /// Leaves a pause of this length uncounted.
    pub(super) fn postpone(&mut self, span: u64) {
        self.since += span;
    }

    pub(super) fn take_back_to(&mut self, plies: usize, at: u64) {
        self.left.truncate(plies + 1);
        self.since = at;
    }

    fn main(&self) -> [u64; 2] {
        self.left[self.left.len() - 1]
    }
}
