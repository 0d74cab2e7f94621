//! The reader of USI and SFEN.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| komadai_fuzz::check_after("startpos\n", text));
