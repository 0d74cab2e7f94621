//! The lines that a client sends to an engine.

use std::time::Duration;

use crate::Go;
use crate::lines::{Line, MAX_LINE_BYTES, quoted};

pub(crate) enum Command {
    Usi,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    /// The words after `position`; `None` if they were lost, so that there is now no position.
    Position(Option<String>),
    Go(Go),
    /// Its time is the limits' move time.
    GoMate(Go),
    Stop,
    PonderHit(Go),
    GameOver,
    Quit,
}

impl Command {
    /// The command in `line`, if there is one to obey, and whatever is wrong with it.
    pub(crate) fn parse(line: &Line) -> (Option<Command>, Vec<String>) {
        let (word, rest) = first_word(&line.text);
        let refusal = |fault: String| (None, vec![fault]);
        if line.is_cut {
            let fault = format!("a line has at most {MAX_LINE_BYTES} bytes");
            return ((word == "position").then_some(Command::Position(None)), vec![fault]);
        }
        let command = match word {
            "" => return (None, Vec::new()),
            "usi" => Command::Usi,
            "isready" => Command::IsReady,
            "setoption" => match first_word(rest) {
                ("name", rest) if !rest.is_empty() => {
                    let (name, rest) = first_word(rest);
                    let value = rest.strip_prefix("value").unwrap_or(rest).trim();
                    Command::SetOption { name: name.to_owned(), value: value.to_owned() }
                }
                _ => return refusal("expected setoption name NAME value VALUE".to_owned()),
            },
            "usinewgame" => Command::NewGame,
            "position" => Command::Position(Some(rest.to_owned())),
            "go" if let ("mate", time) = first_word(rest) => {
                let is_timed = !matches!(first_word(time).0, "infinite" | "");
                let (go, faults) =
                    Go::parse(&if is_timed { format!("movetime {time}") } else { time.to_owned() });
                // A client is waiting, so a time that cannot be read is none at all.
                let go = if is_timed && go.move_time.is_none() {
                    Go { move_time: Some(Duration::ZERO), ..go }
                } else {
                    go
                };
                return (
                    Some(Command::GoMate(go)),
                    faults.iter().map(|fault| fault.replace("movetime", "mate")).collect(),
                );
            }
            "go" => {
                // A client is waiting for a move, so whatever was understood is used.
                let (go, faults) = Go::parse(rest);
                let is_usable = faults.is_empty() || go.has_limit() || go.infinite || go.ponder;
                return (is_usable.then_some(Command::Go(go)), faults);
            }
            "stop" => Command::Stop,
            "ponderhit" => {
                let (go, faults) = Go::parse(rest);
                return (Some(Command::PonderHit(go)), faults);
            }
            "gameover" => Command::GameOver,
            "quit" => Command::Quit,
            _ => return refusal(format!("{} is not a command", quoted(word))),
        };
        (Some(command), Vec::new())
    }
}

pub(crate) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
