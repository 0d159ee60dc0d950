use std::{str::FromStr, time::Duration};

use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::monitoring::REQUEST_ID;

/// A scheme, host and port, such as `https://app.example.com`; or `*` for any.
#[derive(Clone, Debug)]
pub struct Origin(HeaderValue);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let is_bare =
            |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_some_and(|it| it == "/");
        let value = text.parse().ok().filter(|_| text == "*" || text.parse().is_ok_and(is_bare));
        value.map(Self).ok_or("expected an origin such as https://app.example.com, or *")
    }
}

pub(super) fn allows(origins: &[Origin], asking: &HeaderValue) -> bool {
    origins.iter().any(|Origin(allowed)| allowed == "*" || allowed == asking)
}

/// Tokens are never cookies, so a page from another origin has no credentials to borrow.
pub(super) fn layer(origins: Vec<Origin>) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |asking, _| allows(&origins, asking)))
        .allow_methods([Method::GET, Method::POST, Method::PUT])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([
            header::WWW_AUTHENTICATE,
            header::RETRY_AFTER,
            header::CONTENT_RANGE,
            header::ETAG,
            REQUEST_ID,
        ])
        .max_age(Duration::from_secs(3600))
}
