//! Loads the dictionaries and the published calendars, at the start and on each SIGHUP.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use tokio::sync::oneshot;

use super::ServeError;
use crate::config::Settings;
use crate::dictionary::LoadError;
use crate::service::{Loaded, Service, allocator};

/// Reads the files. For a reload, it is given what is being served.
pub type Loader = Box<dyn Fn(&Settings, Option<&Loaded>) -> Result<Loaded, LoadError> + Send>;

type Reply = oneshot::Sender<Result<(), LoadError>>;

/// A thread that is kept for this, since under a limit on threads the searches may take the rest.
pub struct Loads(Sender<Reply>);

impl Loads {
    pub fn start(service: Arc<Service>, loader: Loader) -> io::Result<Self> {
        let (sender, requests) = channel::<Reply>();
        std::thread::Builder::new().name("load".into()).spawn(move || {
            for (number, reply) in requests.into_iter().enumerate() {
                let load = || load_and_serve(&service, &loader, number > 0);
                let outcome = catch_unwind(AssertUnwindSafe(load));
                allocator::release_freed();
                if let Ok(outcome) = outcome {
                    drop(reply.send(outcome));
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Reads the files and serves them. On an error the old ones stay.
    pub async fn load(&self) -> Result<(), ServeError> {
        let (reply, outcome) = oneshot::channel();
        drop(self.0.send(reply));
        Ok(outcome.await.map_err(|_| io::Error::other("loading met a bug"))??)
    }
}

fn load_and_serve(service: &Service, loader: &Loader, is_reload: bool) -> Result<(), LoadError> {
    let served = service.loaded();
    let loaded = loader(&service.settings, is_reload.then_some(&served))?;
    loaded.catalog.log();
    service.serve(loaded);
    Ok(())
}
