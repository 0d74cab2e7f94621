//! Decoding, and telling the formats apart.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| komadai_fuzz::check(komadai_records::read_bytes(bytes)));
