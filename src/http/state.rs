//! What every handler can reach.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use axum::http::HeaderValue;

use super::assets::Asset;
use super::representation::{Prepared, cache_control};
use crate::service::Service;

pub struct App {
    pub service: Arc<Service>,
    /// What `/openapi.json` serves, before the limits are filled in.
    pub routes: utoipa::openapi::OpenApi,
    /// For every answer that may be cached.
    pub cache_control: HeaderValue,
    /// These are made when first asked for, since most servers never are.
    pub spec: OnceLock<Prepared>,
    pub assets: OnceLock<HashMap<String, Asset>>,
}

pub type AppState = Arc<App>;

impl App {
    pub fn new(service: Arc<Service>, routes: utoipa::openapi::OpenApi) -> AppState {
        let cache_control = cache_control(service.settings.cache_max_age);
        Arc::new(Self {
            service,
            routes,
            cache_control,
            spec: OnceLock::new(),
            assets: OnceLock::new(),
        })
    }
}
