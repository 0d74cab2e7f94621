//! A network on disk. Numbers have their least significant byte first, and weights take two bytes.
//!
//! | part | content |
//! | --- | --- |
//! | header | `KMDNNUE` and a line feed, the version (2 bytes), the game's name padded with spaces (14) |
//! | weights | each input's row, the bias, the two rows of output weights, and the tempo |
//! | policy | its rows, with one byte for each weight |
//! | check | a CRC-32 of all that |
//!
//! The version fixes the inputs, how many weights a row has in the file (64 in versions 1 and 4, and 128 in 2 and 3),
//! and whether there is a policy (in 3 and 4). The rest of a narrow row is zero, and a network is written in the
//! smallest version that holds it.

use std::array;
use std::io::{self, Read};

use crate::inputs::ROWS;
use crate::policy::{self, Policy};
use crate::weights::Row;
use crate::{Network, WIDTH};

const MAGIC: &[u8; 8] = b"KMDNNUE\n";
const POLICY_BYTES: usize = (policy::ROWS + policy::OUTPUT_ROWS) * policy::WIDTH;
/// By version from 1, the width of a row and the size of the policy.
const LAYOUTS: [(usize, usize); 4] = [(64, 0), (WIDTH, 0), (WIDTH, POLICY_BYTES), (64, POLICY_BYTES)];
const NAME_BYTES: usize = 14;

const fn file_bytes((width, policy_bytes): (usize, usize)) -> usize {
    MAGIC.len() + 2 + NAME_BYTES + (ROWS + 3) * 2 * width + 2 + policy_bytes + 4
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
    #[error("it is in format {0}, and this program reads up to format {newest}", newest = LAYOUTS.len())]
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
        source.take(file_bytes((WIDTH, POLICY_BYTES)) as u64 + 1).read_to_end(&mut bytes)?;
        let rest = bytes.strip_prefix(MAGIC).ok_or(ReadError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(ReadError::Length)?;
        let version = u16::from_le_bytes(version);
        let &(width, policy_bytes) =
            LAYOUTS.get(usize::from(version).wrapping_sub(1)).ok_or(ReadError::Version(version))?;
        if bytes.len() != file_bytes((width, policy_bytes)) {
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
        let policy = &checked[checked.len() - policy_bytes..];
        Ok(Network {
            variant: String::from_utf8_lossy(name).trim_end().parse().map_err(|_| ReadError::Foreign)?,
            rows: Vec::from_iter((0..ROWS).map(row)).try_into().expect("there are that many"),
            bias: row(ROWS),
            output: [row(ROWS + 1), row(ROWS + 2)],
            tempo: weight((ROWS + 3) * width),
            policy: (policy_bytes > 0)
                .then(|| Policy::from_fn(|row, lane| policy[row * policy::WIDTH + lane] as i8)),
        })
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let name = format!("{:NAME_BYTES$}", self.variant);
        let rows = self.rows.iter().chain([&self.bias]).chain(&self.output);
        let policy = self.policy.iter().flat_map(|policy| policy.0.iter().flat_map(|row| row.0));
        let policy = Vec::from_iter(policy.map(|weight| weight as u8));
        let holds = |(width, policy_bytes): (usize, usize)| {
            policy_bytes == policy.len()
                && rows.clone().all(|row| row.0[width..].iter().all(|&weight| weight == 0))
        };
        let (version, (width, _)) = (1_u16..)
            .zip(LAYOUTS)
            .filter(|it| holds(it.1))
            .min_by_key(|it| it.1)
            .expect("the widest holds any");
        let mut bytes = [MAGIC, &version.to_le_bytes()[..], name.as_bytes()].concat();
        let weights = rows.flat_map(|row| &row.0[..width]).chain([&self.tempo]);
        bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()).chain(policy));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
