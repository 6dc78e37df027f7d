//! How the benchmarks tell what they have timed.

use std::time::Duration;

pub fn print(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!("{name}: median {:.3} ms, 99th percentile {:.3} ms, most {:.3} ms", at(0.5), at(0.99), at(1.0));
}
