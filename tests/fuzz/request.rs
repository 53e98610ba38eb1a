#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _status = word_ladder::fuzzing::request(input);
});
