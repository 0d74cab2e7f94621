use std::error::Error;
use std::fs::{File, TryLockError};
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use komadai_tablebase::Store;

use crate::clients::Clients;
use crate::games::Games;
use crate::reach::{self, Reach};
use crate::searches::Searches;
use crate::solution::Solution;
use crate::{App, Settings, connections};

/// How often a database that could not be opened is tried again.
const REOPENING: Duration = Duration::from_secs(1);
/// How long requests that are under way have to finish when the server stops.
const GRACE: Duration = Duration::from_secs(2);

/// A server that holds its port, and is ready to run.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

/// Why the server cannot listen.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BindError {
    /// Another program has the port.
    #[error("port {} is already in use on {}", .0.port(), .0.ip())]
    PortTaken(SocketAddr),
    /// The address is not this machine's, or may not be used.
    #[error("cannot listen on {0}")]
    Refused(SocketAddr, #[source] io::Error),
}

impl Server {
    /// Takes the port. Port 0 takes any free one.
    pub fn bind(address: SocketAddr) -> Result<Server, BindError> {
        let bound = TcpListener::bind(address)
            .and_then(|listener| Ok(Server { address: listener.local_addr()?, listener }));
        bound.map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => BindError::PortTaken(address),
            _ => BindError::Refused(address, error),
        })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where other devices on this network reach it, if they can.
    pub fn network_address(&self) -> Option<SocketAddr> {
        reach::network_address(self.address)
    }

    /// Serves until it is interrupted or terminated. Killing it loses nothing either.
    ///
    /// The folder `data` has the games between friends, and the solution of Animal Shogi, which is solved in
    /// the background if it is not there.
    pub fn run(self, data: &Path, settings: Settings) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Runtime::new()?;
        runtime.block_on(async {
            let signal = stop_signal()?;
            let app = Arc::new(App {
                searches: Searches::for_this_machine(&settings),
                bulk: Default::default(),
                solution: Solution::prepare(Store::new(data))?,
                analyser: settings.analyser.clone(),
                games: Default::default(),
                clients: Clients::new(&settings),
                reach: Reach { public_url: settings.public_url, listening: self.address },
                stopping: Default::default(),
                work: Default::default(),
            });
            let lock = open_games(&app, data).await;
            if let Err(error) = &lock {
                tracing::error!(%error, "games between friends are off until the database can be opened");
            }
            let mut lock = lock.ok();
            tokio::spawn(connections::accept(tokio::net::TcpListener::from_std(self.listener)?, app.clone()));
            tokio::select! {
                () = keep_games(&app, data, &mut lock) => {}
                () = tidy_clients(&app) => {}
                () = signal => {}
            }
            stop(&app).await;
            io::Result::Ok(())
        })?;
        // Searches that are still running have no one to answer.
        runtime.shutdown_background();
        Ok(())
    }
}

/// Gives the lock that keeps other servers off the games, as each would run the clocks by its own copy of them.
async fn open_games(app: &App, data: &Path) -> Result<File, Box<dyn Error>> {
    std::fs::create_dir_all(data)?;
    let lock = File::create(data.join("games.lock"))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        return Err("another server is using this data folder".into());
    }
    _ = app.games.set(Games::open(data).await?);
    Ok(lock)
}

async fn keep_games(app: &App, data: &Path, lock: &mut Option<File>) {
    loop {
        if let Some(games) = app.games.get() {
            return games.keep_time().await;
        }
        tokio::time::sleep(REOPENING).await;
        *lock = open_games(app, data).await.inspect(|_| tracing::info!("games between friends are on")).ok();
    }
}

async fn tidy_clients(app: &App) {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        app.clients.tidy();
    }
}

async fn stop(app: &App) {
    tracing::info!("stopping");
    app.stopping.cancel();
    app.work.close();
    _ = tokio::time::timeout(GRACE, app.work.wait()).await;
    if let Some(games) = app.games.get() {
        games.close().await;
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
