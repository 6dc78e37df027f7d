//! Damaged files and messages are refused or played, and never make the program panic.

mod readers;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use self::readers::READERS;
use crate::lan::network;

/// A place, how many bytes go there, and what comes in their stead.
type Edit = (Index, usize, Vec<u8>);

fn edit() -> impl Strategy<Value = Edit> {
    let words = ["0", "-1", "99999", ".nan", "1e39", "4294967295", "null", "\n", "[]", "é"].map(Vec::from);
    // As postcard has them: the greatest numbers of 16, 32 and 64 bits, and a float that is no number.
    let numbers: [&[u8]; 4] = [
        b"\xff\xff\x03",
        b"\xfe\xff\xff\xff\x0f",
        b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01",
        b"\0\0\xc0\x7f",
    ];
    let byte = prop_oneof![any::<u8>(), 0..24u8, b' '..b'~'].prop_map(|byte| vec![byte]);
    let change = prop_oneof![
        4 => (Just(1), byte),
        1 => (0..9usize, select(words.to_vec())),
        2 => (select(vec![1, 1, 4]), select(numbers.map(Vec::from).to_vec())),
    ];
    (any::<Index>(), change).prop_map(|(at, (gone, new))| (at, gone, new))
}

/// `PROPTEST_CASES=2560` makes it ten times as many.
fn bears_damage(name: &str, cases: u32) {
    let cases = cases * ProptestConfig::default().cases / 256;
    let reader = READERS.iter().find(|it| it.name == name).unwrap();
    let samples = (reader.samples)();
    for (place, sample) in samples.iter().enumerate() {
        assert!((reader.read)(sample), "sample {place} is refused as it is");
    }
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    };
    let refused = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(
        &(any::<Index>(), prop::collection::vec(edit(), 1..3)),
        |(which, edits)| {
            let mut input = which.get(&samples).clone();
            for (at, gone, new) in edits {
                let at = at.index(input.len());
                input.splice(at..(at + gone).min(input.len()), new);
            }
            let Ok(is_accepted) = std::panic::catch_unwind(|| (reader.read)(&input)) else {
                let file = format!(
                    "{}/{name}-{:x}",
                    env!("CARGO_TARGET_TMPDIR"),
                    xxhash_rust::xxh3::xxh3_64(&input)
                );
                std::fs::write(&file, input).unwrap();
                return Err(TestCaseError::fail(format!(
                    "mend this, and move {file} to tests/fixtures/findings"
                )));
            };
            refused.update(|count| count + u32::from(!is_accepted));
            Ok(())
        },
    );
    outcome.unwrap();
    assert!((1..cases).contains(&refused.get()), "{} of {cases} are refused", refused.get());
}

#[test]
fn levels_bear_damage() {
    bears_damage("level", 150);
    bears_damage("lay", 60);
}

#[test]
fn patterns_models_and_settings_bear_damage() {
    bears_damage("pattern", 2000);
    bears_damage("vox", 500);
    bears_damage("settings", 300);
}

#[test]
fn worlds_bear_damage_under_their_checksums() {
    bears_damage("world", 200);
}

#[test]
fn replays_bear_damage_under_their_checksums() {
    bears_damage("replay", 120);
}

#[test]
fn a_host_bears_damaged_messages() {
    bears_damage("guest", 120);
}

#[test]
fn a_guest_bears_damaged_messages() {
    bears_damage("host", 120);
}

/// Each is named for its reader.
#[test]
fn what_the_fuzzer_has_found_does_no_harm() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/findings");
    let files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    let panics = |file: &&std::path::PathBuf| {
        let name = file.file_name().unwrap().to_string_lossy();
        let reader = READERS.iter().find(|it| name.starts_with(it.name)).unwrap();
        std::panic::catch_unwind(|| (reader.read)(&std::fs::read(file).unwrap())).is_err()
    };
    assert_eq!(files.iter().filter(panics).collect::<Vec<_>>(), [""; 0].map(std::path::Path::new));
}
