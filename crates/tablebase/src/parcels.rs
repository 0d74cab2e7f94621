//! The table as small files, for a reader that fetches only those it needs.
//!
//! A parcel is a few neighbouring blocks as they are stored, each after its length in 32 bits.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::block::BLOCKS;
use crate::format::{VERSION, checked_frame};
use crate::{BlockSource, Damage, ProbeError, Table};

/// Single blocks would be more files than some hosts take. These are about 12 KB.
const BLOCKS_PER_PARCEL: usize = 6;

/// One of the small files that together are the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Parcel(usize);

impl Parcel {
    /// Every parcel.
    pub fn all() -> impl ExactSizeIterator<Item = Parcel> {
        (0..BLOCKS.div_ceil(BLOCKS_PER_PARCEL)).map(Parcel)
    }

    /// Its relative path, which names the format, so that a copy may be kept for good.
    pub fn path(self) -> String {
        format!("table/{VERSION}-{BLOCKS_PER_PARCEL}/{}.bin", self.0)
    }

    /// Its content, cut from a whole table.
    pub fn bytes(self, table: &Table) -> Result<Vec<u8>, ProbeError> {
        let mut bytes = Vec::new();
        for number in self.blocks() {
            let block = table.source.block(number)?;
            bytes.extend((block.len() as u32).to_le_bytes());
            bytes.extend_from_slice(&block);
        }
        Ok(bytes)
    }

    fn blocks(self) -> Range<usize> {
        self.0 * BLOCKS_PER_PARCEL..BLOCKS.min((self.0 + 1) * BLOCKS_PER_PARCEL)
    }
}

/// A source that has only the parcels that it is given, and notes which others are wanted. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Parcels(Arc<Mutex<Shelf>>);

#[derive(Debug, Default)]
struct Shelf {
    blocks: BTreeMap<usize, Vec<u8>>,
    wanted: BTreeSet<Parcel>,
}

impl Parcels {
    /// Takes in `parcel`, if `bytes` pass its checksums.
    pub fn insert(&self, parcel: Parcel, mut bytes: &[u8]) -> Result<(), Damage> {
        for number in parcel.blocks() {
            let (length, rest) = bytes.split_first_chunk().ok_or(Damage::Length)?;
            let (block, rest) =
                rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or(Damage::Length)?;
            checked_frame(number, block)?;
            self.shelf().blocks.insert(number, block.to_vec());
            bytes = rest;
        }
        Ok(())
    }

    /// The parcels for want of which probes have failed since this was last asked.
    pub fn take_wanted(&self) -> BTreeSet<Parcel> {
        std::mem::take(&mut self.shelf().wanted)
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl BlockSource for Parcels {
    fn block(&self, number: usize) -> Result<Cow<'_, [u8]>, ProbeError> {
        let shelf = &mut *self.shelf();
        shelf.blocks.get(&number).cloned().map(Cow::Owned).ok_or_else(|| {
            shelf.wanted.insert(Parcel(number / BLOCKS_PER_PARCEL));
            ProbeError::Fetch(number)
        })
    }
}
