//! What a record says of a game beside its moves: who played, when, on what clock, and how long each step took.

use std::time::Duration;

use komadai_records::{Cause, Ending, Format, Record, Recorder};
use komadai_rules::{Color, Game, Variant};
use serde::{Deserialize, Serialize};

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
}

/// The circumstances of a game. Whatever is not known is left out of its record.
#[derive(Clone, Debug, Default)]
pub struct Scoresheet<'a> {
    /// Black's name and White's.
    pub players: [Option<&'a str>; 2],
    /// When it began in local time, as `2025/01/31 18:05:00`.
    pub started: Option<&'a str>,
    /// Its clock. A game that has a date and no clock is recorded as having had no time limit.
    pub clock: Option<TimeControl>,
    /// How long each move took, and then the ending.
    pub milliseconds: &'a [Option<u32>],
}

impl Scoresheet<'_> {
    /// The record of `game`, with its clock as readers of `format` expect it.
    pub fn record<V: Variant>(&self, game: &Game<V>, format: Format) -> Result<Record, Cause> {
        let mut recorder = Recorder::new(game.start().clone());
        recorder.header("開始日時", self.started.unwrap_or_default())?;
        recorder.header("持ち時間", &self.time_control(format))?;
        for (color, name) in Color::ALL.into_iter().zip(self.players) {
            recorder.player(color, name.unwrap_or_default())?;
        }
        let mut times = self.milliseconds.iter().map(|time| Some(Duration::from_millis((*time)?.into())));
        // Most formats count whole seconds. Rounding to them here keeps those from reporting a loss in every game.
        let mut stamp = |recorder: &mut Recorder<V>| {
            let seconds = times.next().flatten().map(|time| time.as_secs_f64().round());
            seconds.into_iter().for_each(|seconds| recorder.time(Duration::from_secs_f64(seconds)));
        };
        for mv in game.moves() {
            recorder.play(mv)?;
            stamp(&mut recorder);
        }
        if let Some(outcome) = game.outcome() {
            recorder.end(Ending::Result(outcome))?;
            stamp(&mut recorder);
        }
        Ok(recorder.finish())
    }

    fn time_control(&self, format: Format) -> String {
        use TimeControl::{Byoyomi, Increment};
        let span = |seconds: u32| match seconds % 60 {
            0 => format!("{}分", seconds / 60),
            _ => format!("{seconds}秒"),
        };
        match (self.clock, format) {
            (None, _) if self.started.is_none() => String::new(),
            // CSA has main time, byoyomi and increment, and no way to say that there is no limit.
            (None, Format::Csa) => String::new(),
            (Some(Byoyomi { main, extra }), Format::Csa) => format!("{main}+{extra}+0"),
            (Some(Increment { main, extra }), Format::Csa) => format!("{main}+0+{extra}"),
            // The others are PGN's, which has no byoyomi.
            (None, Format::Western) => "-".to_owned(),
            (Some(Byoyomi { main, extra }), Format::Western) => format!("{main}, byoyomi {extra}"),
            (Some(Increment { main, extra }), Format::Western) => format!("{main}+{extra}"),
            (None, _) => "無制限".to_owned(),
            (Some(Byoyomi { main, extra: 0 } | Increment { main, extra: 0 }), _) => {
                format!("{}切れ負け", span(main))
            }
            (Some(Byoyomi { main, extra }), _) => format!("{}+{extra}秒", span(main)),
            (Some(Increment { main, extra }), _) => format!("{}+{extra}秒加算", span(main)),
        }
    }
}
