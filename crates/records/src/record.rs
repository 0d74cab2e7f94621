//! The game tree.

use std::num::NonZeroU32;
use std::time::Duration;

use komadai_family::{Color, IllegalMove, Kind, Move, Outcome, Position, Rules};

use crate::{Ending, headers};

/// One game: its headers, its start, and a tree of moves that have all been checked against the rules.
///
/// ```
/// # use komadai_records::{Step, read};
/// let game = &read("1. P-7f (1. P-2f {Static rook.}) 2. P-3d")?.games[0];
/// assert_eq!(game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>(), ["7g7f", "3c3d"]);
/// let other = game.root().children().nth(1).unwrap();
/// assert_eq!(other.comment(), Some("Static rook."));
/// # Ok::<(), komadai_records::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) start: Position,
    pub(crate) headers: Vec<(String, String)>,
    /// Each node before its children, and the main line first. Being flat, no depth of it needs stack.
    pub(crate) entries: Vec<Entry>,
    /// Whether and how the rules end the main line.
    pub(crate) by_rule: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    step: Kept,
    /// The first child is the next entry.
    pub(crate) has_children: bool,
    /// Whether this is an ending that the moves show by themselves.
    pub(crate) is_evident: bool,
    pub(crate) next_sibling: Option<NonZeroU32>,
    pub(crate) time: Option<Duration>,
    pub(crate) notes: Option<Box<Notes>>,
}

impl Entry {
    #[inline(always)]
    pub(crate) fn new(step: Step) -> Entry {
        Entry {
            step: step.into(),
            has_children: false,
            is_evident: false,
            next_sibling: None,
            time: None,
            notes: None,
        }
    }

    #[inline(always)]
    pub(crate) fn step(&self) -> Step {
        match self.step {
            Kept::Start => Step::Start,
            Kept::Move(mv) => Step::Move(mv),
            Kept::Other(ref step) => **step,
        }
    }

    pub(crate) fn set_step(&mut self, step: Step) {
        self.step = step.into();
    }
}

/// A [`Step`] in a third of the room, as nearly every one is a move.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Kept {
    Start,
    Move(Move),
    Other(Box<Step>),
}

impl From<Step> for Kept {
    #[inline(always)]
    fn from(step: Step) -> Kept {
        match step {
            Step::Start => Kept::Start,
            Step::Move(mv) => Kept::Move(mv),
            other => Kept::Other(other.into()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) comment: Option<String>,
    /// A name on each line.
    pub(crate) bookmarks: Option<String>,
}

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Nothing yet: the root.
    Start,
    /// A legal move.
    Move(Move),
    /// An illegal move, which only an ending can follow.
    #[non_exhaustive]
    Foul {
        /// What was played.
        attempt: Move,
        /// The piece that the record names.
        kind: Kind,
        /// The rule that it breaks.
        rule: IllegalMove,
    },
    /// The end of a line.
    End(Ending),
}

/// A place in a [`Record`]'s tree.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    entries: &'a [Entry],
    index: usize,
}

impl Record {
    /// Which game it is.
    pub fn variant(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Each header's name and value, in order. Those that formats share have KIF's names, such as `棋戦`.
    pub fn headers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the first header of this name.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers().find(|header| header.0 == name).map(|header| header.1)
    }

    /// When the game was played: its 開始日時, or else its 対局日.
    pub fn date(&self) -> Option<&str> {
        self.header(headers::STARTED).or_else(|| self.header(headers::DAY))
    }

    /// The name of whoever played `color`.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.header(headers::side_name(color, false))
    }

    /// The node of the starting position.
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub(crate) fn node(&self, index: usize) -> Node<'_> {
        Node { entries: &self.entries, index }
    }

    /// Every node, each before its children, and the main line first.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| self.node(index))
    }

    /// The nodes of the main line, after the root.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().line().skip(1)
    }

    /// The legal moves of the main line.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.main_line().filter_map(|node| if let Step::Move(mv) = node.step() { Some(mv) } else { None })
    }

    /// How the main line ends: as the record says, or else as the rules do.
    pub fn ending(&self) -> Option<Ending> {
        match self.main_line().last().map(Node::step) {
            Some(Step::End(ending)) => Some(ending),
            _ => self.by_rule.map(Ending::Result),
        }
    }
}

impl<'a> Node<'a> {
    /// What happens here.
    pub fn step(self) -> Step {
        self.entry().step()
    }

    /// How long the player took.
    pub fn time(self) -> Option<Duration> {
        self.entry().time
    }

    /// The comment, whose lines are separated by line feeds.
    pub fn comment(self) -> Option<&'a str> {
        self.entry().notes.as_ref()?.comment.as_deref()
    }

    /// The names of KIF's bookmarks at this place.
    pub fn bookmarks(self) -> impl Iterator<Item = &'a str> {
        self.entry().notes.iter().flat_map(|notes| &notes.bookmarks).flat_map(|names| names.split('\n'))
    }

    /// What can come next: the continuation of this line, and then each variation.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.next(), |child| child.next_sibling())
    }

    /// This node, and its line from here to the end.
    pub fn line(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(Some(self), |node| node.next())
    }

    pub(crate) fn next(self) -> Option<Node<'a>> {
        self.entry().has_children.then_some(Node { index: self.index + 1, ..self })
    }

    pub(crate) fn next_sibling(self) -> Option<Node<'a>> {
        self.entry().next_sibling.map(|index| Node { index: index.get() as usize, ..self })
    }

    /// This node's line, with the first node of each variation that replaces a step of it. Those that
    /// replace this node itself belong to the line that it branched from.
    pub(crate) fn line_with_variations(
        self,
    ) -> impl Iterator<Item = (Node<'a>, impl Iterator<Item = Node<'a>>)> {
        self.line().map(move |node| {
            let first = node.next_sibling().filter(|_| node.index != self.index);
            (node, std::iter::successors(first, |variation| variation.next_sibling()))
        })
    }

    pub(crate) fn comment_lines(self) -> impl Iterator<Item = &'a str> {
        self.comment().into_iter().flat_map(|comment| comment.split('\n'))
    }

    pub(crate) fn index(self) -> usize {
        self.index
    }

    pub(crate) fn entry(self) -> &'a Entry {
        &self.entries[self.index]
    }
}
