//! The size of each game's board and stands, so that a page is laid out before any script has run, and that of a wide window.

use komadai_family::Rules;

use crate::File;
use crate::edition::assets_folder;

/// Beside the board, a stand has as few columns of this many pieces as will do.
const STAND_ROWS: usize = 4;

/// Where a panel fits beside the board: in a phone that is held sideways, or a large window that is not tall.
const WIDE: &str =
    "((aspect-ratio >= 5 / 4) and (width >= 36rem)) or ((aspect-ratio >= 1) and (width >= 60rem))";

/// Writes out the media query `(--wide)`, as browsers do not have `@custom-media` yet.
pub(crate) fn with_queries(sheet: &[u8]) -> Vec<u8> {
    String::from_utf8_lossy(sheet).replace("(--wide)", &format!("({WIDE})")).into_bytes()
}

/// The policy on content allows no styles in a page itself.
pub(crate) fn style_sheet(release: &str) -> File {
    let rule = |rules: Rules| {
        let held = rules.kinds().filter(|kind| kind.can_be_held()).count();
        let columns = held.div_ceil(STAND_ROWS);
        let (files, ranks, rows) = (rules.files(), rules.ranks(), held.div_ceil(columns.max(1)));
        format!(
            "[data-variant=\"{rules}\"] {{ --files: {files}; --ranks: {ranks}; --stand-columns: {columns}; --stand-rows: {rows}; }}\n"
        )
    };
    let sheet = String::from_iter(Rules::all().into_iter().map(rule));
    File::new(format!("/{}css/sizes.css", assets_folder(release)), "text/css", sheet.into_bytes())
}
