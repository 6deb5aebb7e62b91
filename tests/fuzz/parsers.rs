//! Feeds the parser that `TFMEND_PARSER` names. `docs/architecture.md` has the command.

#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&str)> = LazyLock::new(|| {
    let name = std::env::var("TFMEND_PARSER").unwrap_or_default();
    let found = tfmend::fuzzing::PARSERS.iter().find(|(known, _)| *known == name);
    found.expect("TFMEND_PARSER names one of the parsers in src/fuzzing.rs").1
});

libfuzzer_sys::fuzz_target!(|text: &str| CHECK(text));
