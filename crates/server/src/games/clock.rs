use komadai_api::TimeControl;
use komadai_rules::Color;

const MOST_MAIN_SECONDS: u32 = 24 * 3600;
const MOST_EXTRA_SECONDS: u32 = 3600;
/// Either player may still be sending or reading the link, so each side's first move is free.
const FREE_PLIES: usize = 2;

pub(super) fn check(control: TimeControl) -> Result<(), String> {
    let (TimeControl::Increment { main, extra } | TimeControl::Byoyomi { main, extra }) = control;
    let is_sound = main <= MOST_MAIN_SECONDS && extra <= MOST_EXTRA_SECONDS && main + extra > 0;
    is_sound.then_some(()).ok_or(format!("a clock has some time, with at most {MOST_MAIN_SECONDS} s of main and {MOST_EXTRA_SECONDS} s of extra"))
}

/// Both sides' time. Instants are uptimes, and spans are milliseconds.
#[derive(Clone, Debug)]
pub(super) struct Clock {
    increment: u64,
    byoyomi: u64,
    /// The main time at the start and after each move, so that a takeback gives it back.
    left: Vec<[u64; 2]>,
    /// When the side to move got the move.
    since: u64,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        let (main, increment, byoyomi) = match control {
            // With no main time there would be none for the first move that counts.
            TimeControl::Increment { main, extra } => (if main == 0 { extra } else { main }, extra, 0),
            TimeControl::Byoyomi { main, extra } => (main, 0, extra),
        };
        let [main, increment, byoyomi] = [main, increment, byoyomi].map(|seconds| 1000 * u64::from(seconds));
        Clock { increment, byoyomi, left: vec![[main; 2]], since: 0 }
    }

    /// The time that `color` has for a move, byoyomi included.
    pub(super) fn at_hand(&self, color: Color) -> u64 {
        self.main()[color.index()] + self.byoyomi
    }

    /// When the flag of `mover` falls, if the clock has started.
    pub(super) fn deadline(&self, mover: Color) -> Option<u64> {
        (self.left.len() > FREE_PLIES).then(|| self.since + self.at_hand(mover))
    }

    pub(super) fn press(&mut self, mover: Color, at: u64) {
        let mut left = self.main();
        if self.deadline(mover).is_some() {
            left[mover.index()] =
                left[mover.index()].saturating_sub(at.saturating_sub(self.since)) + self.increment;
        }
        self.left.push(left);
        self.since = at;
    }

    pub(super) fn take_back_to(&mut self, plies: usize, at: u64) {
        self.left.truncate(plies + 1);
        self.since = at;
    }

    fn main(&self) -> [u64; 2] {
        self.left[self.left.len() - 1]
    }
}
