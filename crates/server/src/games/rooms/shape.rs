//! The arrows and circles that the host draws on the board that is shown.

use komadai_family::{Rules, Square};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;
use crate::games::referee::invalid;

const MOST_SHAPES: usize = 64;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BoardShape"))]
#[serde(deny_unknown_fields)]
pub(super) struct Shape {
    /// A square, or a piece in hand such as `black-P`.
    from: String,
    /// A square for an arrow, or the same as `from` for a circle.
    to: String,
    #[cfg_attr(test, ts(type = "string"))]
    ink: Ink,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

pub(super) fn check(shapes: &[Shape], variant: Rules) -> Result<(), Failure> {
    let is_square = |name: &str| name.parse().is_ok_and(|square: Square| variant.has_square(square));
    let is_held = |name: &str| matches!(name.split_once('-'), Some(("black" | "white", letters)) if variant.kind(letters).is_some());
    let fits =
        |Shape { from, to, .. }: &Shape| (is_square(from) || is_held(from)) && (to == from || is_square(to));
    if shapes.len() > MOST_SHAPES {
        return Err(invalid(format!("a board has at most {MOST_SHAPES} shapes")));
    }
    shapes.iter().all(fits).then_some(()).ok_or_else(|| invalid("a shape is not on this board"))
}
