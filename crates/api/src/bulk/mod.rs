//! Many games in one request: files and zips in, and a zip out.

mod archive;
mod import;
mod unzip;

use std::fmt;
use std::marker::PhantomData;

pub use archive::{Archive, ArchiveRequest, RefusedGame, archive};
pub use import::{Import, ImportFile, ImportRequest, ImportedGame, Refusal, import};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Error;
use crate::limits::{MAX_GAMES, MAX_STEPS, MAX_UNPACKED_BYTES};

/// What one request has taken so far. Archives are held to the limits of imports, so that each can be imported.
#[derive(Default)]
struct Totals {
    games: usize,
    steps: usize,
    bytes: usize,
}

impl Totals {
    /// Once this has failed, it always does.
    fn add(&mut self, games: usize, steps: usize, bytes: usize) -> Result<(), Error> {
        *self = Totals { games: self.games + games, steps: self.steps + steps, bytes: self.bytes + bytes };
        self.check()
    }

    fn check(&self) -> Result<(), Error> {
        let fits = self.games <= MAX_GAMES && self.steps <= MAX_STEPS && self.bytes <= MAX_UNPACKED_BYTES;
        if fits { Ok(()) } else { Err(Error::TooMuchAtOnce) }
    }
}

/// Reads a list, and gives up as soon as it is too long. Tiny items take far more memory than their JSON.
fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
) -> Result<Vec<T>, D::Error> {
    struct Bounded<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "a list of at most {}", self.0)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() == self.0 {
                    return Err(de::Error::invalid_length(self.0 + 1, &self));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    source.deserialize_seq(Bounded(MOST, PhantomData))
}
