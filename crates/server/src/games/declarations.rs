//! Keeps the TypeScript declarations that the browser code is checked against equal to this API.

use ts_rs::{Config, TS};

use super::{absence, event, history, line, referee, requests, rooms, routes, snapshot, table, terms};
use crate::reach;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/api.d.ts");
const HEAD: &str = "// Generated: run `UPDATE_DECLARATIONS=1 cargo test -p komadai-server`.

import type { Color, DeclarationRule, Ending, Notebook, Outcome, OwnPuzzle, Scene, TimeControl, VariantId } from \"../coach/api.d.ts\";
";

#[test]
fn the_committed_declarations_are_current() {
    let declarations = [
        event::OfferKind::decl,
        event::Offer::decl,
        event::Verdict::decl,
        event::Phrase::decl,
        event::Greeting::decl,
        absence::Claim::decl,
        table::SharedBoard::decl,
        line::Line::decl,
        terms::Side::decl,
        terms::Terms::decl,
        referee::MoveRequest::decl,
        referee::Action::decl,
        routes::JoinRequest::decl,
        requests::Ticket::decl,
        snapshot::Player::decl,
        snapshot::ClockReading::decl,
        snapshot::Snapshot::decl,
        history::History::decl,
        reach::Audience::decl,
        reach::Invitation::decl,
    ];
    let current = declarations
        .iter()
        .chain(rooms::DECLARATIONS)
        .fold(HEAD.to_owned(), |text, declare| text + "\nexport " + &declare(&Config::default()) + "\n");
    if std::env::var_os("UPDATE_DECLARATIONS").is_some() {
        std::fs::write(PATH, &current).unwrap();
    }
    assert!(
        std::fs::read_to_string(PATH).unwrap().lines().eq(current.lines()),
        "api.d.ts is out of date: see its first line"
    );
}
