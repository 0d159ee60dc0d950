//! The console and GraphiQL, served from the binary. They hold no data: each asks for a token.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    middleware::map_response_with_state,
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};

use super::App;

/// It ends with `connect-src`, so that an identity provider can be added.
const CONSOLE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
                              img-src 'self'; base-uri 'none'; form-action 'none'; \
                              frame-ancestors 'none'; connect-src 'self'";
const GRAPHIQL_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
                               font-src data:; img-src 'self' data:; frame-ancestors 'none'";

const HTML: &str = "text/html; charset=utf-8";
const IMAGE: &str = "image/svg+xml";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// The console's own router takes it from there.
const SECTIONS: [&str; 11] = [
    "work",
    "sessions",
    "collaborations",
    "archives",
    "batches",
    "budgets",
    "search",
    "usage",
    "team",
    "account",
    "sign-in",
];

pub(super) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let console = |media_type, body| file(CONSOLE_POLICY, media_type, body);
    let graphiql = |media_type, body| file(GRAPHIQL_POLICY, media_type, body);
    let page = console(HTML, include_str!("../../console/index.html"))
        .layer(map_response_with_state(app.clone(), allow_provider));
    let views = SECTIONS.iter().flat_map(|it| [format!("/{it}"), format!("/{it}/{{*rest}}")]);
    views
        .fold(Router::new(), |router, path| router.route(&path, page.clone()))
        .route("/", page)
        .route("/console.js", console(SCRIPT, include_str!("../../console/console.js")))
        .route("/console.css", console(STYLE, include_str!("../../console/console.css")))
        .route("/console.svg", console(IMAGE, include_str!("../../console/console.svg")))
        .route("/waiting.svg", console(IMAGE, include_str!("../../console/waiting.svg")))
        .route("/graphiql", graphiql(HTML, include_str!("../../graphiql/index.html")))
        .route(
            "/graphiql/graphiql.js",
            graphiql(SCRIPT, include_str!("../../graphiql/dist/graphiql.js")),
        )
        .route(
            "/graphiql/graphiql.css",
            graphiql(STYLE, include_str!("../../graphiql/dist/graphiql.css")),
        )
}

async fn allow_provider(State(app): State<Arc<App>>, mut page: Response) -> Response {
    let origins = app.authenticator.provider.iter().flat_map(|verifier| verifier.origins());
    let policy = origins.fold(CONSOLE_POLICY.to_owned(), |policy, it| format!("{policy} {it}"));
    let policy = policy.try_into().expect("an origin is ASCII");
    page.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    page
}

/// A browser checks its copy each time, so an upgrade shows at once.
fn file(
    policy: &'static str,
    media_type: &'static str,
    body: &'static str,
) -> MethodRouter<Arc<App>> {
    let mut hasher = DefaultHasher::new();
    (policy, body).hash(&mut hasher);
    let tag = format!("\"{:x}\"", hasher.finish());
    get(async move |asked: HeaderMap| {
        let is_current = asked.get(header::IF_NONE_MATCH).is_some_and(|it| *it == tag);
        let headers = [
            (header::CONTENT_TYPE, media_type),
            (header::CONTENT_SECURITY_POLICY, policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, &tag),
        ];
        let (status, body) =
            if is_current { (StatusCode::NOT_MODIFIED, "") } else { (StatusCode::OK, body) };
        (status, headers, body).into_response()
    })
}
