//! What every handler can reach.

use std::sync::Arc;

use crate::service::Service;

pub struct App {
    pub service: Arc<Service>,
    /// What `/openapi.json` serves, before the limits are filled in.
    pub routes: utoipa::openapi::OpenApi,
}

pub type AppState = Arc<App>;
