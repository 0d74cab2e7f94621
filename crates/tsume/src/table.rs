//! The table: open addressing, with all hands of one board in one run of entries.
//!
//! It starts small, so that a short problem stays in the cache, and grows to its bound. From then on it makes
//! room by dropping the entries that took least work.

use crate::key::{Board, Key};
use crate::pieces::Pieces;
use crate::value::{Ancestors, MANY_WAIVED, NEVER, Value, surely};

const FEWEST_SLOTS: usize = 1 << 10;
/// About the numbers of a position that has not been searched.
const AFRESH: u32 = 16;
const SMALL_SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    board: Board,
    hand: Pieces,
    /// Both are 0 in an entry that holds only lengths.
    proof: u32,
    disproof: u32,
    /// A mate takes at most `longest` moves, and at least `shortest`.
    longest: u16,
    shortest: u16,
    /// The fewest moves from the root at which the position has been met.
    depth: u16,
    /// A logarithm of the nodes that it took; 0 in an empty slot.
    work: u8,
    /// The waived moves of the mate, and [`HAS_LOOPED`].
    marks: u8,
}

/// The position has had a disproof that held on one line alone.
const HAS_LOOPED: u8 = !MANY_WAIVED;

impl Entry {
    fn new(board: Board, hand: Pieces) -> Entry {
        Entry { board, hand, longest: NEVER, depth: u16::MAX, work: 1, ..Entry::default() }
    }

    fn is_empty(&self) -> bool {
        self.work == 0
    }

    fn knows_a_length(&self) -> bool {
        self.longest != NEVER || self.shortest != 0
    }

    fn surely(&self) -> u16 {
        surely(self.longest, self.marks & MANY_WAIVED)
    }

    fn add_work(&mut self, nodes: u64) {
        // A settled entry is worth as much as an open one of four times the work.
        let worth = 2 * (nodes + 1).ilog2() as u8 + 4 * u8::from(self.knows_a_length());
        self.work =
            if worth == self.work & !1 { self.work + 1 } else { self.work.max(worth) }.min(u8::MAX - 1);
    }
}

/// What the table knows of a position.
#[derive(Default)]
pub(crate) struct Found {
    /// Settled, or else the highest numbers that this hand and those above and below it have had.
    pub(crate) value: Value,
    /// Whether this very position has numbers.
    pub(crate) is_known: bool,
    /// Whether some of them come from nearer the root, as they do round a loop.
    pub(crate) is_old: bool,
    pub(crate) has_looped: bool,
}

pub(crate) struct Table {
    entries: Vec<Entry>,
    used: usize,
    /// How many more times it may double.
    doublings: u32,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Table {
        let most = (bytes / size_of::<Entry>()).clamp(FEWEST_SLOTS, u32::MAX as usize);
        let doublings = (most / FEWEST_SLOTS).ilog2();
        Table { entries: vec![Entry::default(); most >> doublings], used: 0, doublings }
    }

