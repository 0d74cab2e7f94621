#![doc = include_str!("../README.md")]

mod animation;
mod diagram;
mod glyphs;
mod pieces;
mod raster;
mod shape;
mod svg;

pub use animation::{Animation, TooLong};
pub use diagram::{Diagram, Style};
