//! What a record says of a game beside its moves: who played, when, on what clock, and how long each step took.

use std::time::Duration;

use komadai_family::{Color, Game};
use komadai_records::{Cause, Ending, Record, Recorder};

use crate::time_control::{HEADER, TimeControl, in_kif};

/// The circumstances of a game. Whatever is not known is left out of its record.
#[derive(Clone, Debug, Default)]
pub struct Scoresheet<'a> {
    /// Black's name and White's.
    pub players: [Option<&'a str>; 2],
    /// When it began in local time, as `2025/01/31 18:05:00`.
    pub started: Option<&'a str>,
    /// Black's clock and White's, or that it had none.
    pub clocks: Option<Option<[TimeControl; 2]>>,
    /// How long each move took, and then the ending.
    pub milliseconds: &'a [Option<u32>],
}

impl Scoresheet<'_> {
    /// The record of `game`.
    pub fn record(&self, game: &Game) -> Result<Record, Cause> {
        let mut recorder = Recorder::new(game.start().clone());
        recorder.header("開始日時", self.started.unwrap_or_default())?;
        match self.clocks {
            Some(Some(clocks @ [black, white])) if black != white => {
                for (side, clock) in ["先手", "後手"].into_iter().zip(clocks) {
                    recorder.header(&format!("{side}{HEADER}"), &in_kif(Some(clock)))?;
                }
            }
            Some(clocks) => recorder.header(HEADER, &in_kif(clocks.map(|[both, _]| both)))?,
            None => {}
        }
        for (color, name) in Color::ALL.into_iter().zip(self.players) {
            recorder.player(color, name.unwrap_or_default())?;
        }
        let mut times = self.milliseconds.iter().map(|time| Some(Duration::from_millis((*time)?.into())));
        // Most formats count whole seconds. Rounding to them here keeps those from reporting a loss in every game.
        let mut stamp = |recorder: &mut Recorder| {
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
}
