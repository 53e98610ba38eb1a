//! The state of a running server.

use std::io;
use std::sync::Arc;

use arc_swap::ArcSwap;
use tokio::sync::watch;

use super::executor::Executor;
use super::memory::Memory;
use crate::config::Settings;
use crate::dictionary::Catalog;
use crate::telemetry::Metrics;

/// How far the server is from stopping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Serving,
    /// It still serves, but is not ready.
    Draining,
    /// Connections close as their requests end.
    Closing,
    /// The drain is nearly over, so requests that are left are refused.
    Refusing,
}

/// One of these is shared, in an `Arc`, by every connection and every search.
pub struct Service {
    pub settings: Settings,
    pub metrics: Metrics,
    pub executor: Arc<Executor>,
    pub memory: Arc<Memory>,
    pub stage: watch::Sender<Stage>,
    catalog: ArcSwap<Catalog>,
}

impl Service {
    /// Starts with no dictionaries.
    pub fn new(settings: Settings) -> io::Result<Self> {
        let metrics = Metrics::default();
        let memory = Arc::new(Memory::new(&settings.limits, &metrics));
        Ok(Self {
            executor: Arc::new(Executor::new(&settings.limits, Arc::clone(&memory), &metrics)?),
            memory,
            catalog: ArcSwap::default(),
            stage: watch::Sender::new(Stage::Serving),
            settings,
            metrics,
        })
    }

    /// A snapshot, which no reload changes.
    pub fn catalog(&self) -> Arc<Catalog> {
        self.catalog.load_full()
    }

    pub fn replace_catalog(&self, catalog: Catalog) {
        let sizes = &self.metrics.dictionary_words;
        let label = |name: &str| [("dictionary", name.to_owned())];
        for dictionary in catalog.dictionaries() {
            let words = dictionary.index.words.len().try_into().unwrap_or(i64::MAX);
            sizes.get_or_create(&label(&dictionary.name)).set(words);
        }
        let catalog = Arc::new(catalog);
        let old = self.catalog.swap(Arc::clone(&catalog));
        for gone in old.names().filter(|name| catalog.get(name).is_none()) {
            sizes.remove(&label(gone));
        }
    }

    pub fn is_draining(&self) -> bool {
        *self.stage.borrow() >= Stage::Draining
    }

    pub async fn reaches(&self, stage: Stage) {
        drop(self.stage.subscribe().wait_for(|&now| now >= stage).await);
    }
}
