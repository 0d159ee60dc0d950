//! GraphiQL, served from the binary. The page holds no data: it asks for a token.

use axum::{
    Router,
    http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    response::Redirect,
    routing::get,
};

const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; \
                      img-src 'self' data:; frame-ancestors 'none'";

const FILES: [(&str, &str, &str); 3] = [
    ("/graphiql", "text/html; charset=utf-8", include_str!("../../graphiql/index.html")),
    (
        "/graphiql/graphiql.js",
        "text/javascript; charset=utf-8",
        include_str!("../../graphiql/dist/graphiql.js"),
    ),
    (
        "/graphiql/graphiql.css",
        "text/css; charset=utf-8",
        include_str!("../../graphiql/dist/graphiql.css"),
    ),
];

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let home = Router::new().route("/", get(Redirect::temporary("/graphiql")));
    FILES.into_iter().fold(home, |router, (path, media_type, body)| {
        let headers = [(CONTENT_TYPE, media_type), (CONTENT_SECURITY_POLICY, POLICY)];
        router.route(path, get((headers, body)))
    })
}
