//! A network on disk. Numbers have their least significant byte first.
//!
//! | part | content |
//! | --- | --- |
//! | header | `KMDNNUE` and a line feed, the version (2 bytes), the game's name padded with spaces (14) |
//! | inputs | each one's row |
//! | the rest of the evaluation | the bias, the two rows of output weights, and the tempo, with two bytes for each weight |
//! | policy | its rows, with one byte for each weight |
//! | check | a CRC-32 of all that |
//!
//! Versions 1 and 2 are narrow: a row has 64 weights of two bytes, and there are no buckets. In 3 and 4 it has 256 of one
//! byte. Only the even versions have a policy.

use std::array;
use std::io::{self, Read};

use crate::Network;
use crate::layer::{Layer, Narrow, Row, Weight, Wide};
use crate::network::Evaluation;
use crate::policy::{self, Policy};

const MAGIC: &[u8; 8] = b"KMDNNUE\n";
const NEWEST: u16 = 4;
const NAME_BYTES: usize = 14;
const FRAME_BYTES: usize = MAGIC.len() + 2 + NAME_BYTES + 4;
const POLICY_BYTES: usize = (policy::ROWS + policy::OUTPUT_ROWS) * policy::WIDTH;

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
    #[error("it is in format {0}, and this program reads up to format {NEWEST}")]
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
        source.take((FRAME_BYTES + Wide::BYTES + POLICY_BYTES + 1) as u64).read_to_end(&mut bytes)?;
        let rest = bytes.strip_prefix(MAGIC).ok_or(ReadError::Foreign)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(ReadError::Length)?;
        let (is_wide, has_policy) = match u16::from_le_bytes(version) {
            version @ 1..=NEWEST => (version > 2, version % 2 == 0),
            version => return Err(ReadError::Version(version)),
        };
        let evaluation_bytes = if is_wide { Wide::BYTES } else { Narrow::BYTES };
        if bytes.len() != FRAME_BYTES + evaluation_bytes + POLICY_BYTES * usize::from(has_policy) {
            return Err(ReadError::Length);
        }
        let (checked, sum) = bytes.split_at(bytes.len() - 4);
        if crc32fast::hash(checked).to_le_bytes() != sum {
            return Err(ReadError::Checksum);
        }
        let (name, rest) = rest.split_at(NAME_BYTES);
        let (weights, policy) = rest.split_at(evaluation_bytes);
        Ok(Network {
            variant: String::from_utf8_lossy(name).trim_end().parse().map_err(|_| ReadError::Foreign)?,
            evaluation: match is_wide {
                true => Evaluation::Wide(Layer::read(weights, |index| weights[index] as i8).into()),
                false => Evaluation::Narrow(Layer::read(weights, |index| short(weights, index)).into()),
            },
            policy: has_policy.then(|| Policy::from_fn(|row, lane| policy[row * policy::WIDTH + lane] as i8)),
        })
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (first_version, weights) = match &self.evaluation {
            Evaluation::Narrow(layer) => (1, layer.to_bytes(i16::to_le_bytes)),
            Evaluation::Wide(layer) => (3, layer.to_bytes(i8::to_le_bytes)),
        };
        let (version, name) =
            (first_version + u16::from(self.policy.is_some()), format!("{:NAME_BYTES$}", self.variant));
        let mut bytes = [MAGIC, &version.to_le_bytes()[..], name.as_bytes(), &weights].concat();
        let policy = self.policy.iter().flat_map(|policy| policy.0.iter().flat_map(|row| row.0));
        bytes.extend(policy.map(|weight| weight as u8));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

fn short(bytes: &[u8], index: usize) -> i16 {
    i16::from_le_bytes(bytes.as_chunks().0[index])
}

impl<W: Weight, const LANES: usize, const INPUTS: usize> Layer<W, LANES, INPUTS> {
    const INPUT_BYTES: usize = INPUTS * LANES * size_of::<W>();
    const BYTES: usize = Self::INPUT_BYTES + 2 * (3 * LANES + 1);

    /// `weight` reads the inputs' weight with an index.
    fn read(bytes: &[u8], weight: impl Fn(usize) -> W) -> Self {
        let rest = &bytes[Self::INPUT_BYTES..];
        let [bias, mover, opponent] =
            array::from_fn(|row| Row(array::from_fn(|lane| short(rest, row * LANES + lane))));
        let rows = Self::rows_from(|row, lane| weight(row * LANES + lane));
        Layer { rows, bias, output: [mover, opponent], tempo: short(rest, 3 * LANES) }
    }

    fn to_bytes<const N: usize>(&self, of_weight: impl Fn(W) -> [u8; N]) -> Vec<u8> {
        let rest = [&self.bias].into_iter().chain(&self.output).flat_map(|row| row.0).chain([self.tempo]);
        self.rows
            .iter()
            .flat_map(|row| row.0)
            .flat_map(of_weight)
            .chain(rest.flat_map(i16::to_le_bytes))
            .collect()
    }
}
