//! The table's bytes. Numbers are 32 bits, least significant byte first.
//!
//! | part | content |
//! | --- | --- |
//! | header | `KMDANIML`, the format's version, the length of the whole |
//! | directory | where each block begins, and where the last one ends |
//! | each block | a CRC-32 of the version, the block's number and the rest; then its values as a zstd frame |
//!
//! The directory needs no checksum of its own: a wrong entry fails the checksum of a block.

use std::borrow::Cow;
use std::ops::Range;

use ruzstd::decoding::FrameDecoder;

use crate::ProbeError;
use crate::block::{BLOCKS, MAX_VALUES};

const MAGIC: &[u8; 8] = b"KMDANIML";

/// Raise this with any change to the layout, the order of the positions or their values.
pub(crate) const VERSION: u32 = 1;

pub(crate) const HEADER_BYTES: usize = MAGIC.len() + 8;
const DIRECTORY_END: usize = HEADER_BYTES + 4 * (BLOCKS + 1);

/// Why some bytes are not to be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// They do not begin as a table does.
    #[error("it is not an Animal Shogi table")]
    NotATable,
    /// They are a table in another format, whose version this is.
    #[error("it is in format {0}, and this program uses format {VERSION}")]
    Version(u32),
    /// They are shorter or longer than their header says.
    #[error("it is truncated, or has grown")]
    Length,
    /// The block with this number fails its checksum.
    #[error("block {0} is corrupt")]
    Block(usize),
}

/// Somewhere that a table's blocks come from. A block is checked each time that it is used.
pub trait BlockSource: Send + Sync {
    /// The stored bytes of one block. A source that lacks them may answer [`ProbeError::Fetch`].
    fn block(&self, number: usize) -> Result<Cow<'_, [u8]>, ProbeError>;
}

/// A whole table in memory, exactly as its file holds it.
#[derive(Clone)]
pub struct Image(Vec<u8>);

impl Image {
    /// Accepts `bytes` if they pass every checksum.
    pub fn new(bytes: Vec<u8>) -> Result<Image, Damage> {
        check_header(&bytes, bytes.len() as u64)?;
        let image = Image(bytes);
        (0..BLOCKS).try_for_each(|number| checked_frame(number, image.stored_block(number)?).map(drop))?;
        Ok(image)
    }

    /// The bytes of the file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Joins the compressed values of every block.
    #[cfg(feature = "solver")]
    pub(crate) fn assemble(frames: &[Vec<u8>]) -> Image {
        assert_eq!(frames.len(), BLOCKS);
        let length = DIRECTORY_END + frames.iter().map(|frame| 4 + frame.len()).sum::<usize>();
        let mut bytes = Vec::with_capacity(length);
        bytes.extend(MAGIC.iter().chain(&VERSION.to_le_bytes()).chain(&(length as u32).to_le_bytes()));
        let mut start = DIRECTORY_END;
        for frame in frames {
            bytes.extend((start as u32).to_le_bytes());
            start += 4 + frame.len();
        }
        bytes.extend((start as u32).to_le_bytes());
        for (number, frame) in frames.iter().enumerate() {
            bytes.extend(checksum(number, frame));
            bytes.extend(frame);
        }
        Image(bytes)
    }

    fn stored_block(&self, number: usize) -> Result<&[u8], Damage> {
        let entry = self.0.get(directory_entry(number)..).and_then(<[u8]>::first_chunk);
        entry.and_then(|entry| self.0.get(extent(entry, self.0.len() as u64)?)).ok_or(Damage::Block(number))
    }
}

impl BlockSource for Image {
    fn block(&self, number: usize) -> Result<Cow<'_, [u8]>, ProbeError> {
        Ok(self.stored_block(number)?.into())
    }
}

fn number_at(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// Checks the first bytes of a table that is `length` long.
pub(crate) fn check_header(header: &[u8], length: u64) -> Result<(), Damage> {
    match (header.starts_with(MAGIC), number_at(header, MAGIC.len()), number_at(header, MAGIC.len() + 4)) {
        (false, ..) => Err(Damage::NotATable),
        (_, Some(version), _) if version != VERSION => Err(Damage::Version(version)),
        (_, _, stated) if stated.map(u64::from) != Some(length) => Err(Damage::Length),
        _ => Ok(()),
    }
}

/// Where the two numbers lie that bound a block.
pub(crate) fn directory_entry(number: usize) -> usize {
    HEADER_BYTES + 4 * number
}

/// The bytes that a directory entry points to, if a block could lie there.
pub(crate) fn extent(entry: &[u8; 8], length: u64) -> Option<Range<usize>> {
    let (start, end) = (number_at(entry, 0)?, number_at(entry, 4)?);
    let plausible = start <= end && u64::from(end) <= length && end - start <= 2 * MAX_VALUES as u32;
    plausible.then_some(start as usize..end as usize)
}

fn checksum(number: usize, frame: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    [&VERSION.to_le_bytes(), &(number as u32).to_le_bytes(), frame]
        .iter()
        .for_each(|part| hasher.update(part));
    hasher.finalize().to_le_bytes()
}

pub(crate) fn checked_frame(number: usize, block: &[u8]) -> Result<&[u8], Damage> {
    let checked = block.split_first_chunk().filter(|(stored, frame)| **stored == checksum(number, frame));
    checked.map(|(_, frame)| frame).ok_or(Damage::Block(number))
}

/// The values in a stored block.
pub(crate) fn unpack(number: usize, block: &[u8]) -> Result<Vec<u8>, Damage> {
    let mut values = Vec::with_capacity(MAX_VALUES);
    let decoded = FrameDecoder::new().decode_all_to_vec(checked_frame(number, block)?, &mut values);
    decoded.map(|()| values).map_err(|_| Damage::Block(number))
}
