//! Where the next game begins. KIF has no mark for it, but lishogi and others put many games in one file.

use super::line::{Line, classify, is_signature};
use super::moves;
use crate::text::{Scanner, lines, meaning, split_before};
use crate::{Record, headers, mentions};

/// Watches the lines below one game's first move.
pub(super) struct Boundary {
    /// Whether the game has named each player.
    has_player: [bool; 2],
    /// The lines before this address have been seen to belong to the game.
    checked: usize,
}

impl Boundary {
    pub(super) fn after(header: &Record) -> Boundary {
        Boundary {
            has_player: komadai_rules::Color::ALL.map(|side| header.player(side).is_some()),
            checked: 0,
        }
    }

    /// Whether another game begins with this `line` of `text`. A header or a title may still be this game's,
    /// unless it leads to a start, to a player who is named already, or to move 1.
    pub(super) fn is_at(&mut self, text: &str, line: &str, kind: Line) -> bool {
        let may_begin = match kind {
            Line::Header(..) | Line::Other => could_be_heading(line),
            _ => kind.sets_the_start() || is_signature(line),
        };
        if !may_begin || line.as_ptr().addr() < self.checked {
            return false;
        }
        for line in lines(split_before(text, line).1) {
            self.checked = line.as_ptr().addr();
            match classify(line) {
                Line::Header(name, _)
                    if meaning(headers::SIDES, name).is_some_and(|side| self.has_player[side.index()]) =>
                {
                    return true;
                }
                Line::Moves => return moves::first(line).is_some_and(|item| item.number == Some(1)),
                Line::Summary | Line::Variation(_) => return false,
                kind if kind.sets_the_start() || is_signature(line) => return true,
                _ => {}
            }
        }
        false
    }
}

/// A damaged move must be refused where it stands, and not become the next game's title.
fn could_be_heading(line: &str) -> bool {
    let is_descriptive = matches!(classify(line), Line::Header(name, _) if headers::is_descriptive(name));
    is_descriptive || Scanner(line).digit().is_none() && !mentions::has_japanese(line)
}
