//! `komadai._core`. `help()` reads the comments here and editors read `_core.pyi`, so the public classes are described in both.
//! The rest is wrapped by the modules beside that stub.

mod batch;
mod encoding;
mod error;
mod game;
mod interrupt;
mod legal_moves;
mod position;
mod records;
mod searches;
mod values;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        game::{Game, load_variant, restore, variants},
        legal_moves::LegalMoves,
        position::Position,
        records::{Record, read, read_files, read_samples, write, write_samples},
        searches::{Engine, Table, computer_move, review, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MOST_BYTES: usize = komadai_records::Limit::Bytes.most();
}
