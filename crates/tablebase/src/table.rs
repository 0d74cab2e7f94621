use std::cmp::Reverse;
use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt;
use std::sync::{Mutex, PoisonError};

use komadai_rules::{Animal, Move, Position};

use crate::block::{Address, address};
use crate::format::unpack;
use crate::packed::Placement;
use crate::{BlockSource, Damage, Value};

/// Why a position has no value to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProbeError {
    /// Pieces are missing from the set, and the game is not over.
    #[error("the position is not in the table, which holds only those with all eight pieces")]
    NotInTable,
    /// The source does not have the block with this number yet. Fetch it, and probe again.
    #[error("block {0} of the table must be fetched first")]
    Fetch(usize),
    /// The source's bytes are wrong.
    #[error("the table is damaged: {0}")]
    Damaged(#[from] Damage),
    /// The source failed, for this reason.
    #[error("the table cannot be read: {0}")]
    Unreadable(String),
}

/// The solution of Animal Shogi. Values ignore what was played before, and so know nothing of repetition.
pub struct Table {
    pub(crate) source: Box<dyn BlockSource>,
    /// The values read so far by block and offset, if they are kept.
    remembered: Option<Mutex<BTreeMap<(usize, usize), Value>>>,
}

impl Table {
    /// A table whose blocks come from `source`, one for each value asked for.
    pub fn new(source: impl BlockSource + 'static) -> Table {
        Table { source: Box::new(source), remembered: None }
    }

    /// A table that keeps each value that it reads, for a caller that starts its work again after every fetch.
    pub fn remembering(source: impl BlockSource + 'static) -> Table {
        Table { remembered: Some(Mutex::default()), ..Table::new(source) }
    }

    /// Whether a table has a value for `position`: it has all eight pieces, or the game is over.
    pub fn covers(position: &Position<Animal>) -> bool {
        position.outcome().is_some() || Placement::of(position).is_some()
    }

    /// The value of `position` to the side to move.
    pub fn probe(&self, position: &Position<Animal>) -> Result<Value, ProbeError> {
        if let Some(outcome) = position.outcome() {
            return Ok(if outcome.winner == Some(position.turn()) { Value::Win(0) } else { Value::Loss(0) });
        }
        let (placement, owners) = Placement::of(position).ok_or(ProbeError::NotInTable)?;
        match address(placement, owners) {
            Address::WinsAtOnce => Ok(Value::Win(1)),
            Address::LookAhead => Ok(self.rank_moves(position)?[0].1),
            Address::Stored { block, offset } => self.read(block, offset),
        }
    }

    /// Each legal move with its value to the mover, counting the move itself. The best come first.
    pub fn rank_moves(&self, position: &Position<Animal>) -> Result<Vec<(Move, Value)>, ProbeError> {
        if !Table::covers(position) {
            return Err(ProbeError::NotInTable);
        }
        let mut position = position.clone();
        let valued = position.legal_moves().into_iter().map(|mv| {
            let undo = position.play_unchecked(mv);
            let value = self.probe(&position);
            position.undo(undo);
            Ok((mv, value?.before_move()))
        });
        // Every move is probed before any fails, so that a source hears at once of all the blocks that it lacks.
        let mut ranked = Vec::from_iter(valued).into_iter().collect::<Result<Vec<_>, ProbeError>>()?;
        ranked.sort_by_key(|&(mv, value)| (Reverse(value), mv));
        Ok(ranked)
    }

    fn read(&self, block: usize, offset: usize) -> Result<Value, ProbeError> {
        let unpacked = || Ok(Value::from_byte(*self.values(block)?.get(offset).ok_or(Damage::Block(block))?));
        let Some(remembered) = &self.remembered else { return unpacked() };
        Ok(match remembered.lock().unwrap_or_else(PoisonError::into_inner).entry((block, offset)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => *place.insert(unpacked()?),
        })
    }

    pub(crate) fn values(&self, block: usize) -> Result<Vec<u8>, ProbeError> {
        Ok(unpack(block, &self.source.block(block)?)?)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").finish_non_exhaustive()
    }
}
