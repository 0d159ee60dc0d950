//! Artifacts' bytes, which travel beside GraphQL.

use std::path::{Path, PathBuf};

use reqwest::{Method, RequestBuilder, Response};

use super::{Api, Claim, Value, items, text};

impl Claim {
    pub fn put(&self, query: &[(&str, &str)]) -> RequestBuilder {
        let mut url = self.api.beside("artifacts");
        url.query_pairs_mut().extend_pairs(query);
        self.api.http.request(Method::PUT, url).bearer_auth(&self.api.token)
    }

    /// Answers with the artifact's id.
    pub async fn upload(&self, name: &str, role: &str, bytes: impl Into<reqwest::Body>) -> String {
        let request = self.put(&[("name", name), ("role", role)]).body(bytes);
        let answer: Value = request.send().await.unwrap().json().await.unwrap();
        assert!(answer.get("errors").is_none(), "{answer}");
        text(&answer["data"]["id"])
    }
}

impl Api {
    fn beside(&self, route: &str) -> reqwest::Url {
        reqwest::Url::parse(&self.url).unwrap().join(route).unwrap()
    }

    /// Uploads a file for a message or for changes, and answers with its id.
    pub async fn stage(&self, name: &str, bytes: &'static str) -> String {
        let mut url = self.beside("uploads");
        url.query_pairs_mut().append_pair("name", name);
        let request = self.http.put(url).bearer_auth(&self.token).body(bytes);
        let answer: Value = request.send().await.unwrap().json().await.unwrap();
        assert!(answer.get("errors").is_none(), "{answer}");
        text(&answer["data"]["id"])
    }

    /// Asks for an artifact's URL as an `<img>` would, with no token.
    pub async fn fetch(&self, url: &Value, headers: &[(&str, &str)]) -> Response {
        let request = self.http.get(self.beside(&text(url)));
        headers
            .iter()
            .fold(request, |it, (name, value)| it.header(*name, *value))
            .send()
            .await
            .unwrap()
    }

    pub async fn artifacts(&self, run: &str) -> Value {
        let fields = "artifacts(first: 500) { nodes { id name role mediaType size sha256 url } }";
        self.read("run", run, fields).await["artifacts"]["nodes"].take()
    }

    /// Each of a run's artifacts, as `name=content`.
    pub async fn files(&self, run: &str) -> Vec<String> {
        let mut files = Vec::new();
        for artifact in items(&self.artifacts(run).await) {
            let content = self.fetch(&artifact["url"], &[]).await.text().await.unwrap();
            files.push(format!("{}={content}", text(&artifact["name"])));
        }
        files
    }
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
