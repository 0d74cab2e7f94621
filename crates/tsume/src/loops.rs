//! The line being searched, and the disproofs that hold only on such a line.

use crate::key::{Key, mix};
use crate::value::{Ancestors, NEVER, Value};

const FILTER_SIZE: usize = 1 << 12;
/// They are of use only while the search stays near them.
const MOST_CONDITIONALS: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Conditional {
    digest: u64,
    /// The line as far as the nearest ancestor that it rests on, which is at `anchor`.
    line: u64,
    ancestors: Ancestors,
    anchor: u16,
    length: u16,
}

pub(crate) struct Loops {
    /// Each position from the root on, with a hash of the line up to it.
    line: Vec<(Key, u64)>,
    /// How many of them fall in each of a few slots, which spares nearly every search of the line.
    filter: Box<[u16; FILTER_SIZE]>,
    conditionals: Vec<Conditional>,
    most_conditionals: usize,
}

impl Loops {
    pub(crate) fn new(bytes: usize) -> Loops {
        let most_conditionals = (bytes / size_of::<Conditional>()).clamp(64, MOST_CONDITIONALS);
        Loops {
            line: Vec::new(),
            filter: Box::new([0; FILTER_SIZE]),
            conditionals: Vec::new(),
            most_conditionals,
        }
    }

    /// How many moves from the root the children of the latest position are.
    #[inline(always)]
    pub(crate) fn depth(&self) -> u16 {
        self.line.len() as u16
    }

    #[inline(always)]
    pub(crate) fn enter(&mut self, key: Key) {
        self.filter[key.board.slot as usize % FILTER_SIZE] += 1;
        self.line.push((key, mix(self.line.last().map_or(0, |parent| parent.1)) ^ key.digest()));
    }

    #[inline(always)]
    pub(crate) fn leave(&mut self) {
        if let Some((key, _)) = self.line.pop() {
            self.filter[key.board.slot as usize % FILTER_SIZE] -= 1;
        }
    }

    /// The disproof of a child that has the board of an earlier position, and no more pieces for the attacker.
    #[inline(always)]
    pub(crate) fn repetition(&self, key: Key) -> Option<Value> {
        if self.filter[key.board.slot as usize % FILTER_SIZE] == 0 {
            return None;
        }
        let back = self
            .line
            .iter()
            .rev()
            .position(|(earlier, _)| earlier.board == key.board && earlier.hand.covers(key.hand))?;
        Some(Value::no_mate(NEVER, key.hand, Ancestors::at(back + 1)))
    }

    /// A disproof of a child, if the ancestors that it rests on are still on the line.
    pub(crate) fn recall(&self, key: Key, remaining: u16) -> Option<Value> {
        let known = self.conditionals.get(key.digest() as usize % self.most_conditionals)?;
        let anchor = usize::from(known.anchor);
        let holds = known.digest == key.digest()
            && known.length > remaining
            && self.line.get(anchor)?.1 == known.line;
        holds.then(|| {
            Value::no_mate(known.length, key.hand, known.ancestors.with_nearest_at(self.line.len() - anchor))
        })
    }

    /// Keeps the disproof of a child that rests on ancestors.
    pub(crate) fn remember(&mut self, key: Key, Value { ancestors, length, .. }: Value) {
        let Some(anchor) = self.line.len().checked_sub(ancestors.nearest()) else { return };
        self.conditionals.resize(self.most_conditionals, Conditional::default());
        let conditional = Conditional {
            digest: key.digest(),
            line: self.line[anchor].1,
            ancestors,
            anchor: anchor as u16,
            length,
        };
        self.conditionals[key.digest() as usize % self.most_conditionals] = conditional;
    }
}
