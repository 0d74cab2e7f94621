//! Bounds on what one request may carry.

/// The moves of one notebook, in all its lines. A page must draw each, and a browser store them.
pub const MAX_ENTRIES: usize = 20_000;
/// The same for a notebook that a page keeps, which may have been opened at that limit and then added to.
pub(crate) const MAX_KEPT_ENTRIES: usize = 2 * MAX_ENTRIES;
/// The size of a notebook in JSON, which is also room for the largest file in Base64.
pub(crate) const MAX_NOTEBOOK_BYTES: usize = 2 * MAX_FILE_BYTES;
/// The size of a file that a page may open.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// The size of a file to import. 10,000 games in KIF with their times take a little over half of it.
pub const MAX_IMPORT_BYTES: usize = 96 << 20;
/// The files of one request, and the members of one zip. A Mac puts a second member beside each file.
pub(crate) const MAX_FILES: usize = 50_000;
/// The games of one import or archive.
pub const MAX_GAMES: usize = 20_000;
/// The moves and endings of all the games.
pub(crate) const MAX_STEPS: usize = 3_000_000;
/// All the records, unpacked. Engines' games, with an evaluation at each move, have 25 KB each.
pub(crate) const MAX_UNPACKED_BYTES: usize = 256 << 20;
