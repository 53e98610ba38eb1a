#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| word_ladder::fuzzing::word_file(input));
