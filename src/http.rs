//! What the session check and the model client share.

use std::net::IpAddr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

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
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    if host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback()) {
        // An HTTP proxy from the environment cannot reach a model on this machine.
        builder = builder.no_proxy();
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

/// The wait that a `Retry-After` header asks for, in seconds or as a date.
pub fn retry_after(header: &str, now: SystemTime) -> Option<Duration> {
    match header.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => Some(date(header)?.saturating_sub(now.duration_since(UNIX_EPOCH).ok()?)),
    }
}

/// The time since the Unix epoch of a date such as `Sun, 06 Nov 1994 08:49:37 GMT`.
fn date(text: &str) -> Option<Duration> {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    const DAYS_BEFORE: [u64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let words: Vec<&str> = text.trim().splitn(9, [' ', ':']).collect();
    let [_, day, month, year, hour, minute, second, "GMT"] = words[..] else { return None };
    let number = |word: &str| word.parse::<u16>().ok().map(u64::from);
    let month = MONTHS.iter().position(|name| *name == month)?;
    let year = number(year).filter(|year| *year >= 1970)?;
    let leap_days = |through: u64| through / 4 - through / 100 + through / 400;
    let leap_days = leap_days(if month < 2 { year - 1 } else { year }) - leap_days(1969);
    let days =
        (year - 1970) * 365 + leap_days + DAYS_BEFORE[month] + number(day)?.checked_sub(1)?;
    let minutes = (days * 24 + number(hour)?) * 60 + number(minute)?;
    Some(Duration::from_secs(minutes * 60 + number(second)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        // The last second of 29 February 2024.
        let now = UNIX_EPOCH + Duration::from_secs(1_709_251_199);
        for (header, millis) in [
            ("3", Some(3000)),
            ("0.5", Some(500)),
            ("Thu, 29 Feb 2024 23:59:59 GMT", Some(0)),
            ("Fri, 01 Mar 2024 00:00:04 GMT", Some(5000)),
            ("Sun, 06 Nov 1994 08:49:37 GMT", Some(0)),
            ("Fri, 00 Mar 2024 00:00:04 GMT", None),
            ("-1", None),
            ("1e999", None),
            ("soon", None),
        ] {
            assert_eq!(retry_after(header, now), millis.map(Duration::from_millis), "{header}");
        }
    }
}
