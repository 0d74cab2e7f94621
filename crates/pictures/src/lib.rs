#![doc = include_str!("../README.md")]

mod animation;
mod brush;
mod diagram;
mod glyphs;
mod lettering;
mod pieces;
mod raster;
mod shape;
mod svg;

pub use animation::{Animation, TooLong};
pub use diagram::{Diagram, Style};
pub use glyphs::animal_svg;
pub use lettering::{calligraphy, lettering};
