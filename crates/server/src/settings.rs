use std::fmt;
use std::net::IpAddr;
use std::num::NonZeroU16;
use std::str::FromStr;
use std::sync::Arc;

use axum::http::Uri;
use komadai_players::Analyser;

/// What an operator may choose.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Where others reach the server, for the links that it gives out.
    pub public_url: Option<Origin>,
    /// The reverse proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// How many people may share one address. Every limit on a client is in proportion.
    pub people_per_address: NonZeroU16,
    /// An engine that takes the place of Komadai's own in analysis and review. No request can choose one.
    pub analyser: Option<Arc<dyn Analyser>>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            public_url: None,
            trusted_proxies: Vec::new(),
            people_per_address: NonZeroU16::new(40).expect("it is not 0"),
            analyser: None,
        }
    }
}

/// A scheme, a host and perhaps a port, such as `https://shogi.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    text: String,
    /// Whether it means a different machine to each reader.
    pub(crate) is_loopback: bool,
}

/// The text is not an [`Origin`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected http:// or https:// and a host with no path, such as https://shogi.example.org")]
#[non_exhaustive]
pub struct BadOrigin;

impl FromStr for Origin {
    type Err = BadOrigin;

    fn from_str(text: &str) -> Result<Origin, BadOrigin> {
        let uri: Uri = text
            .parse()
            .ok()
            .filter(|_| text.len() < 300 && !text.contains(['@', '#', '?']))
            .ok_or(BadOrigin)?;
        let (Some(scheme @ ("http" | "https")), Some(authority), "/") =
            (uri.scheme_str(), uri.authority(), uri.path())
        else {
            return Err(BadOrigin);
        };
        let host = authority.host().to_ascii_lowercase();
        let is_own = |address: IpAddr| address.is_loopback() || address.is_unspecified();
        let is_loopback = host.rsplit('.').next() == Some("localhost")
            || host.trim_matches(['[', ']']).parse().is_ok_and(is_own);
        Ok(Origin { text: format!("{scheme}://{authority}"), is_loopback })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
