//! A network on disk. Numbers have their least significant byte first, and weights take two bytes.
//!
//! | part | content |
//! | --- | --- |
//! | header | `KMDNNUE` and a line feed, the version (2 bytes), the game's name padded with spaces (14) |
//! | weights | each input's row, the bias, the two rows of output weights, and the tempo |
//! | check | a CRC-32 of all that |
//!
//! The version fixes the inputs, and how many weights a row has in the file: 64 in version 1, and 128 in version 2.
//! The rest of a narrow row is zero, and a network is written in the first version that holds it.

use std::array;
use std::io::{self, Read};

use crate::inputs::ROWS;
use crate::weights::Row;
use crate::{Network, WIDTH};

const MAGIC: &[u8; 8] = b"KMDNNUE\n";
/// By version, from 1.
const WIDTHS: [usize; 2] = [64, WIDTH];
const NAME_BYTES: usize = 14;

const fn file_bytes(width: usize) -> usize {
    MAGIC.len() + 2 + NAME_BYTES + (ROWS + 3) * 2 * width + 2 + 4
}

/// Why a file is not used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is something else, such as another engine's network.
    #[error("it is not one of Komadai's networks")]
    Foreign,
    /// It is in a format that this program does not know.
    #[error("it is in format {0}, and this program reads up to format {newest}", newest = WIDTHS.len())]
    Version(u16),
    /// It is cut short, or has something added.
    #[error("it is damaged: it is shorter or longer than it should be")]
    Length,
    /// Some of its bytes have changed.
    #[error("it is damaged: its checksum is wrong")]
    Checksum,
}

impl Network {
    /// Reads a file, and no more of it than a network takes.
    pub fn read(source: impl Read) -> Result<Network, ReadError> {
        let mut bytes = Vec::new();
        source.take(file_bytes(WIDTH) as u64 + 1).read_to_end(&mut bytes)?;
        let rest = bytes.strip_prefix(MAGIC).ok_or(ReadError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(ReadError::Length)?;
        let version = u16::from_le_bytes(version);
        let &width = WIDTHS.get(usize::from(version).wrapping_sub(1)).ok_or(ReadError::Version(version))?;
        if bytes.len() != file_bytes(width) {
            return Err(ReadError::Length);
        }
        let (checked, sum) = bytes.split_at(bytes.len() - 4);
        if crc32fast::hash(checked).to_le_bytes() != sum {
            return Err(ReadError::Checksum);
        }
        let (name, weights) = rest.split_at(NAME_BYTES);
        let weight = |index: usize| i16::from_le_bytes(weights.as_chunks().0[index]);
        let row = |index: usize| {
            Row(array::from_fn(|lane| if lane < width { weight(index * width + lane) } else { 0 }))
        };
        Ok(Network {
            variant: String::from_utf8_lossy(name).trim_end().parse().map_err(|_| ReadError::Foreign)?,
            rows: Vec::from_iter((0..ROWS).map(row)).try_into().expect("there are that many"),
            bias: row(ROWS),
            output: [row(ROWS + 1), row(ROWS + 2)],
            tempo: weight((ROWS + 3) * width),
        })
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let name = format!("{:NAME_BYTES$}", self.variant);
        let rows = self.rows.iter().chain([&self.bias]).chain(&self.output);
        let holds = |width: usize| rows.clone().all(|row| row.0[width..].iter().all(|&weight| weight == 0));
        let (version, width) =
            (1_u16..).zip(WIDTHS).find(|&(_, width)| holds(width)).expect("the last holds any");
        let mut bytes = [MAGIC, &version.to_le_bytes()[..], name.as_bytes()].concat();
        let weights = rows.flat_map(|row| &row.0[..width]).chain([&self.tempo]);
        bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
