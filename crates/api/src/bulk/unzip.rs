//! The files in a zip.

use std::io::{Cursor, Read};

use encoding_rs::SHIFT_JIS;
use zip::{CompressionMethod, ZipArchive};

use crate::Error;
use crate::limits::{MAX_FILES, MAX_IMPORT_BYTES, MAX_UNPACKED_BYTES};

/// What operating systems leave in folders.
const LITTER: [&str; 4] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(super) struct Zip<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub(super) struct Member {
    pub(super) name: String,
    index: usize,
    /// As the zip states it. No more than this is ever unpacked.
    pub(super) bytes: usize,
    obstacle: Option<Error>,
}

impl<'a> Zip<'a> {
    /// Opens a zip and lists its files, without unpacking any.
    pub(super) fn open(bytes: &'a [u8]) -> Result<(Zip<'a>, Vec<Member>), Error> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::DamagedZip)?;
        if archive.len() > MAX_FILES {
            return Err(Error::TooManyMembers);
        }
        let mut members = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index).map_err(|_| Error::DamagedZip)?;
            let name = decode_name(file.name_raw());
            if name.ends_with('/') || name.split('/').any(|it| LITTER.contains(&it) || it.starts_with("._")) {
                continue;
            }
            let obstacle = match file.compression() {
                _ if file.encrypted() => Some(Error::EncryptedMember),
                _ if file.size() > MAX_IMPORT_BYTES as u64 => Some(Error::ImportTooLarge),
                CompressionMethod::Stored | CompressionMethod::Deflated => None,
                _ => Some(Error::UnknownCompression),
            };
            let bytes = if obstacle.is_none() { file.size() as usize } else { 0 };
            members.push(Member { name, index, bytes, obstacle });
        }
        if members.iter().map(|member| member.bytes as u64).sum::<u64>() > MAX_UNPACKED_BYTES as u64 {
            return Err(Error::TooMuchAtOnce);
        }
        Ok((Zip(archive), members))
    }

    pub(super) fn unpack(&mut self, member: &Member) -> Result<Vec<u8>, Error> {
        member.obstacle.clone().map_or(Ok(()), Err)?;
        let file = self.0.by_index(member.index).map_err(|_| Error::DamagedZip)?;
        let mut bytes = Vec::with_capacity(member.bytes);
        // Reading on to the end tests the checksum, and shows a size that was understated.
        match file.take(member.bytes as u64 + 1).read_to_end(&mut bytes) {
            Ok(length) if length != member.bytes => Err(Error::DamagedZip),
            Ok(_) if is_zip(&bytes) => Err(Error::NestedZip),
            Ok(_) => Ok(bytes),
            Err(_) => Err(Error::DamagedZip),
        }
    }
}

/// Japanese Windows writes names in Shift_JIS, and says nothing of it.
fn decode_name(raw: &[u8]) -> String {
    let name = str::from_utf8(raw).map_or_else(|_| SHIFT_JIS.decode(raw).0, Into::into);
    name.replace('\\', "/")
}
