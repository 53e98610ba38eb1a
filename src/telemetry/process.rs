//! The metrics that Prometheus's own clients give for any process. Most come from Linux's `/proc`,
//! and are left out elsewhere.

use std::fs;
use std::sync::LazyLock;
use std::time::SystemTime;

use cpu_time::ProcessTime;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

pub static STARTED: LazyLock<SystemTime> = LazyLock::new(SystemTime::now);

/// The figures as they are now.
pub fn snapshot() -> Registry {
    let mut registry = Registry::with_prefix("process");
    if let Ok(used) = ProcessTime::try_now() {
        let seconds = ConstCounter::new(used.as_duration().as_secs_f64());
        registry.register("cpu_seconds", "User and system processor time", seconds);
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let number =
        |name: &str| status.split_once(name)?.1.split_whitespace().next()?.parse::<u64>().ok();
    for (name, help, value) in [
        ("resident_memory_bytes", "Resident memory", number("VmRSS:").map(|kib| kib << 10)),
        ("virtual_memory_bytes", "Virtual memory", number("VmSize:").map(|kib| kib << 10)),
        ("threads", "Threads", number("Threads:")),
        (
            "open_fds",
            "Open files",
            fs::read_dir("/proc/self/fd").ok().map(|open| open.count() as u64),
        ),
        ("max_fds", "The limit on open files", rlimit::increase_nofile_limit(0).ok()),
        (
            "start_time_seconds",
            "The start, in Unix time",
            STARTED.duration_since(SystemTime::UNIX_EPOCH).ok().map(|since| since.as_secs()),
        ),
    ] {
        if let Some(value) = value.and_then(|value| i64::try_from(value).ok()) {
            registry.register(name, help, ConstGauge::new(value));
        }
    }
    registry
}
