//! The program as a server on loopback, and a small client for it.

use std::io::{self, BufRead};
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use futures_util::SinkExt;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// The options with which any number of players may share loopback.
pub(crate) const CROWD: &[&str] = &["--people-per-address", "10000"];

/// Leaves a client's own address to the system.
pub(crate) const ANY: Ipv4Addr = Ipv4Addr::UNSPECIFIED;

/// It is killed when this is dropped.
pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) address: String,
}

impl Server {
    pub(crate) fn start(data: &Path, options: &[&str], log: impl Into<Stdio>) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--log", "json", "--data"]).arg(data).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = io::BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server {
            process,
            address: line.split(' ').find_map(|word| word.strip_prefix("http://")).unwrap().into(),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

async fn connect(address: &str, from: Ipv4Addr) -> io::Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((from, 0).into())?;
    let stream = socket.connect(address.parse().unwrap()).await?;
    stream.set_nodelay(true).map(|()| stream)
}

/// One connection that is kept alive.
pub(crate) struct Client(BufReader<TcpStream>);

impl Client {
    pub(crate) async fn to(address: &str) -> io::Result<Client> {
        Client::from(ANY, address).await
    }

    /// On Linux, every address that begins with 127 is this machine's.
    pub(crate) async fn from(own: Ipv4Addr, address: &str) -> io::Result<Client> {
        Ok(Client(BufReader::new(connect(address, own).await?)))
    }

    /// The status and the answer. A null `body` makes it a GET.
    pub(crate) async fn ask(&mut self, path: &str, token: &str, body: Value) -> io::Result<(u16, Value)> {
        let (status, answer) = self.send(path, token, &body).await?;
        Ok((status, serde_json::from_slice(&answer)?))
    }

    /// As [`Client::ask`], with the answer unread.
    async fn send(&mut self, path: &str, token: &str, body: &Value) -> io::Result<(u16, Vec<u8>)> {
        let (method, body) = if body.is_null() { ("GET", String::new()) } else { ("POST", body.to_string()) };
        let headers = format!(
            "Host: test\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        self.0.write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut answer = vec![0; length.parse().unwrap()];
        self.0.read_exact(&mut answer).await?;
        Ok((head[9..12].parse().unwrap(), answer))
    }

    /// A game with both seats taken: its path, and Black's and White's tokens.
    pub(crate) async fn new_game(&mut self, terms: Value) -> io::Result<(String, [String; 2])> {
        let host = self.ask("/api/games", "", terms).await?.1;
        let path = format!("/api/games/{}", host["id"].as_str().unwrap());
        let guest = self.ask(&format!("{path}/join"), "", serde_json::json!({})).await?.1;
        Ok((path, [host, guest].map(|ticket| ticket["token"].as_str().unwrap().to_owned())))
    }

    /// Its path, and the host's token.
    pub(crate) async fn new_room(&mut self, terms: Value) -> (String, String) {
        let ticket = self.ask("/api/rooms", "", terms).await.unwrap().1;
        (format!("/api/rooms/{}", ticket["id"].as_str().unwrap()), ticket["token"].as_str().unwrap().into())
    }

    /// The token of a new player, whose name is this number.
    pub(crate) async fn join_room(&mut self, path: &str, player: usize) -> String {
        let body = serde_json::json!({"name": player.to_string()});
        self.ask(&format!("{path}/join"), "", body).await.unwrap().1["token"].as_str().unwrap().into()
    }
}

/// The path of a pairing's game, and the numbers of Black and White.
pub(crate) fn game_of(pairing: &Value) -> (String, [usize; 2]) {
    let players = ["black", "white"].map(|side| pairing[side].as_str().unwrap().parse().unwrap());
    (format!("/api/games/{}", pairing["game"].as_str().unwrap()), players)
}

pub(crate) async fn watch(address: &str, path: &str, token: &str) -> WebSocketStream<TcpStream> {
    listen(ANY, address, &format!("{path}/live?scene=true"), token).await
}

pub(crate) async fn listen(
    own: Ipv4Addr,
    address: &str,
    path: &str,
    token: &str,
) -> WebSocketStream<TcpStream> {
    let (url, small) = (format!("ws://{address}{path}"), WebSocketConfig::default().read_buffer_size(2048));
    let stream = connect(address, own).await.unwrap();
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(url, stream, Some(small)).await.unwrap();
    socket.send(token.into()).await.unwrap();
    socket
}

/// Solves Animal Shogi in `data`, so that a server there does not spend its first seconds on that.
pub(crate) fn solve_animal(data: &Path) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
    assert!(command.args(["animal", "solve", "--data"]).arg(data).output().unwrap().status.success());
}
