//! Loads the dictionaries, at the start and on each SIGHUP.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use tokio::sync::oneshot;

use super::ServeError;
use crate::config::Settings;
use crate::dictionary::{Catalog, LoadError};
use crate::service::{Service, allocator};

/// Builds a catalog. For a reload, it is given the one that is being served.
pub type Loader = Box<dyn Fn(&Settings, Option<&Catalog>) -> Result<Catalog, LoadError> + Send>;

type Reply = oneshot::Sender<Result<(), LoadError>>;

/// A thread that is kept for this, since under a limit on threads the searches may take the rest.
pub struct Loads(Sender<Reply>);

impl Loads {
    pub fn start(service: Arc<Service>, loader: Loader) -> io::Result<Self> {
        let (sender, requests) = channel::<Reply>();
        std::thread::Builder::new().name("load".into()).spawn(move || {
            for (number, reply) in requests.into_iter().enumerate() {
                let load = || replace_catalog(&service, &loader, number > 0);
                let outcome = catch_unwind(AssertUnwindSafe(load));
                allocator::release_freed();
                if let Ok(outcome) = outcome {
                    drop(reply.send(outcome));
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Builds a catalog and serves it. On an error the old one stays.
    pub async fn load(&self) -> Result<(), ServeError> {
        let (reply, outcome) = oneshot::channel();
        drop(self.0.send(reply));
        Ok(outcome.await.map_err(|_| io::Error::other("loading met a bug"))??)
    }
}

fn replace_catalog(service: &Service, loader: &Loader, is_reload: bool) -> Result<(), LoadError> {
    let served = service.catalog();
    let catalog = loader(&service.settings, is_reload.then_some(&served))?;
    catalog.log();
    service.replace_catalog(catalog);
    Ok(())
}
