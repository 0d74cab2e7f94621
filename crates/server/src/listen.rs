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

/// How many may wait for each core.
const WAITING_SEARCHES: usize = 16;
const WAITING_CHORES: usize = 256;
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
            let games = Games::open(data)
                .await
                .inspect_err(|error| tracing::error!(%error, "games between friends are off"));
            let app = Arc::new(App {
                searches: Searches::for_this_machine(WAITING_SEARCHES),
                chores: Searches::for_this_machine(WAITING_CHORES),
                solution: Solution::prepare(Store::new(data))?,
                games: games.ok(),
                clients: Clients::new(&settings),
                reach: Reach { public_url: settings.public_url, listening: self.address },
                stopping: Default::default(),
                work: Default::default(),
            });
            tokio::spawn(connections::accept(tokio::net::TcpListener::from_std(self.listener)?, app.clone()));
            tokio::select! {
                () = keep_house(&app) => {}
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

async fn keep_house(app: &App) {
    let tidy_clients = async {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            app.clients.tidy();
        }
    };
    match &app.games {
        Some(games) => _ = tokio::join!(games.keep_time(), tidy_clients),
        None => tidy_clients.await,
    }
}

async fn stop(app: &App) {
    tracing::info!("stopping");
    app.stopping.cancel();
    app.work.close();
    _ = tokio::time::timeout(GRACE, app.work.wait()).await;
    if let Some(games) = &app.games {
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
