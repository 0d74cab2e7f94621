//! The reader of KIF, KI2 and BOD.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| komadai_fuzz::check_after("#KIF version=2.0\n", text));
