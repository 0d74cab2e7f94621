use komadai_tablebase::Value;
use serde::Serialize;

/// How a game ends with best play, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ExactResult {
    /// The other side can force a win.
    Loss,
    /// Neither can.
    Draw,
    /// This side can.
    Win,
}

/// A result, and how far away it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Exact {
    /// The result.
    pub result: ExactResult,
    /// Both sides' moves until then; absent for a draw.
    pub plies: Option<u8>,
}

impl From<Value> for Exact {
    fn from(value: Value) -> Exact {
        let result = match value {
            Value::Win(_) => ExactResult::Win,
            Value::Draw => ExactResult::Draw,
            Value::Loss(_) => ExactResult::Loss,
        };
        Exact { result, plies: value.plies() }
    }
}
