#![doc = include_str!("../README.md")]
// The solver shares the packed positions and the layout with the probe, which needs only part of them.
#![cfg_attr(not(feature = "solver"), allow(dead_code))]

mod block;
mod format;
mod packed;
mod parcels;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "solver")]
mod store;
mod table;
mod value;

pub use format::{BlockSource, Damage, Image};
pub use parcels::{Parcel, Parcels};
#[cfg(feature = "solver")]
pub use solver::{Census, census, solve};
#[cfg(feature = "solver")]
pub use store::{Loaded, Store};
pub use table::{ProbeError, Table};
pub use value::Value;
