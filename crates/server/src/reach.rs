//! The link that works for a friend, which need not be the address in this browser.

use std::net::{IpAddr, SocketAddr};

use qrcode::QrCode;
use serde::Serialize;

use crate::Origin;

pub(crate) struct Reach {
    pub(crate) public_url: Option<Origin>,
    pub(crate) listening: SocketAddr,
}

/// Who can follow a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Audience {
    /// Whoever can reach the page that asked, or the public URL.
    Others,
    /// Devices on this machine's network.
    Network,
    /// This machine alone.
    Nobody,
}

/// A link to a game or a room.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Invitation {
    link: String,
    audience: Audience,
    /// Its QR code, a row to a string, with `#` for each dark module.
    code: Vec<String>,
}

impl Reach {
    /// A link to `path` for someone other than the reader of a page at `origin`.
    pub(crate) fn invitation(&self, origin: &Origin, path: &str) -> Invitation {
        let (base, audience) = match self.public_url.as_ref().unwrap_or(origin) {
            base if !base.is_loopback => (base.to_string(), Audience::Others),
            base => network_address(self.listening).map_or((base.to_string(), Audience::Nobody), |address| {
                (format!("http://{address}"), Audience::Network)
            }),
        };
        let link = format!("{base}{path}");
        let code = QrCode::new(&link).expect("an origin is short");
        let modules = code.to_colors();
        let code = modules
            .chunks(code.width())
            .map(|row| row.iter().map(|module| module.select('#', ' ')).collect())
            .collect();
        Invitation { link, audience, code }
    }
}

/// Where other devices on the network reach a server that is `listening` so, if they can.
pub(crate) fn network_address(listening: SocketAddr) -> Option<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return Some(listening).filter(|_| !listening.ip().is_loopback());
    }
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    // Home routers give out 192.168, and containers' and tunnels' bridges rarely do.
    let preference = |address: &IpAddr| match address {
        IpAddr::V4(address) => {
            Some([192, 10].iter().position(|&first| first == address.octets()[0]).unwrap_or(2))
        }
        IpAddr::V6(_) => None,
    };
    let best = usable
        .map(|interface| interface.ip())
        .filter(|address| preference(address).is_some())
        .min_by_key(preference)?;
    Some(SocketAddr::new(best, listening.port()))
}
