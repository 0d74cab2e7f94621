//! Lines to and from a server. A thread reads them, so that a search can see at once that one has come.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const MOST_LINE_BYTES: u64 = 16 << 10;
/// In a game's summary, which lists every move of a game that is resumed.
const MOST_LINES: usize = 20_000;
/// How long the answer to a login or a logout may take.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
#[error("the connection was lost")]
pub(super) struct Lost;

pub(super) struct Connection {
    stream: TcpStream,
    lines: Receiver<(String, Instant)>,
    /// What has come, and has not been taken.
    next: Option<Result<(String, Instant), Lost>>,
    /// When the line that was last taken came.
    pub(super) heard_at: Instant,
    sent_at: Instant,
    keep_alive: Duration,
}

impl Connection {
    /// After `keep_alive` with nothing to say it sends an empty line, so that routers on the way keep the connection.
    pub(super) fn open(address: &str, keep_alive: Duration) -> io::Result<Connection> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let (mut reader, (heard, lines)) =
            (BufReader::new(stream.try_clone()?), mpsc::sync_channel(MOST_LINES));
        std::thread::spawn(move || {
            let mut bytes = Vec::new();
            while reader.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut bytes).is_ok()
                && bytes.ends_with(b"\n")
            {
                // A row of the board may end in a space that matters.
                let line = String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned();
                if !line.is_empty() && heard.send((line, Instant::now())).is_err() {
                    break;
                }
                bytes.clear();
            }
        });
        let now = Instant::now();
        Ok(Connection { stream, lines, next: None, heard_at: now, sent_at: now, keep_alive })
    }

    pub(super) fn send(&mut self, line: &str) -> Result<(), Lost> {
        self.sent_at = Instant::now();
        self.stream.write_all(format!("{line}\n").as_bytes()).map_err(|_| Lost)
    }

    /// Whether a line comes, or the connection is lost, within `patience`.
    pub(super) fn has_news(&mut self, patience: Duration) -> bool {
        if self.next.is_none() {
            self.next = match self.lines.recv_timeout(patience) {
                Ok(line) => Some(Ok(line)),
                Err(RecvTimeoutError::Disconnected) => Some(Err(Lost)),
                Err(_) if self.sent_at.elapsed() >= self.keep_alive => self.send("").err().map(Err),
                Err(_) => None,
            };
        }
        self.next.is_some()
    }

    /// The next line that is not empty, however long that takes.
    pub(super) fn receive(&mut self) -> Result<String, Lost> {
        while !self.has_news(self.keep_alive.saturating_sub(self.sent_at.elapsed())) {}
        self.take()
    }

    /// The next line, which should come soon.
    pub(super) fn answer(&mut self) -> Result<String, Lost> {
        self.has_news(PATIENCE);
        self.take()
    }

    fn take(&mut self) -> Result<String, Lost> {
        let (line, heard_at) = self.next.take().ok_or(Lost)??;
        self.heard_at = heard_at;
        Ok(line)
    }

    /// The lines before `last`.
    pub(super) fn receive_until(&mut self, last: &str) -> Result<Vec<String>, Lost> {
        let mut lines = Vec::new();
        while lines.len() < MOST_LINES {
            match self.receive()? {
                line if line == last => return Ok(lines),
                line => lines.push(line),
            }
        }
        Err(Lost)
    }
}

impl Drop for Connection {
    /// This ends the reading thread.
    fn drop(&mut self) {
        _ = self.stream.shutdown(Shutdown::Both);
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_quiet_connection_is_kept_alive_and_the_echo_is_no_news() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let mut connection = Connection::open(&address, Duration::from_millis(20)).unwrap();
        let server = std::thread::spawn(move || {
            let (mut stream, mut heard) = (listener.accept().unwrap().0, [0; 2]);
            stream.read_exact(&mut heard).unwrap();
            stream.write_all(b"\n\nSTART:1\r\n").unwrap();
            (heard, stream)
        });
        assert_eq!(connection.receive().unwrap(), "START:1");
        assert_eq!(&server.join().unwrap().0, b"\n\n");
        assert!(connection.receive().is_err());
    }
}
