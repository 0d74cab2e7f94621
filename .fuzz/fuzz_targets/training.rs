//! HCPE and packed SFEN.

#![no_main]

use komadai_records::training::Packing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for sample in [Packing::Hcpe, Packing::PackedSfen].into_iter().flat_map(|it| it.read(bytes)).flatten() {
        let Ok(packed) = sample.to_hcpe() else { continue };
        let back = Packing::Hcpe.read(&packed).next().unwrap().unwrap();
        assert_eq!(back.to_hcpe().unwrap(), packed);
    }
});
