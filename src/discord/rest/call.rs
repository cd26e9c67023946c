//! One request, which can be sent more than once.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde::Serialize;
use serenity::http::{LightMethod, RatelimitingBucket, Request, Route};

use super::Failure;
use crate::discord::outgoing::Payload;
use crate::protocol::File;

const TIMEOUT: Duration = Duration::from_secs(8);
/// Bytes a second. Files lengthen the time-out by as much as they take at this speed.
const SLOWEST_UPLOAD: f64 = 64_000.0;

pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    query: Option<Vec<(&'static str, String)>>,
    json: Option<String>,
    files: Vec<File>,
    /// The whole time allowed, for a request that Discord is waiting for.
    urgent: Option<Duration>,
}

/// The requests that count against one of Discord's limits for a route.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bucket(LightMethod, RatelimitingBucket);

impl<'a> Call<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self { method, route, query: None, json: None, files: Vec::new(), urgent: None }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        let json = serde_json::to_string(body).expect("request bodies are plain data");
        Self { json: Some(json), ..self }
    }

    pub fn files(self, files: Vec<File>) -> Self {
        Self { files, ..self }
    }

    pub fn message(self, payload: Payload) -> Self {
        self.json(&payload).files(payload.files)
    }

    pub fn query(self, pairs: Vec<(&'static str, String)>) -> Self {
        Self { query: Some(pairs), ..self }
    }

    pub fn urgent(self, timeout: Duration) -> Self {
        Self { urgent: Some(timeout), ..self }
    }

    pub fn upload_size(&self) -> usize {
        self.files.iter().map(|file| file.bytes.len()).sum()
    }

    pub(super) fn is_urgent(&self) -> bool {
        self.urgent.is_some()
    }

    pub(super) fn bucket(&self) -> Bucket {
        Bucket(self.method, self.route.ratelimiting_bucket())
    }

    fn timeout(&self) -> Duration {
        let upload = Duration::from_secs_f64(self.upload_size() as f64 / SLOWEST_UPLOAD);
        self.urgent.unwrap_or(TIMEOUT + upload)
    }

    pub(super) fn build(
        &self,
        client: &Client,
        authorization: &str,
        api_url: Option<&str>,
    ) -> Result<RequestBuilder, Failure> {
        let json = self.json.as_ref().filter(|_| self.files.is_empty());
        let request = Request::new(self.route, self.method)
            .params(self.query.clone())
            .body(json.map(|json| json.clone().into_bytes()))
            .build(client, authorization, api_url)
            .map_err(|_| Failure::Unsure("a request could not be built".into()))?
            .timeout(self.timeout());
        if self.files.is_empty() {
            return Ok(request);
        }
        let (client, request) = request.build_split();
        let mut request = request?;
        request.headers_mut().remove(reqwest::header::CONTENT_LENGTH);
        Ok(RequestBuilder::from_parts(client, request).multipart(self.form()?))
    }

    /// serenity numbers uploads only inside its own client, so the form is made here.
    fn form(&self) -> reqwest::Result<Form> {
        let mut form = Form::new().text("payload_json", self.json.clone().unwrap_or_default());
        for (index, file) in self.files.iter().enumerate() {
            let kind = match file.name.ends_with(".png") {
                true => "image/png",
                false => "text/plain; charset=utf-8",
            };
            let part = Part::bytes(file.bytes.to_vec()).file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str(kind)?);
        }
        Ok(form)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upload_gets_time_for_its_size() {
        let call = |size| Call::get(Route::Gateway).files(vec![File::new("a.csv", vec![0; size])]);
        assert_eq!([0, 6_400_000].map(|size| call(size).timeout().as_secs()), [8, 108]);
    }
}
