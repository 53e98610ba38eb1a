//! The service in this process.

use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tower::ServiceExt;

use super::common::{Folder, Reply, target};
use crate::api::{self, Context};
use crate::config::{DictionaryPath, Settings};
use crate::dictionary::Loading;
use crate::engine::budget::Budget;
use crate::service::{Loaded, Service};

/// A function of `api`.
pub type Question<R, A> = fn(Context, &R) -> Result<A, api::Error>;

pub struct Site {
    service: Arc<Service>,
    router: Router,
    runtime: Runtime,
}

impl Site {
    /// With the built-in dictionaries, which are loaded once.
    pub fn builtin() -> &'static Self {
        static SITE: LazyLock<Site> = LazyLock::new(|| Site::new(Settings::default()));
        &SITE
    }

    /// With no dictionaries.
    pub fn bare() -> Self {
        Self::with("")
    }

    /// With no dictionaries, and the text of a config file.
    pub fn with(config: &str) -> Self {
        Self::serving(&Folder::with(&[]), config)
    }

    /// With the lists in a folder and no others, and the text of a config file.
    pub fn serving(folder: &Folder, config: &str) -> Self {
        let dictionary_paths = vec![DictionaryPath { name: None, path: folder.path().into() }];
        Self::new(Settings {
            dictionary_paths,
            no_builtin: true,
            ..toml::from_str(config).unwrap()
        })
    }

    /// With a list `a` and these settings of its own, whose files are in `folder`.
    pub fn with_list(folder: &Folder, list: &str, settings: &str) -> Self {
        let config = format!("no_builtin = true\n[dictionaries.a]\n{settings}");
        let mut settings: Settings = toml::from_str(&config).unwrap();
        let own = settings.dictionaries.get_mut("a").unwrap();
        own.path = Some(folder.path().join(list));
        for file in own.side_files().into_iter().flatten() {
            *file = folder.path().join(&*file);
        }
        Self::new(settings)
    }

    fn new(mut settings: Settings) -> Self {
        // A test build on a busy machine is slow, and no answer should depend on that.
        settings.limits.search_timeout = Duration::from_secs(30);
        settings.limits.queue_timeout = Duration::from_secs(60);
        let loading = Loading { limits: &settings.limits, progress: &AtomicUsize::new(0) };
        let loaded = Loaded::load(&settings, &loading, None).unwrap();
        let service = Arc::new(Service::new(settings).unwrap());
        service.serve(loaded);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        Self { router: crate::http::router(&service), service, runtime }
    }

    pub fn reload(&self) {
        let settings = &self.service.settings;
        let loading = Loading { limits: &settings.limits, progress: &AtomicUsize::new(0) };
        self.service.serve(Loaded::load(settings, &loading, Some(&self.service.loaded())).unwrap());
    }

    /// Calls `api` itself, with no deadline.
    #[track_caller]
    pub fn ask<R: DeserializeOwned>(
        &self,
        question: Question<R, impl Serialize>,
        fields: &Value,
    ) -> Value {
        let request = serde_json::from_str(&fields.to_string()).unwrap();
        let budget = Budget::without_deadline(self.service.settings.limits.sizes());
        json!(self.within(&budget, |context| question(context, &request)).unwrap())
    }

    /// Gives `work` what a request with this budget would have.
    pub fn within<T>(&self, budget: &Budget, work: impl FnOnce(Context) -> T) -> T {
        let Loaded { catalog, published } = &*self.service.loaded();
        let limits = &self.service.settings.limits;
        work(Context { catalog, published, drawn: &self.service.drawn, limits, budget })
    }

    /// Goes through the router. `line` is a method and a target, and may go on to headers.
    pub fn send(&self, line: &str, body: impl AsRef<[u8]>) -> Reply {
        let mut lines = line.lines();
        let (method, target) = lines.next().unwrap().split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(target);
        for (name, value) in lines.map(|header| header.split_once(": ").unwrap()) {
            request = request.header(name, value);
        }
        let request = request.body(Body::from(body.as_ref().to_vec())).unwrap();
        self.runtime.block_on(async {
            let (head, body) = self.router.clone().oneshot(request).await.unwrap().into_parts();
            let headers = head.headers.iter();
            let headers =
                headers.map(|(name, value)| (name.to_string(), value.to_str().unwrap().into()));
            let body = axum::body::to_bytes(body, usize::MAX).await.unwrap().into();
            Reply { status: head.status.as_u16(), headers: headers.collect(), body }
        })
    }

    #[track_caller]
    pub fn get(&self, target: &str) -> Value {
        self.send(&format!("GET {target}"), "").ok()
    }

    /// Sends fields by GET.
    #[track_caller]
    pub fn query(&self, route: &str, fields: &Value) -> Value {
        self.get(&target(route, fields))
    }

    #[track_caller]
    pub fn post(&self, route: &str, fields: &Value) -> Value {
        self.send(&format!("POST {route}"), fields.to_string()).ok()
    }
}
