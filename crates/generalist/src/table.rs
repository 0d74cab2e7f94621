//! The hash table.

use std::collections::TryReserveError;

pub(crate) use komadai_engine::alpha_beta::Bound;
use komadai_family::Move;

use crate::Score;

/// An entry loses this much of its claim to a place for each search that has begun since it was written.
const DEPTH_PER_AGE: i32 = 4;
/// A result replaces one for the same position unless that is deeper by this much.
const DEPTH_TO_PERSIST: i32 = 4;
const GENERATIONS: u8 = 64;
const NO_EVAL: i16 = i16::MIN;

/// Its move is played unchecked: a slot's place and its key together hold the whole 64-bit hash.
pub(crate) type Entry = komadai_engine::alpha_beta::Entry<Move>;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The low 50 bits of the hash, then 6 of generation and 8 of depth.
    tag: u64,
    /// 2 bits of bound, then 30 of move.
    choice: u32,
    score: i16,
    eval: i16,
}

impl Slot {
    const KEY_SHIFT: u32 = 14;

    fn holds(&self, hash: u64) -> bool {
        (self.tag ^ hash << Slot::KEY_SHIFT) >> Slot::KEY_SHIFT == 0 && self.choice != 0
    }

    fn best(&self) -> Option<Move> {
        Move::from_bits(self.choice << 2 >> 2)
    }

    fn depth(&self) -> i32 {
        (self.tag as u8).into()
    }

    /// How many searches have begun since it was written. An empty slot is the oldest of all.
    fn age(&self, generation: u8) -> u8 {
        if self.choice == 0 {
            GENERATIONS
        } else {
            generation.wrapping_sub((self.tag >> 8) as u8) % GENERATIONS
        }
    }
}

/// One cache line.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl Table {
    pub(crate) fn new(megabytes: usize) -> Result<Table, TryReserveError> {
        let count = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        komadai_memory::prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize(count, Bucket::default());
        Ok(Table { buckets, generation: 0 })
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.generation = 0;
    }

    pub(crate) fn begin_search(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    /// The thousandths of the table that the current search has written, from a sample.
    pub(crate) fn usage(&self) -> u16 {
        let sample = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        sample.filter(|slot| slot.age(self.generation) == 0).count() as u16
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u64) {
        komadai_memory::prefetch(&self.buckets[self.index(hash)]);
    }

    #[inline(always)]
    pub(crate) fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        self.buckets[self.index(hash)].0.iter().find(|slot| slot.holds(hash)).map(|slot| Entry {
            best: slot.best(),
            score: Score::unpack(slot.score, ply),
            eval: (slot.eval != NO_EVAL).then(|| Score::unpack(slot.eval, 0)),
            depth: slot.depth(),
            bound: [Bound::Exact, Bound::Upper, Bound::Lower, Bound::Exact][(slot.choice >> 30) as usize],
        })
    }

    #[inline(always)]
    pub(crate) fn store(&mut self, hash: u64, ply: usize, mut entry: Entry) {
        let (index, generation) = (self.index(hash), self.generation);
        let claim = |slot: &Slot| {
            if slot.holds(hash) {
                i32::MIN
            } else {
                slot.depth() - DEPTH_PER_AGE * i32::from(slot.age(generation))
            }
        };
        let slot =
            self.buckets[index].0.iter_mut().min_by_key(|slot| claim(slot)).expect("a bucket has slots");
        if slot.holds(hash) {
            if entry.bound != Bound::Exact
                && slot.age(generation) == 0
                && slot.depth() >= entry.depth + DEPTH_TO_PERSIST
            {
                return;
            }
            entry.best = entry.best.or(slot.best());
        }
        *slot = Slot {
            tag: hash << Slot::KEY_SHIFT | u64::from(generation) << 8 | entry.depth as u64,
            choice: (entry.bound as u32) << 30 | entry.best.map_or(0, Move::to_bits),
            score: entry.score.pack(ply),
            eval: entry.eval.map_or(NO_EVAL, |eval| eval.pack(0)),
        };
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}
