//! The crate as a program uses it.

mod endings;
mod formats;
mod limits;
mod random;
mod refusals;
mod round_trips;
mod spellings;
mod writing;

use komadai_records::{Cause, Format, Record, read, write};

/// The only game of a text that gives no warning.
#[track_caller]
fn game(text: &str) -> Record {
    let mut reading = read(text).unwrap_or_else(|problem| panic!("{problem}\n{text}"));
    assert_eq!((reading.games.len(), reading.warnings), (1, vec![]), "{text}");
    reading.games.remove(0)
}

#[track_caller]
fn text_of(game: &Record, format: Format) -> String {
    write(std::slice::from_ref(game), format).unwrap().text
}

/// The main line's moves in USI.
fn moves(game: &Record) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn last_position(text: &str) -> String {
    text_of(&game(text), Format::Sfen).trim().to_owned()
}

/// The line and the cause of each warning.
#[track_caller]
fn warnings(text: &str) -> Vec<(usize, Cause)> {
    let reading = read(text).unwrap_or_else(|problem| panic!("{problem}\n{text}"));
    reading.warnings.into_iter().map(|warning| (warning.line.unwrap(), warning.cause)).collect()
}

/// Numbered lines of KIF from words such as `７六歩(77)`.
fn kif(steps: &str) -> String {
    (1..).zip(steps.split(' ')).map(|(number, step)| format!("{number} {step}\n")).collect()
}

/// A diagram's rows from those that are not empty.
fn diagram(rows: &[(usize, &str)]) -> String {
    let row = |rank| rows.iter().find(|row| row.0 == rank).map_or(" ・".repeat(9), |row| row.1.to_owned());
    let rows: String = (1..)
        .zip("一二三四五六七八九".chars())
        .map(|(rank, label)| format!("|{}|{label}\n", row(rank)))
        .collect();
    let border = "+---------------------------+";
    format!("  ９ ８ ７ ６ ５ ４ ３ ２ １\n{border}\n{rows}{border}\n")
}
