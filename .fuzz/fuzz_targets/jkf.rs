//! The reader of JKF.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| komadai_fuzz::check_after("{\"x\":0,", text));
