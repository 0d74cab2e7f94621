//! What must hold of whatever is read.

use komadai_records::{Format, Loss, Problem, Reading, Record, read, write};

/// Reads `text` after an `opening` that sends it to one reader.
pub fn check_after(opening: &str, text: &str) {
    check(read(&format!("{opening}{text}")));
}

/// A game can be written in any format and read again, and is then the same unless a loss was named.
pub fn check(reading: Result<Reading, Problem>) {
    let Some(game) = reading.ok().and_then(|mut reading| reading.games.pop()) else { return };
    for &format in Format::ALL.iter().filter(|format| format.holds(game.variant())) {
        let written = write(std::slice::from_ref(&game), format).unwrap();
        let back = read(&written.text).unwrap_or_else(|problem| panic!("{problem}\n{}", written.text)).games;
        assert!(
            back.len() == 1 && (written.losses.contains(&Loss::Moves) || back[0].moves().eq(game.moves()))
        );
        // The other formats put the headers in an order of their own, or leave an evident ending unsaid.
        if written.losses.is_empty() && matches!(format, Format::Kifu | Format::Ki2u | Format::Western) {
            assert_eq!(outline(&back[0]), outline(&game), "{}", written.text);
        }
    }
}

fn outline(game: &Record) -> Vec<String> {
    let mut parts: Vec<String> = game.headers().map(|header| format!("{header:?}")).collect();
    parts.sort();
    let mut nodes = vec![game.root()];
    while let Some(node) = nodes.pop() {
        parts.push(format!("{:?}", (node.step(), node.time(), node.comment(), node.children().count())));
        nodes.extend(node.children());
    }
    parts
}
