//! Feeds libFuzzer's inputs to the reader that the folder `CORPUS` is named for.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/lan/network.rs"]
mod network;
#[path = "../../tests/mangled/readers.rs"]
mod readers;

use std::path::PathBuf;
use std::sync::LazyLock;

use readers::{READERS, Reader};

/// With its samples written to the corpus.
static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let corpus = PathBuf::from(std::env::var_os("CORPUS").expect("tools/fuzz sets it"));
    let reader = READERS.iter().find(|it| corpus.ends_with(it.name)).expect("there is no such reader");
    for (place, sample) in (reader.samples)().iter().enumerate() {
        std::fs::write(corpus.join(format!("sample-{place}")), sample).unwrap();
    }
    reader
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&READER), |input| {
    (READER.read)(input);
});
