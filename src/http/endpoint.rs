//! A route's one registration, and the way from a request to its handler.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};

use super::body;
use super::call::{Call, Failure};
use super::fields::{Field, Fields, Reader};
use super::openapi::Answer;
use super::problem::Problem;
use crate::config::Limits;
use crate::engine::Budget;
use crate::service::{Catalog, Lane, Service};

/// Just reading a larger body outlasts a short search.
const LARGEST_NEW_BODY: usize = 512 << 10;

/// Everything about a route. The router and the spec are both made from these.
pub struct Endpoint {
    pub path: &'static str,
    /// What a generated client calls it.
    pub name: &'static str,
    pub methods: &'static [Method],
    pub summary: &'static str,
    pub about: &'static str,
    pub fields: &'static [Field],
    pub answer: Answer,
    /// Fields as a JSON object, and the answer that a test holds them to.
    pub examples: &'static [(&'static str, &'static str)],
    pub handler: Handler,
}

#[derive(Clone, Copy)]
pub enum Handler {
    /// Runs on the blocking pool, from reading the fields to writing the JSON.
    Search(Search),
    /// Never waits behind a search.
    Immediate(fn(&Service) -> Result<Response, Problem>),
}

type Search = fn(&Call) -> Result<Vec<u8>, Failure>;

impl Endpoint {
    pub(super) fn method_router(&'static self, service: &Arc<Service>) -> MethodRouter {
        let filters = self.methods.iter().filter_map(|method| method.clone().try_into().ok());
        let service = Arc::clone(service);
        let handle = move |request: Request| async move {
            let outcome = match self.handler {
                Handler::Search(_) => self.search(&service, request).await,
                Handler::Immediate(answer) => answer(&service),
            };
            outcome.unwrap_or_else(IntoResponse::into_response)
        };
        on(filters.reduce(MethodFilter::or).expect("a route has a method"), handle)
    }

    async fn search(
        &'static self,
        service: &Arc<Service>,
        request: Request,
    ) -> Result<Response, Problem> {
        let catalog = service.catalog();
        let (head, incoming) = request.into_parts();
        let uri = head.uri;
        let body = match head.method {
            Method::POST => Some(body::read(incoming, service).await?),
            _ => None,
        };
        let is_large = body.as_ref().is_some_and(|body| body.as_ref().len() > LARGEST_NEW_BODY);
        let shared = Arc::clone(service);
        let work = move |budget: &Budget| {
            let reader = Reader { known: self.fields, limits: &shared.settings.limits, budget };
            self.call(&self.read(reader, &uri, body.as_ref().map(AsRef::as_ref))?, &catalog, reader)
        };
        let outcome =
            service.executor.run(if is_large { Lane::Long } else { Lane::New }, work).await;
        let json = outcome.map_err(|why| Problem::unfinished(why, &service.settings.limits))??;
        Ok(super::respond(super::JSON, body::answer(json, service)?))
    }

    fn read<'a>(
        &self,
        reader: Reader,
        uri: &'a Uri,
        body: Option<&'a [u8]>,
    ) -> Result<Fields<'a>, Problem> {
        let query = uri.query().unwrap_or_default();
        match body {
            Some(body) if query.is_empty() => reader.json(body),
            Some(_) => {
                Err(Problem::invalid("a POST takes its fields in the body, not in the query"))
            }
            None => {
                let segments = self.path.split('/').zip(uri.path().split('/'));
                let filled = segments.filter(|(own, _)| own.starts_with('{'));
                reader.query(filled.map(|(_, given)| given), query)
            }
        }
    }

    fn call(&self, fields: &Fields, catalog: &Catalog, reader: Reader) -> Result<Vec<u8>, Problem> {
        let Handler::Search(search) = self.handler else { return Err(Problem::internal()) };
        let Reader { limits, budget, .. } = reader;
        search(&Call { fields, catalog, limits, budget }).map_err(|failure| match failure {
            Failure::Problem(problem) => problem,
            Failure::Stop(stop) => Problem::stopped(stop, limits),
        })
    }

    /// The JSON that a GET with these fields would get, with no server and no deadline.
    pub fn ask(
        &self,
        texts: &[(&str, String)],
        catalog: &Catalog,
        limits: &Limits,
    ) -> Result<Vec<u8>, Problem> {
        let reader = Reader { known: self.fields, limits, budget: &Budget::unlimited() };
        self.call(&reader.texts(texts)?, catalog, reader)
    }

    /// Like [`Self::ask`], for a request as it came.
    #[cfg(fuzzing)]
    pub fn ask_raw(
        &self,
        uri: &Uri,
        body: Option<&[u8]>,
        catalog: &Catalog,
        limits: &Limits,
    ) -> Result<Vec<u8>, Problem> {
        let reader = Reader { known: self.fields, limits, budget: &Budget::unlimited() };
        self.call(&self.read(reader, uri, body)?, catalog, reader)
    }
}
