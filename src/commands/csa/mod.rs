//! `komadai csa` plays on a server that speaks the CSA protocol 1.2.1, as floodgate and the championships do:
//! <http://www2.computer-shogi.org/protocol/tcp_ip_server_121.html>.

mod connection;
mod game;
mod player;
mod summary;

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use komadai_family::Rules;
use komadai_players::Book;
use komadai_records::{Format, Record, Writer};

use self::connection::{Connection, Lost};
use self::player::Player;
use self::summary::Summary;
use super::seconds;
use crate::{progress, records, saving};

const USUAL_PORT: u16 = 4081;
/// The protocol allows an empty line at most every 30 seconds.
const KEEP_ALIVE: Duration = Duration::from_secs(45);
/// The wait before connecting again doubles until a game has been played.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Args)]
pub(crate) struct Arguments {
    /// The server, as HOST or HOST:PORT [default port: 4081]
    server: String,
    /// The name to log in with
    #[arg(long)]
    name: String,
    /// Its password. On floodgate this is the kind of game, a comma and a secret, such as floodgate-300-10F,SECRET.
    /// Prefer the variable, as other users of the machine can see a command line
    #[arg(long, env = "KOMADAI_CSA_PASSWORD", hide_env_values = true)]
    password: String,
    /// How many games to play; 0 plays on until it is interrupted
    #[arg(long, default_value_t = 1)]
    games: u32,
    /// How many threads search
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Megabytes of hash table
    #[arg(long, default_value_t = 256, value_parser = value_parser!(u32).range(1..=65_536))]
    hash: u32,
    /// Seconds kept back from the clock at each move, for the network
    #[arg(long, default_value = "1", value_parser = seconds, value_name = "SECONDS")]
    margin: Duration,
    /// Do not think on the other side's time
    #[arg(long)]
    no_ponder: bool,
    /// An opening book in YaneuraOu's format [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Search from the first move
    #[arg(long, conflicts_with = "book")]
    no_book: bool,
    /// The folder for the games' records [default: csa in the data folder]
    #[arg(long, short, visible_alias = "output", value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Arguments {
    fn address(&self) -> String {
        let has_port = self.server.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
        if has_port { self.server.clone() } else { format!("{}:{USUAL_PORT}", self.server) }
    }

    fn log_in(&self) -> Result<Connection> {
        let address = self.address();
        let mut connection =
            Connection::open(&address, KEEP_ALIVE).with_context(|| format!("cannot connect to {address}"))?;
        connection.send(&format!("LOGIN {} {}", self.name, self.password))?;
        // What it says is not repeated, as that could be the password.
        match connection.answer().context("the server did not answer the login")? {
            line if line.starts_with("LOGIN:") && line.ends_with(" OK") => Ok(connection),
            line if line.starts_with("LOGIN:") => bail!("the server refused the name or the password"),
            _ => bail!("{address} does not speak the CSA protocol"),
        }
    }

    /// A server may close the connection after each game, or restart, or hold the name for a while after it was lost.
    fn log_in_again(&self, wait: &mut Duration) -> Connection {
        loop {
            progress::warn(format_args!("not connected; trying again in {} s", wait.as_secs()));
            std::thread::sleep(*wait);
            *wait = LONGEST_WAIT.min(2 * *wait);
            match self.log_in() {
                Ok(connection) => return connection,
                Err(error) => progress::warn(format_args!("{error:#}")),
            }
        }
    }

    fn player(&self) -> Result<Player> {
        let read = |path: &Path| -> Result<_> {
            Ok(Book::read(Rules::default(), BufReader::new(File::open(path)?))?)
        };
        let book = match &self.book {
            Some(path) => {
                Some(read(path).with_context(|| format!("cannot use {}", records::name_of(path)))?.into())
            }
            None => Book::built_in(Rules::default()).filter(|_| !self.no_book),
        };
        Player::new(self.hash as usize, self.threads.into(), self.margin, !self.no_ponder, book)
    }
}

pub(crate) fn run(
    arguments: &Arguments,
    data: &dyn Fn() -> Result<PathBuf>,
    out: &mut impl Write,
) -> Result<()> {
    let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
    ensure!(is_word(&arguments.name), "a name is ASCII letters, digits and signs, with no space");
    ensure!(is_word(&arguments.password), "a password is ASCII letters, digits and signs, with no space");
    let folder = arguments.out.clone().map_or_else(|| data().map(|data| data.join("csa")), Ok)?;
    saving::make_folder(&folder)?;
    let (mut player, mut connection, mut count) = (arguments.player()?, arguments.log_in()?, 0);
    let mut wait = FIRST_WAIT;
    while count < arguments.games || arguments.games == 0 {
        writeln!(out, "Waiting for a game")?;
        let Ok(summary) = next_game(&mut connection) else {
            connection = arguments.log_in_again(&mut wait);
            continue;
        };
        let path = path_for(&summary.id, &folder);
        writeln!(out, "{}, saved as {}", summary.title(), records::name_of(&path))?;
        // A full disk is no reason to lose the game on the server too.
        let played = game::play(&mut connection, &mut player, &summary, &|record| _ = keep(record, &path));
        writeln!(out, "Result: {}", played.result)?;
        keep(&played.record, &path)?;
        player.forget();
        (count, wait) = (count + 1, FIRST_WAIT);
    }
    _ = connection.send("LOGOUT").and_then(|()| connection.answer());
    Ok(())
}

/// Waits for a game that it can play, and that the other side agrees to as well.
fn next_game(connection: &mut Connection) -> Result<Summary, Lost> {
    let mut agreed = None;
    loop {
        let line = connection.receive()?;
        if line == "BEGIN Game_Summary" {
            agreed = Summary::read(&connection.receive_until("END Game_Summary")?)
                .inspect_err(|error| progress::warn(format_args!("a game is declined: {error:#}")))
                .ok();
            connection.send(if agreed.is_some() { "AGREE" } else { "REJECT" })?;
        } else if line.starts_with("REJECT:") {
            agreed = None;
        } else if let Some(summary) = agreed.take_if(|_| line.starts_with("START:")) {
            return Ok(summary);
        }
    }
}

/// The server chooses the id, so it names the file only as far as that is safe, and never one that is there.
fn path_for(id: &str, folder: &Path) -> PathBuf {
    let is_safe = |letter: &char| letter.is_ascii_alphanumeric() || "+-_".contains(*letter);
    let stem = String::from_iter(id.chars().filter(is_safe).take(150));
    let name = |copy| {
        folder.join(if copy == 1 { format!("game-{stem}.csa") } else { format!("game-{stem}-{copy}.csa") })
    };
    (1..).map(name).find(|path| !path.exists()).expect("some name is free")
}

fn keep(record: &Record, path: &Path) -> Result<()> {
    let writer = Writer::new(std::slice::from_ref(record), Format::Csa)?;
    saving::save(path, |file| writer.write_to(file)).map(drop)
}