    #[inline(always)]
    fn home(&self, board: Board) -> usize {
        ((u64::from(board.slot) * self.entries.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn next(&self, slot: usize) -> usize {
        if slot + 1 == self.entries.len() { 0 } else { slot + 1 }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: Key) {
        let home = self.home(key.board);
        komadai_memory::prefetch(&self.entries[home]);
        komadai_memory::prefetch(&self.entries[self.next(home)]);
    }

    /// What is known of a mate within `remaining` moves, at `depth` from the root.
    #[inline(always)]
    pub(crate) fn find(&self, key: Key, remaining: u16, depth: u16) -> Found {
        let (mut found, mut slot) = (Found::default(), self.home(key.board));
        let mut mate: Option<&Entry> = None;
        while let entry = &self.entries[slot]
            && !entry.is_empty()
        {
            slot = self.next(slot);
            if entry.board != key.board {
                continue;
            }
            let (has_more, has_fewer) = (key.hand.covers(entry.hand), entry.hand.covers(key.hand));
            if has_more && entry.longest <= remaining {
                mate = mate.filter(|best| best.longest <= entry.longest).or(Some(entry));
            } else if has_fewer && entry.shortest > remaining {
                found.value = Value::no_mate(entry.shortest, entry.hand, Ancestors::NONE);
                return found;
            } else if entry.proof != 0 {
                let is_exact = has_more && has_fewer;
                // Numbers from further down may have come from this position, by a line that gave pieces away.
                let counts = is_exact || entry.depth <= depth;
                if counts && has_fewer && entry.proof > found.value.proof {
                    found.value.proof = entry.proof;
                    found.is_old |= entry.depth < depth;
                }
                if counts && has_more && entry.disproof > found.value.disproof {
                    found.value.disproof = entry.disproof;
                    found.is_old |= entry.depth < depth;
                }
                found.is_known |= is_exact;
                found.has_looped |= is_exact && entry.marks & HAS_LOOPED != 0;
            }
        }
        if let Some(entry) = mate {
            found.value = Value::mate(entry.longest, entry.surely(), entry.hand);
        }
        found
    }

    /// Records what a search of `nodes` made of a position.
    pub(crate) fn store(&mut self, key: Key, value: Value, depth: u16, nodes: u64) {
        let is_absolute = value.is_settled() && value.ancestors == Ancestors::NONE;
        let entry = self.entry(key, if is_absolute { value.pieces } else { key.hand });
        if !is_absolute {
            // What was disproved on one line starts afresh on another.
            (entry.proof, entry.disproof) =
                if value.is_settled() { (AFRESH, AFRESH) } else { (value.proof, value.disproof) };
            entry.marks |= if value.is_settled() { HAS_LOOPED } else { 0 };
            entry.depth = entry.depth.min(depth);
        } else if value.is_mate() {
            let best = Value::mate(
                entry.longest.min(value.length),
                entry.surely().min(value.surely()),
                value.pieces,
            );
            (entry.longest, entry.marks) = (best.length, entry.marks & HAS_LOOPED | best.waived);
        } else {
            entry.shortest = entry.shortest.max(value.length);
        }
        entry.add_work(nodes);
        if 2 * self.used > self.entries.len() {
            self.make_room();
        }
    }

    /// The entry for `hand` on the key's board. The key's own is taken over if it holds only numbers.
    #[inline(always)]
    fn entry(&mut self, key: Key, hand: Pieces) -> &mut Entry {
        let (mut slot, mut outdated) = (self.home(key.board), None);
        while let entry = &self.entries[slot]
            && !entry.is_empty()
        {
            if entry.board == key.board && entry.hand == hand {
                return &mut self.entries[slot];
            }
            if entry.board == key.board && entry.hand == key.hand && !entry.knows_a_length() {
                outdated = Some(slot);
            }
            slot = self.next(slot);
        }
        self.used += usize::from(outdated.is_none());
        let entry = &mut self.entries[outdated.unwrap_or(slot)];
        *entry = Entry { work: entry.work.max(1), ..Entry::new(key.board, hand) };
        entry
    }

    #[cold]
    fn make_room(&mut self) {
        let length = self.entries.len();
        // Once it is no longer small it takes all its addresses, so that it never has to be copied.
        if length > SMALL_SLOTS && self.entries.capacity() == length {
            while self.doublings > 0
                && self.entries.try_reserve_exact((length << self.doublings) - length).is_err()
            {
                self.doublings -= 1;
            }
            komadai_memory::prefer_huge_pages(self.entries.spare_capacity_mut());
        }
        if self.doublings == 0 {
            return self.collect_garbage();
        }
        self.doublings -= 1;
        self.entries.resize(2 * length, Entry::default());
        // Entries move up, so from the top down nearly each lands among those that have been moved.
        let mut put_off = Vec::new();
        for old in (0..length).rev() {
            let entry = std::mem::take(&mut self.entries[old]);
            let home = Some(self.home(entry.board)).filter(|&home| home >= old && !entry.is_empty());
            match home.and_then(|home| self.entries[home..].iter_mut().find(|slot| slot.is_empty())) {
                Some(slot) => *slot = entry,
                None => put_off.extend(Some(entry).filter(|entry| !entry.is_empty())),
            }
        }
        put_off.into_iter().for_each(|entry| self.insert(entry));
    }

    /// Drops the half of the entries that took least work, and closes the gaps.
    fn collect_garbage(&mut self) {
        let mut counts = [0; 256];
        self.entries.iter().for_each(|entry| counts[usize::from(entry.work)] += 1);
        let (mut border, mut left_to_drop) = (1, self.used / 2);
        while counts[border] < left_to_drop {
            left_to_drop -= counts[border];
            border += 1;
        }
        // From an empty slot on, no run is entered in its middle.
        let mut slot = self.entries.iter().position(Entry::is_empty).expect("the table is half empty");
        let mut owed = 0;
        for _ in 0..self.entries.len() {
            slot = self.next(slot);
            let entry = std::mem::take(&mut self.entries[slot]);
            let work = usize::from(entry.work);
            // Those on the border are thinned evenly, so that no part of the table stays crowded.
            owed += if work == border { left_to_drop } else { 0 };
            let is_thinned = owed >= counts[border];
            owed -= if is_thinned { counts[border] } else { 0 };
            if work >= border && !is_thinned {
                self.insert(entry);
            } else {
                self.used -= usize::from(!entry.is_empty());
            }
        }
    }

    fn insert(&mut self, entry: Entry) {
        let mut slot = self.home(entry.board);
        while !self.entries[slot].is_empty() {
            slot = self.next(slot);
        }
        self.entries[slot] = entry;
    }
}
