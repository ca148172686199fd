//! What the session check and the model client share.

use anyhow::{Context, Result};
use reqwest::{Client, Response, Url, redirect};

#[derive(Debug, thiserror::Error)]
pub enum HttpError {
    #[error("{0}")]
    Transport(String),
    #[error("the response is over {0} bytes")]
    TooLarge(usize),
}

impl From<reqwest::Error> for HttpError {
    /// The URL stays out of the message, since some providers put the key in it.
    fn from(error: reqwest::Error) -> Self {
        Self::Transport(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}

/// A client for one endpoint. It follows no redirect, so a key goes nowhere else.
pub fn client(url: &Url) -> Result<Client> {
    let mut builder = Client::builder()
        .user_agent(concat!("panda-proxy/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none());
    if url.scheme() == "http" {
        // Plain HTTP must work on a machine that has no root certificates.
        builder = builder.tls_certs_only([]);
    }
    builder.build().context("cannot set up HTTPS; are the system's root certificates installed?")
}

pub async fn body(mut response: Response, limit: usize) -> Result<Vec<u8>, HttpError> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > limit {
            return Err(HttpError::TooLarge(limit));
        }
        body.extend(chunk);
    }
    Ok(body)
}
