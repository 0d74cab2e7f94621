//! A game's clock, and the header that says it.

use komadai_records::{Format, Record};
use serde::{Deserialize, Serialize};

pub(crate) const HEADER: &str = "持ち時間";
const NO_LIMIT: &str = "無制限";

/// How much time each side has, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum TimeControl {
    /// `extra` is added after each move.
    Increment {
        /// The time at the start.
        main: u32,
        /// The increment.
        extra: u32,
    },
    /// Once `main` is spent, each move may take `extra`.
    Byoyomi {
        /// The time at the start.
        main: u32,
        /// The byoyomi.
        extra: u32,
    },
    /// A correspondence game.
    Days {
        /// How many each move may take.
        days: u16,
    },
}

use TimeControl::{Byoyomi, Days, Increment};

impl TimeControl {
    /// The main time, the byoyomi and the increment, in seconds.
    pub fn seconds(self) -> [u64; 3] {
        match self {
            Increment { main, extra } => [main.into(), 0, extra.into()],
            Byoyomi { main, extra } => [main.into(), extra.into(), 0],
            Days { days } => [0, u64::from(days) * 24 * 3600, 0],
        }
    }
}

/// The header's value in KIF's style, which is the one that records keep.
pub(crate) fn in_kif(clock: Option<TimeControl>) -> String {
    let span = |seconds: u32| match seconds % 60 {
        0 => format!("{}分", seconds / 60),
        _ => format!("{seconds}秒"),
    };
    match clock {
        None => NO_LIMIT.to_owned(),
        Some(Days { days }) => format!("1手{days}日"),
        Some(Byoyomi { main, extra: 0 } | Increment { main, extra: 0 }) => format!("{}切れ負け", span(main)),
        Some(Byoyomi { main, extra }) => format!("{}+{extra}秒", span(main)),
        Some(Increment { main, extra }) => format!("{}+{extra}秒加算", span(main)),
    }
}

fn from_kif(text: &str) -> Option<TimeControl> {
    let span = |text: &str| match text.strip_suffix('分') {
        Some(minutes) => minutes.parse::<u32>().ok()?.checked_mul(60),
        None => text.strip_suffix('秒')?.parse().ok(),
    };
    if let Some(days) = text.strip_prefix("1手") {
        return Some(Days { days: days.strip_suffix('日')?.parse().ok()? });
    }
    if let Some(main) = text.strip_suffix("切れ負け") {
        return Some(Increment { main: span(main)?, extra: 0 });
    }
    let (main, extra) = text.split_once('+')?;
    Some(match extra.strip_suffix("加算") {
        Some(extra) => Increment { main: span(main)?, extra: span(extra)? },
        None => Byoyomi { main: span(main)?, extra: span(extra)? },
    })
}

/// Rewrites a time control that is in KIF's style as readers of `format` expect it. Any other stays as it is.
pub fn respell_time_control(record: &mut Record, format: Format) {
    let clock = match record.header(HEADER) {
        Some(NO_LIMIT) => None,
        Some(text) if let Some(clock) = from_kif(text) => Some(clock),
        _ => return,
    };
    let value = match (clock, format) {
        // CSA has main time, byoyomi and increment, and no way to say that there is no limit.
        (None, Format::Csa) => String::new(),
        (Some(clock), Format::Csa) => clock.seconds().map(|seconds| seconds.to_string()).join("+"),
        // The others are PGN's, which has no byoyomi.
        (None, Format::Western) => "-".to_owned(),
        (Some(Byoyomi { main, extra }), Format::Western) => format!("{main}, byoyomi {extra}"),
        (Some(Increment { main, extra }), Format::Western) => format!("{main}+{extra}"),
        (Some(clock @ Days { .. }), Format::Western) => format!("1/{}", clock.seconds()[1]),
        _ => return,
    };
    record.replace_header(HEADER, &value);
}
