//! The state of a running server.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use arc_swap::ArcSwap;
use jiff::Timestamp;
use tokio::sync::watch;

use super::calendars::Calendars;
use super::executor::Executor;
use super::memory::Memory;
use crate::calendars::{Published, PublishedCalendar};
use crate::config::Settings;
use crate::dictionary::{Catalog, LoadError, Loading, refuse_special};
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

/// All that is read from files. A reload makes another, and swaps it in whole.
#[derive(Default)]
pub struct Loaded {
    pub catalog: Catalog,
    pub published: Published,
}

impl Loaded {
    /// For a reload, `served` is what is being served.
    pub fn load(
        settings: &Settings,
        loading: &Loading,
        served: Option<&Self>,
    ) -> Result<Self, LoadError> {
        let catalog = match served {
            Some(served) => {
                let mut files = settings.calendars.values().filter_map(|own| own.path.as_deref());
                files.try_for_each(refuse_special)?;
                served.catalog.reload(settings, loading)?
            }
            None => Catalog::load(settings, loading)?,
        };
        let published = PublishedCalendar::load_all(settings, &catalog, Timestamp::now())?;
        Ok(Self { catalog, published })
    }
}

/// One of these is shared, in an `Arc`, by every connection and every search.
pub struct Service {
    pub settings: Settings,
    pub metrics: Metrics,
    pub executor: Arc<Executor>,
    pub memory: Arc<Memory>,
    pub stage: watch::Sender<Stage>,
    pub drawn: Calendars,
    loaded: ArcSwap<Loaded>,
    /// Held while the metrics are rendered, or one scrape could see another's half done.
    rendering: Mutex<()>,
}

impl Service {
    /// Starts with no dictionaries.
    pub fn new(settings: Settings) -> io::Result<Self> {
        let metrics = Metrics::default();
        let memory = Arc::new(Memory::new(&settings.limits, &metrics));
        Ok(Self {
            executor: Arc::new(Executor::new(&settings.limits, Arc::clone(&memory), &metrics)?),
            memory,
            drawn: Calendars::default(),
            loaded: ArcSwap::default(),
            rendering: Mutex::default(),
            stage: watch::Sender::new(Stage::Serving),
            settings,
            metrics,
        })
    }

    /// A snapshot, which no reload changes.
    pub fn loaded(&self) -> Arc<Loaded> {
        self.loaded.load_full()
    }

    pub fn serve(&self, loaded: Loaded) {
        self.loaded.store(Arc::new(loaded));
    }

    /// The metrics, with those of what is loaded as they are now.
    pub fn render_metrics(&self) -> String {
        let Loaded { catalog, published } = &*self.loaded();
        let Metrics { dictionary_words, calendar_days_left, .. } = &self.metrics;
        let number = |count: usize| count.try_into().unwrap_or(i64::MAX);
        let _alone = self.rendering.lock().unwrap_or_else(PoisonError::into_inner);
        dictionary_words.clear();
        for dictionary in catalog.dictionaries() {
            let label = [("dictionary", dictionary.name.clone())];
            dictionary_words.get_or_create(&label).set(number(dictionary.index.words.len()));
        }
        for (name, calendar) in published {
            let left = number(calendar.days_left(Timestamp::now()));
            calendar_days_left.get_or_create(&[("calendar", name.clone())]).set(left);
        }
        self.metrics.render()
    }

    pub fn is_draining(&self) -> bool {
        *self.stage.borrow() >= Stage::Draining
    }

    pub async fn reaches(&self, stage: Stage) {
        drop(self.stage.subscribe().wait_for(|&now| now >= stage).await);
    }
}
