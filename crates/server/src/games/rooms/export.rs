//! A room's standings for a spreadsheet, and its games as one zip.

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use jiff::tz::Offset;
use komadai_api::{ArchiveRequest, Notebook, archive};
use komadai_coach::{Ending, Format, side_name};
use komadai_words::{Language, say};

use super::event::Pairing;
use super::meeting::Meeting;
use super::standings::standings;
use crate::failure::Failure;
use crate::games::event::Verdict;
use crate::games::history::History;
use crate::games::{Games, failed};

pub(super) fn standings_csv(meeting: &Meeting, language: Language) -> Vec<u8> {
    const IN_MEMORY: &str = "rows of one length go into memory";
    // Without this mark, Excel reads the names in the system's own encoding.
    let mut csv =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let columns =
        ["rank", "name", "grade", "points", "solkoff", "sonneborn-berger", "wins", "draws", "losses", "byes"];
    csv.write_record(columns.map(|column| language.say(&format!("column-{column}"), &[]))).expect(IN_MEMORY);
    for it in standings(meeting) {
        let scores = (it.points, it.solkoff, it.sonneborn_berger, it.wins, it.draws, it.losses, it.byes);
        csv.serialize((it.rank, as_text(&it.name), it.grade, scores)).expect(IN_MEMORY);
    }
    csv.into_inner().expect(IN_MEMORY)
}

/// An apostrophe goes before whatever a spreadsheet might take for a formula, a number, a date or a truth value.
fn as_text(name: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = name.to_lowercase();
    let is_date = name.ends_with(char::is_numeric) && MONTHS.iter().any(|month| lower.starts_with(month));
    let is_plain = name.starts_with(char::is_alphabetic) && !is_date && !["true", "false"].contains(&&*lower);
    let name = if is_plain { name.into() } else { format!("'{name}") };
    // Much of Europe splits at semicolons instead, whatever the quotation marks.
    name.replace(';', ";'")
}

/// Every game that was played here, with its round. Dates are `minutes_ahead` of UTC. This blocks.
pub(super) fn notebooks(
    meeting: &Meeting,
    games: &Games,
    minutes_ahead: i16,
    language: Language,
) -> Result<Vec<Notebook>, Failure> {
    let club = &meeting.club;
    let offset = Offset::from_seconds(60 * i32::from(minutes_ahead)).unwrap_or(Offset::UTC);
    let mut listed: Vec<(String, &Pairing)> = Vec::new();
    for (number, round) in (1..).zip(&club.rounds) {
        listed.extend(round.pairings.iter().map(|it| (say!(language, "room-round", number = number), it)));
    }
    listed.extend(club.friendlies.iter().map(|it| (say!(language, "room-friendly"), it)));
    let mut notebooks = Vec::new();
    for (occasion, pairing) in listed {
        let table = meeting.table(pairing);
        let play = table.play();
        let is_adjudicated = matches!(play.ending, Some(Ending::Adjudication { .. }));
        // It was played on a wooden board, or not at all.
        if is_adjudicated && play.game.moves().len() == 0 {
            continue;
        }
        let History { mut notebook, started } = History::of(table, games)?;
        if is_adjudicated && play.ruling == Some(Verdict::Void) {
            notebook.entries.pop();
        }
        let started = offset.to_datetime(Timestamp::from_second(started).map_err(|_| failed())?);
        let event = format!("{} {occasion}", club.terms.name).trim().to_owned();
        let heading =
            [("開始日時".into(), started.strftime("%Y/%m/%d %H:%M:%S").to_string()), ("棋戦".into(), event)];
        notebook.headers.splice(0..0, heading);
        let on_the_board = play.outcome().map(|outcome| Verdict::for_winner(outcome.winner));
        if let Some(result) = meeting.result(pairing).filter(|&result| Some(result) != on_the_board) {
            let note = match result.winner() {
                Some(winner) => {
                    say!(language, "ruling-win", winner = side_name(club.terms.variant, winner, language))
                }
                None if result == Verdict::Draw => say!(language, "ruling-draw"),
                None => say!(language, "ruling-void"),
            };
            notebook.headers.push(("備考".into(), note));
        }
        notebooks.push(notebook);
    }
    Ok(notebooks)
}

/// In KIF, or for a game that KIF cannot hold in Western notation.
pub(super) fn zip(notebooks: &[Notebook], language: Language) -> Result<Vec<u8>, Failure> {
    let format =
        if notebooks.iter().all(|it| Format::Kif.holds(it.variant)) { Format::Kif } else { Format::Western };
    let notebooks =
        notebooks.iter().map(|it| serde_json::value::to_raw_value(it).expect("every key is a string"));
    let written = archive(&ArchiveRequest { notebooks: notebooks.collect(), format }, language);
    match written.refused.first() {
        Some(refused) => Err(crate::games::referee::invalid(&refused.reason)),
        None => BASE64_STANDARD.decode(written.content).map_err(|_| failed()),
    }
}
