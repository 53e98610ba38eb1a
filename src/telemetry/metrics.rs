//! The Prometheus metrics. No label ever holds a caller's text.

use std::sync::LazyLock;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use super::process;

type Labels<const N: usize, Value = &'static str> = [(&'static str, Value); N];

const SECONDS: [f64; 12] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Answered {
    pub route: String,
    pub method: &'static str,
    pub status: u16,
}

pub struct Metrics {
    registry: Registry,
    pub requests: Family<Answered, Counter>,
    /// By `route`.
    pub latency: Family<Labels<1, String>, Histogram>,
    /// By `code`.
    pub refusals: Family<Labels<1>, Counter>,
    pub searches_running: Gauge,
    pub searches_queued: Gauge,
    pub bytes_in_flight: Gauge,
    pub connections: Gauge,
    /// By `dictionary`.
    pub dictionary_words: Family<Labels<1, String>, Gauge>,
    /// By `calendar`.
    pub calendar_days_left: Family<Labels<1, String>, Gauge>,
    /// By `result`.
    pub reloads: Family<Labels<1>, Counter>,
    pub dropped_log_lines: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("word_ladder");
        let all = &mut registry;
        let histograms = Family::<_, _>::new_with_constructor(|| Histogram::new(SECONDS));
        let metrics = Self {
            requests: add(all, "requests", "Requests answered", Family::default()),
            latency: add(
                all,
                "request_duration_seconds",
                "Time from headers to answer",
                histograms,
            ),
            refusals: add(all, "refusals", "Requests answered with an error", Family::default()),
            searches_running: add(
                all,
                "searches_running",
                "Threads now searching",
                Gauge::default(),
            ),
            searches_queued: add(
                all,
                "searches_queued",
                "Searches waiting for a thread",
                Gauge::default(),
            ),
            bytes_in_flight: add(
                all,
                "in_flight_bytes",
                "Bodies and unsent answers held",
                Gauge::default(),
            ),
            connections: add(all, "connections", "Open connections", Gauge::default()),
            dictionary_words: add(
                all,
                "dictionary_words",
                "Words in each dictionary",
                Family::default(),
            ),
            calendar_days_left: add(
                all,
                "calendar_days_left",
                "Published days after today",
                Family::default(),
            ),
            reloads: add(all, "reloads", "Reloads of the dictionaries", Family::default()),
            dropped_log_lines: add(
                all,
                "dropped_log_lines",
                "Log lines that stderr had no room for",
                Counter::default(),
            ),
            registry,
        };
        // An alert on a rise needs to have seen the zero.
        for result in ["ok", "failed"] {
            metrics.reloads.get_or_create_owned(&[("result", result)]);
        }
        for code in ["overloaded", "internal"] {
            metrics.refusals.get_or_create_owned(&[("code", code)]);
        }
        LazyLock::force(&process::STARTED);
        metrics
    }
}

impl Metrics {
    pub const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

    pub fn render(&self) -> String {
        let mut text = String::new();
        for registry in [&self.registry, &process::snapshot()] {
            let _ = prometheus_client::encoding::prometheus_text::encode(&mut text, registry);
        }
        text
    }
}
