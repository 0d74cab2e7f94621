//! The reader of Western move text.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| komadai_fuzz::check_after("[Event \"x\"]\n", text));
