//! Who may ask, and the headers that every answer carries.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::connect_info::{ConnectInfo, Connected};
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::IncomingStream;
use tokio::net::TcpListener;

use super::failure::Failure;
use crate::app::{Asker, parameter};

/// The page's own files and the user's own photo; nothing inline, and no text taken as HTML.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

const SAFETY_HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    // The address holds the token, so other sites must not be told it.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// The address of this machine that a client connected to.
#[derive(Clone, Copy)]
pub(super) struct LocalAddress(Option<IpAddr>);

impl Connected<IncomingStream<'_, TcpListener>> for LocalAddress {
    fn connect_info(stream: IncomingStream<'_, TcpListener>) -> Self {
        // An answer's last packet need not wait for the one before it to be acknowledged.
        let _ = stream.io().set_nodelay(true);
        Self(stream.io().local_addr().ok().map(|address| address.ip().to_canonical()))
    }
}

pub(super) struct Guard {
    token: Option<String>,
    /// Browsers share cookies between the ports of a host, so the name has the port.
    cookie_name: String,
}

impl Guard {
    pub(super) fn new(token: Option<String>, port: u16) -> Self {
        Self { token, cookie_name: format!("gridlens-{port}") }
    }

    fn admit(&self, uri: &Uri, headers: &HeaderMap, local: LocalAddress) -> Result<(), Failure> {
        let refuse = |code| Err(Failure::new(StatusCode::FORBIDDEN, code));
        let Some(host) = text(headers, header::HOST).filter(|host| names_us(host, local)) else {
            return refuse("foreign-host");
        };
        if headers.get(header::ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
            return refuse("foreign-origin");
        }
        let Some(token) = &self.token else { return Ok(()) };
        let bearer = text(headers, header::AUTHORIZATION).and_then(|a| a.strip_prefix("Bearer "));
        let cookie = text(headers, header::COOKIE).and_then(|c| cookie_value(c, &self.cookie_name));
        let linked = uri.query().and_then(|query| parameter(query, "token"));
        let mut shown = [linked.as_deref(), bearer, cookie].into_iter().flatten();
        if shown.any(|shown| same_secret(shown, token)) { Ok(()) } else { refuse("no-token") }
    }

    /// The link carries the token once; the page's own requests then carry it in this cookie.
    fn cookie(&self) -> Option<HeaderValue> {
        let (name, token) = (&self.cookie_name, self.token.as_ref()?);
        format!("{name}={token}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Strict").parse().ok()
    }
}

/// Wraps every route.
pub(super) async fn protect(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(local): ConnectInfo<LocalAddress>,
    mut request: Request,
    next: Next,
) -> Response {
    let uri = request.uri().clone();
    let languages = text(request.headers(), header::ACCEPT_LANGUAGE).unwrap_or_default();
    let asker = Asker::of(uri.query().unwrap_or_default(), languages);
    let verdict = guard.admit(&uri, request.headers(), local);
    let cookie = guard.cookie().filter(|_| verdict.is_ok() && uri.path() == "/");
    request.extensions_mut().insert(asker.lang);

    let mut response = match verdict {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    if let Some(failure) = response.extensions_mut().remove::<Failure>() {
        response = failure.worded(asker, uri.path().starts_with("/api/"));
    }
    let headers = response.headers_mut();
    headers.extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    for (name, value) in SAFETY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Any site can point a name of its own at this machine, so only `localhost` and the very
/// address that was connected to will do. The port is free, so that a tunnel works.
fn names_us(host: &str, local: LocalAddress) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || Some(ip) == local.0,
        Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
    }
}

/// Compares in a time that does not tell how much was right.
fn same_secret(a: &str, b: &str) -> bool {
    let difference = a.bytes().zip(b.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
    a.len() == b.len() && std::hint::black_box(difference) == 0
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn cookie_value<'a>(cookies: &'a str, name: &str) -> Option<&'a str> {
    cookies.split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_names_are_ours() {
        let local = LocalAddress(Some([192, 168, 1, 20].into()));
        for host in ["localhost:8181", "LOCALHOST", "127.0.0.1:1", "[::1]:8181", "192.168.1.20:80"]
        {
            assert!(names_us(host, local), "{host}");
        }
        for host in ["", "example.com", "localhost.example.com", "192.168.1.21", "a@localhost"] {
            assert!(!names_us(host, local), "{host}");
        }
    }
}
