//! Who is asking, and how much one address may ask.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::failure::Failure;
use crate::{App, Settings};

// Each of these is for one person, and an address has as many as may share it.
const REQUESTS_A_SECOND: u32 = 15;
/// A page loads about forty files, and a class loads it together.
const REQUESTS_AT_ONCE: u32 = 100;
const GAMES_AN_HOUR: u32 = 30;
const GAMES_AT_ONCE: u32 = 10;
const ROOMS_AN_HOUR: u32 = 2;
/// A browser keeps six, and one more for each game or room that it shows.
const CONNECTIONS: u32 = 16;

/// The address that a request's limits are counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl Client {
    /// One subscriber has a whole IPv6 network of 64 bits.
    pub(crate) fn at(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// The other end of a request's connection.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) address: IpAddr,
    /// The connection's place in the limits, which a WebSocket keeps after its request is done.
    pub(crate) _places: Arc<dyn Send + Sync>,
}

type Counts = Arc<Mutex<HashMap<Client, u32>>>;

pub(crate) struct Clients {
    trusted_proxies: Vec<IpAddr>,
    requests: DefaultKeyedRateLimiter<Client>,
    games: DefaultKeyedRateLimiter<Client>,
    rooms: DefaultKeyedRateLimiter<Client>,
    connections: Counts,
    most_connections: u32,
}

/// One of a client's connections, counted until it is dropped.
pub(crate) struct Counted(Counts, Client);

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = counts.remove(&self.1),
        }
    }
}

impl Clients {
    pub(crate) fn new(settings: &Settings) -> Clients {
        let people = u32::from(settings.people_per_address.get());
        let all = |each: u32| NonZeroU32::new(people * each).expect("neither is 0");
        Clients {
            trusted_proxies: settings.trusted_proxies.iter().map(IpAddr::to_canonical).collect(),
            requests: RateLimiter::keyed(
                Quota::per_second(all(REQUESTS_A_SECOND)).allow_burst(all(REQUESTS_AT_ONCE)),
            ),
            games: RateLimiter::keyed(Quota::per_hour(all(GAMES_AN_HOUR)).allow_burst(all(GAMES_AT_ONCE))),
            rooms: RateLimiter::keyed(Quota::per_hour(all(ROOMS_AN_HOUR))),
            connections: Counts::default(),
            most_connections: people * CONNECTIONS,
        }
    }

    pub(crate) fn is_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.contains(&address.to_canonical())
    }

    /// Each proxy appends whom it heard from, so only the end of the list can be believed.
    fn identify(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lists = headers.get_all("x-forwarded-for").into_iter().rev();
        let mut hops = lists.flat_map(|list| list.to_str().unwrap_or("").rsplit(',')).map(str::trim);
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(hop) = hops.next()
            && let Ok(earlier) = hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|socket| socket.ip()))
        {
            address = earlier;
        }
        Client::at(address)
    }

    /// Counts a connection from `address`, unless it has too many.
    pub(crate) fn connect_from(&self, address: IpAddr) -> Option<Counted> {
        self.connect(Client::at(address)).ok()
    }

    pub(crate) fn connect(&self, client: Client) -> Result<Counted, Failure> {
        let mut counts = self.connections.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(client).or_default();
        if *count == self.most_connections {
            return Err(too_many("refused-connections"));
        }
        *count += 1;
        Ok(Counted(self.connections.clone(), client))
    }

    pub(crate) fn allow_new_game(&self, client: Client) -> Result<(), Failure> {
        self.games.check_key(&client).map_err(|_| too_many("refused-new-games"))
    }

    pub(crate) fn allow_new_room(&self, client: Client) -> Result<(), Failure> {
        self.rooms.check_key(&client).map_err(|_| too_many("refused-new-rooms"))
    }

    /// Forgets the addresses that have been quiet.
    pub(crate) fn tidy(&self) {
        for limiter in [&self.requests, &self.games, &self.rooms] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn too_many(key: &str) -> Failure {
    Failure::say(StatusCode::TOO_MANY_REQUESTS, key)
}

pub(crate) async fn limit_requests(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let peer = request.extensions().get::<Peer>().expect("every connection has a peer");
    let client = app.clients.identify(peer.address, request.headers());
    app.clients.requests.check_key(&client).map_err(|_| too_many("refused-requests"))?;
    request.extensions_mut().insert(client);
    Ok(next.run(request).await)
}
