//! The position on a board that several people look at. It is only in memory: each page keeps the moves that it wants.

use komadai_coach::GameRecord;
use komadai_family::{Game, Rules};
use serde::{Deserialize, Serialize};

use super::failed;
use crate::failure::Failure;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BoardLine"))]
#[serde(deny_unknown_fields)]
pub(super) struct Line {
    /// In SFEN, if it is not the usual one.
    pub(super) start: Option<String>,
    /// In USI.
    pub(super) moves: Vec<String>,
}

impl Line {
    /// The game that it makes, if the rules allow it on an analysis board.
    pub(super) async fn replay(&self, variant: Rules) -> Result<Game, Failure> {
        let mut record = GameRecord::new(variant);
        (record.start, record.moves, record.is_lenient) = (self.start.clone(), self.moves.clone(), true);
        // Thousands of moves on a large board take a while.
        Ok(tokio::task::spawn_blocking(move || record.replay()).await.map_err(|_| failed())??)
    }
}
