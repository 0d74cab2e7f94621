//! Ids and tokens. An id lets anyone watch, and take a free seat; a token holds a seat.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::referee::invalid;
use crate::failure::Failure;

/// 96 bits, from a generator that is fit for secrets.
pub(super) fn new_id() -> String {
    rand::random::<[u8; 12]>().iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn new_token() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}

/// All that is kept of a token. Being random, it needs no salt, and comparing hashes leaks nothing of it.
pub(super) fn hash(token: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(token))
}

/// Enough of an id to follow a game through the log, and too little to open it.
pub(super) fn short(id: &str) -> &str {
    id.get(..6).unwrap_or("")
}

/// A client's own token, which makes a request safe to send again, or else a new one.
pub(super) fn chosen_token(token: Option<String>) -> Result<String, Failure> {
    const LENGTHS: std::ops::RangeInclusive<usize> = 32..=128;
    let token = token.unwrap_or_else(new_token);
    if !LENGTHS.contains(&token.len()) || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        let (least, most) = LENGTHS.into_inner();
        return Err(invalid(format!("a token is {least} to {most} random letters and digits")));
    }
    Ok(token)
}
