//! The reader of CSA.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| komadai_fuzz::check_after("V3.0\n", text));
