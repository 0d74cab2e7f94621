//! The hash table, which every thread reads and writes with no lock.

use std::collections::TryReserveError;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use komadai_rules::Move;

use crate::Score;
pub(crate) use crate::alpha_beta::Bound;

/// An entry loses this much of its claim to a place for each search that has begun since it was written.
const DEPTH_PER_AGE: i32 = 4;

/// A result replaces one for the same position unless that is deeper by this much.
const DEPTH_TO_PERSIST: i32 = 4;

const GENERATIONS: u8 = 64;

/// Its move may belong to another position with the same hash, so it is validated before it is played.
pub(crate) type Entry = crate::alpha_beta::Entry<Move>;

/// An entry in one word: 16 bits each of move, score and evaluation, 8 of depth, 6 of generation, 2 of bound.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    const NO_MOVE: u16 = u16::MAX;
    const NO_EVAL: i16 = i16::MIN;

    #[inline(always)]
    fn new(entry: Entry, ply: usize, generation: u8) -> Packed {
        let fields = [
            entry.best.map_or(Packed::NO_MOVE, Move::to_bits),
            entry.score.pack(ply) as u16,
            entry.eval.map_or(Packed::NO_EVAL, |eval| eval.pack(0)) as u16,
            u16::from_le_bytes([entry.depth as u8, generation << 2 | entry.bound as u8]),
        ];
        Packed(fields.into_iter().rev().fold(0, |word, field| word << 16 | u64::from(field)))
    }

    #[inline(always)]
    fn entry(self, ply: usize) -> Entry {
        let eval = (self.0 >> 32) as i16;
        Entry {
            best: Move::from_bits(self.0 as u16),
            score: Score::unpack((self.0 >> 16) as i16, ply),
            eval: (eval != Packed::NO_EVAL).then(|| Score::unpack(eval, 0)),
            depth: self.depth(),
            bound: match self.0 >> 56 & 3 {
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
        }
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        ((self.0 >> 48) as u8).into()
    }

    /// How many searches have begun since it was written. An empty slot is the oldest of all.
    #[inline(always)]
    fn age(self, generation: u8) -> u8 {
        if self.0 == 0 { GENERATIONS } else { generation.wrapping_sub((self.0 >> 58) as u8) % GENERATIONS }
    }
}

/// The key is stored mixed with the data, so a slot that two threads tore matches no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (u64, Packed) {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data, Packed(data))
    }
}

/// One cache line.
#[derive(Default)]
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
        buckets.resize_with(count, Bucket::default);
        Ok(Table { buckets, generation: 0 })
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    pub(crate) fn begin_search(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    /// The thousandths of the table that the current search has written, from a sample.
    pub(crate) fn usage(&self) -> u16 {
        let sample = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        sample.filter(|slot| slot.read().1.age(self.generation) == 0).count() as u16
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u64) {
        komadai_memory::prefetch(self.slots(hash));
    }

    #[inline(always)]
    pub(crate) fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        self.slots(hash).iter().map(Slot::read).find(|&(key, _)| key == hash).map(|(_, data)| data.entry(ply))
    }

    #[inline(always)]
    pub(crate) fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let slots = self.slots(hash);
        let (mut chosen, mut weakest_claim) = (&slots[0], i32::MAX);
        for slot in slots {
            let (key, old) = slot.read();
            let age = old.age(self.generation);
            if key == hash {
                if entry.bound != Bound::Exact && age == 0 && old.depth() >= entry.depth + DEPTH_TO_PERSIST {
                    return;
                }
                entry.best = entry.best.or(old.entry(ply).best);
                chosen = slot;
                break;
            }
            let claim = old.depth() - DEPTH_PER_AGE * i32::from(age);
            if claim < weakest_claim {
                (chosen, weakest_claim) = (slot, claim);
            }
        }
        let Packed(data) = Packed::new(entry, ply, self.generation);
        chosen.check.store(hash ^ data, Relaxed);
        chosen.data.store(data, Relaxed);
    }

    #[inline(always)]
    fn slots(&self, hash: u64) -> &[Slot; 4] {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize].0
    }
}

#[cfg(test)]
mod tests {
    use komadai_rules::Kind;

    use super::*;

    #[test]
    fn an_entry_comes_back_with_its_mate_counted_from_where_it_is_met() {
        let table = Table::new(1).unwrap();
        let best = Some(Move::drop(Kind::Gold, "5b".parse().unwrap()));
        let eval = Some(Score::estimate(-731));
        let entry = Entry { best, score: -Score::win_at(9), eval, depth: 12, bound: Bound::Upper };
        table.store(77, 4, entry);
        assert_eq!(table.probe(77, 4), Some(entry));
        assert_eq!(table.probe(77, 10).unwrap().score, -Score::win_at(15));
        assert_eq!(table.probe(78, 4), None);

        table.store(77, 4, Entry { best: None, depth: 1, ..entry });
        assert_eq!(table.probe(77, 4), Some(entry), "a shallow result does not replace a deep one");
        table.store(77, 4, Entry { best: None, eval: None, depth: 13, ..entry });
        assert_eq!(table.probe(77, 4), Some(Entry { eval: None, depth: 13, ..entry }));
    }
}
