//! Games as text for a terminal.

use komadai_coach::{DeclarationView, ImpasseView, Language, Voice};
use komadai_family::{Color, DeclarationRule, Game, Kind, Notation, Piece, Position, Square};

const LINE_WIDTH: usize = 78;

/// The board between the hands, and below it how the game stands. `flipped` puts White at the bottom.
pub(crate) fn game(game: &Game, notation: Notation, rule: DeclarationRule, flipped: bool) -> String {
    let position = game.position();
    let bottom = if flipped { Color::White } else { Color::Black };
    let hand = |color| game.rules().description().drops.as_ref().map(|_| hand(position, color));
    let mut lines = Vec::from_iter(hand(!bottom));
    lines.extend(board(position, notation, flipped));
    lines.extend(hand(bottom));
    match game.outcome() {
        Some(outcome) => lines.push(format!("{outcome}.")),
        None => {
            let voice = Voice::new(Language::English, game.rules());
            let declarations =
                Color::ALL.into_iter().filter_map(|color| DeclarationView::of(position, color, rule, voice));
            lines.extend(declarations.map(|declaration| declaration.summary));
            lines.extend(ImpasseView::of(position, voice).map(|impasse| impasse.summary));
            lines.push(format!(
                "{} to move{}.",
                position.turn(),
                if position.in_check() { ", in check" } else { "" }
            ));
        }
    }
    lines.join("\n")
}

pub(crate) fn legal_moves(game: &Game, notation: Notation) -> String {
    let mut moves: Vec<_> =
        game.legal_moves().into_iter().flat_map(|mv| game.write_move(mv, notation)).collect();
    moves.sort();
    wrapped(format!("Legal moves ({}):", moves.len()), moves)
}

/// `words` after a `heading`, in lines that fit a terminal.
pub(crate) fn wrapped(heading: String, words: Vec<String>) -> String {
    let mut lines = Vec::from_iter(Some(heading).filter(|heading| !heading.is_empty()));
    for text in words {
        match lines.last_mut() {
            Some(line) if line.len() + text.len() < LINE_WIDTH => *line += &format!(" {text}"),
            _ => lines.push(format!("  {text}")),
        }
    }
    lines.join("\n")
}

fn hand(position: &Position, color: Color) -> String {
    let entry =
        |(kind, count): (Kind, u8)| if count == 1 { kind.to_string() } else { format!("{count} {kind}s") };
    let held: Vec<_> = position.hand(color).into_iter().map(entry).collect();
    format!("{color} holds {}", if held.is_empty() { "nothing".to_owned() } else { held.join(", ") })
}

fn board(position: &Position, notation: Notation, flipped: bool) -> Vec<String> {
    let (rules, is_japanese) = (position.rules(), notation == Notation::Japanese);
    let mut rows: Vec<Vec<Square>> = rules.rows().map(Iterator::collect).collect();
    if flipped {
        rows.reverse();
        rows.iter_mut().for_each(|row| row.reverse());
    }
    let widest = rules.kinds().map(|kind| cell(Piece { color: Color::White, kind }, is_japanese).1).max();
    let width = (widest.unwrap_or(0) + usize::from(!is_japanese)).max(3);
    let files: String = rows[0].iter().map(|square| format!("{:width$}", square.file())).collect();
    let edge = "─".repeat(files.len() + 1);
    let ranks = rows.iter().map(|row| {
        let drawn =
            |&square| position.piece_at(square).map_or((".".into(), 1), |piece| cell(piece, is_japanese));
        let cells: String =
            row.iter().map(drawn).map(|(text, columns)| " ".repeat(width - columns) + &text).collect();
        format!(
            "│{cells} │ {}",
            if is_japanese { Square::numeral } else { Square::rank_letters }(row[0].rank())
        )
    });
    [format!(" {files}"), format!("┌{edge}┐")].into_iter().chain(ranks).chain([format!("└{edge}┘")]).collect()
}

/// Letters as in SFEN, or wide characters with a `v` before White's, and how many columns that takes.
fn cell(piece: Piece, is_japanese: bool) -> (String, usize) {
    let characters = piece
        .kind
        .on_bitboards()
        .map_or_else(|| piece.kind.characters.clone(), |kind| kind.character().into());
    let text =
        if is_japanese { ["", "v"][piece.color.index()].to_owned() + &characters } else { piece.to_string() };
    let columns = text.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum();
    (text, columns)
}
