//! Clocks, and the figures made from them.

use std::hint::black_box;
use std::time::Instant;

use crate::harness::Server;

#[expect(clippy::cast_precision_loss, reason = "counts here are far below 2^52")]
pub fn real(count: usize) -> f64 {
    count as f64
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    let result = black_box(work());
    let seconds = started.elapsed().as_secs_f64();
    drop(result);
    // glibc tidies small freed blocks at the next large request. The next contender must not pay.
    drop(black_box(Vec::<u8>::with_capacity(1 << 16)));
    seconds
}

/// The median of each contender's figures. They take turns, so that all meet the same noise.
pub fn side_by_side<const N: usize>(
    rounds: usize,
    mut contenders: [&mut dyn FnMut() -> f64; N],
) -> [f64; N] {
    let mut figures = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (own, contender) in figures.iter_mut().zip(&mut contenders) {
            own.push(contender());
        }
    }
    figures.map(|own| percentile(own, 50))
}

pub fn percentile(mut figures: Vec<f64>, percent: usize) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() * percent / 100]
}

pub fn geometric_mean(figures: &[f64]) -> f64 {
    (figures.iter().map(|figure| figure.ln()).sum::<f64>() / real(figures.len())).exp()
}

/// The user and system time of a server so far.
pub fn cpu_seconds(server: &Server) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
    let user_and_system = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
}

/// The CPU seconds that a server spends on one `request`, over enough of them to outweigh the
/// kernel's coarse clock. Also gathers how long each took to answer.
pub fn server_seconds(server: &Server, latencies: &mut Vec<f64>, mut request: impl FnMut()) -> f64 {
    let used = || cpu_seconds(server);
    let (before, first, started) = (used(), latencies.len(), Instant::now());
    while started.elapsed().as_secs() < 1 {
        latencies.push(seconds(&mut request));
    }
    (used() - before) / real(latencies.len() - first)
}

/// A line of the kernel's status for a server, such as `VmRSS`, in bytes.
pub fn memory(process: u32, line: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kibibytes = status.split_once(line).unwrap().1.split_whitespace().nth(1).unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0
}
