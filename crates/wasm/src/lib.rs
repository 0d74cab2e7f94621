//! The coach for a browser's worker. It answers the questions that the server answers at `/api/coach/`.
//!
//! It cannot fetch. Where a question needs a network or parcels of the Animal Shogi table, it names the files, and
//! the worker supplies them and asks again.

#![cfg(any(target_family = "wasm", test))]

#[cfg(target_family = "wasm")]
mod exports;
mod questions;
mod supplies;
#[cfg(test)]
mod tests;
