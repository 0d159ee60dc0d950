//! Reads a `postgres://` URL as libpq does. Whatever would make the connection less safe than the
//! URL asks is refused by name.

use std::{env, fs::File, time::Duration};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
};
use url::{Url, form_urlencoded};

use super::OpenError;

/// The parameters that the driver understands.
const PASSED_ON: [&str; 12] = [
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
    "statement-cache-capacity",
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
];

/// Parameters with the variable that libpq takes each from, and the values that Baton can honour.
const RESTRICTED: [(&str, &str, &[&str]); 12] = [
    ("channel_binding", "PGCHANNELBINDING", &["prefer", "disable"]),
    ("gssencmode", "PGGSSENCMODE", &["prefer", "disable"]),
    ("require_auth", "PGREQUIREAUTH", &[]),
    ("requirepeer", "PGREQUIREPEER", &[]),
    ("sslcrl", "PGSSLCRL", &[]),
    ("sslcrldir", "PGSSLCRLDIR", &[]),
    ("sslpassword", "", &[]),
    ("sslcompression", "", &["0"]),
    ("sslnegotiation", "", &["postgres"]),
    ("sslsni", "", &["1"]),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    // Baton writes, so it always looks for the primary.
    ("target_session_attrs", "PGTARGETSESSIONATTRS", &["any", "read-write", "primary"]),
];

struct Parameters(Vec<(String, String)>);

/// One for each host, in the order in which to try them.
pub(super) fn parse(url: &str) -> Result<Vec<PgConnectOptions>, OpenError> {
    let rest = url.strip_prefix("postgres://").or(url.strip_prefix("postgresql://"));
    let (rest, query) =
        rest.map(|it| it.split_once('?').unwrap_or((it, ""))).ok_or(OpenError::Url)?;
    let (authority, database) = rest.split_once('/').unwrap_or((rest, ""));
    let (user, hosts) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let mut parameters = Parameters::parse(query);
    parameters.check()?;
    parameters.complete_tls()?;

    let mut all = Vec::new();
    for host in hosts.split(',') {
        let host = if host.is_empty() && !user.is_empty() { "localhost" } else { host };
        let url = Url::parse(&format!("postgres://{user}{host}/{database}"));
        let url = url.map_err(|_| OpenError::Url)?;
        for pairs in parameters.for_each_host() {
            let mut url = url.clone();
            url.query_pairs_mut().extend_pairs(pairs);
            let options = url.as_str().parse::<PgConnectOptions>().map_err(|_| OpenError::Url)?;
            // PgBouncer refuses that parameter, and floats are exact without it.
            let options = options.extra_float_digits(None);
            // The driver keeps 100 statements, and Baton has more.
            let has_capacity =
                url.query_pairs().any(|(name, _)| name == "statement-cache-capacity");
            let options =
                if has_capacity { options } else { options.statement_cache_capacity(250) };
            // The driver would warn of each slow statement, with its whole text.
            all.push(options.log_slow_statements(log::LevelFilter::Debug, Duration::from_secs(1)));
        }
    }
    Ok(all)
}

impl Parameters {
    fn parse(query: &str) -> Self {
        let name = |name: &str| {
            name.replace("ssl-ca", "sslrootcert")
                .replace("ssl-root-", "sslroot")
                .replace("ssl-", "ssl")
        };
        Self(
            form_urlencoded::parse(query.as_bytes())
                .map(|(it, value)| (name(&it), value.into()))
                .collect(),
        )
    }

    fn get(&self, name: &str, variable: &str) -> Option<String> {
        let given = self.0.iter().rev().find(|(it, _)| it == name).map(|(_, value)| value.clone());
        given.or_else(|| env::var(variable).ok()).filter(|value| !value.is_empty())
    }

    fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(it, _)| it != name);
        self.0.push((name.to_owned(), value.to_owned()));
    }

    /// The driver would log an unknown parameter with its value, which may be a password.
    fn check(&mut self) -> Result<(), OpenError> {
        for (name, variable, honoured) in RESTRICTED {
            if self.get(name, variable).is_some_and(|value| !honoured.contains(&&*value)) {
                return Err(OpenError::Unsupported(name.to_owned()));
            }
        }
        let is_passed_on = |name: &str| PASSED_ON.contains(&name) || name.starts_with("options");
        for (name, _) in &self.0 {
            if is_passed_on(name) || RESTRICTED.iter().any(|(it, ..)| it == name) {
                continue;
            }
            // It may be a misspelt `sslmode`, without which the connection could be in the clear.
            if name.to_lowercase().starts_with("ssl") {
                return Err(OpenError::Unsupported(name.clone()));
            }
            tracing::warn!(name, "the database URL has a parameter that Baton does not use");
        }
        self.0.retain(|(name, _)| is_passed_on(name));
        Ok(())
    }

    /// The driver trusts the public authorities beside `sslrootcert`. A check of the chain alone
    /// would so accept anyone's public certificate, and the host's name is always checked too.
    fn complete_tls(&mut self) -> Result<(), OpenError> {
        let (mode, root) =
            (self.get("sslmode", "PGSSLMODE"), self.get("sslrootcert", "PGSSLROOTCERT"));
        let mode = mode.map(|mode| mode.to_lowercase());
        if mode.as_ref().is_some_and(|mode| mode.parse::<PgSslMode>().is_err()) {
            return Err(OpenError::SslMode);
        }
        match (mode.as_deref(), root.as_deref()) {
            (None | Some("verify-full"), Some("system")) => {
                // Empty as a list of certificates, and takes the place of the variable's value.
                self.set("sslrootcert", "/dev/null");
                self.set("sslmode", "verify-full");
            }
            (_, Some("system")) => return Err(OpenError::WeakSystemRoots),
            (Some("require"), Some(_)) | (Some("verify-ca"), _) => {
                self.set("sslmode", "verify-full")
            }
            _ => {}
        }
        let uses_tls = mode.as_deref() != Some("disable");
        for (name, variable) in
            [("sslrootcert", "PGSSLROOTCERT"), ("sslcert", "PGSSLCERT"), ("sslkey", "PGSSLKEY")]
        {
            // The driver also takes a certificate's text in place of its path.
            let path = self.get(name, variable).filter(|it| uses_tls && !it.contains("-----BEGIN"));
            if let Some(Err(cause)) = path.as_ref().map(File::open) {
                return Err(OpenError::Certificate { name, path: path.unwrap_or_default(), cause });
            }
        }
        Ok(())
    }

    /// `host` and `port` can be lists too. A single port serves every host.
    fn for_each_host(&self) -> Vec<Vec<(&str, &str)>> {
        let is_list = |name: &str| ["host", "hostaddr", "port"].contains(&name);
        let lists = self.0.iter().filter(|(name, _)| is_list(name));
        let count = lists.map(|(_, list)| list.split(',').count()).max().unwrap_or(1);
        let pairs = |index: usize| {
            let pairs = self.0.iter().map(|(name, value)| {
                let item = value.split(',').nth(index).filter(|_| is_list(name));
                (name.as_str(), item.unwrap_or(value))
            });
            pairs.collect()
        };
        (0..count).map(pairs).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(url: &str) -> Vec<String> {
        let all = parse(url).unwrap();
        all.iter()
            .map(|it| format!("{}@{}:{}", it.get_username(), it.get_host(), it.get_port()))
            .collect()
    }

    #[test]
    fn hosts_are_listed_in_either_of_libpqs_ways() {
        let expected = ["ada@one:1", "ada@two:2"];
        assert_eq!(
            hosts("postgres://ada:p%40ss@one:1,two:2/db?target_session_attrs=read-write"),
            expected
        );
        assert_eq!(hosts("postgresql://ada@/db?host=one,two&port=1,2"), expected);
        assert_eq!(
            hosts("postgres:///db?host=one,two&port=7&user=ada"),
            ["ada@one:7", "ada@two:7"]
        );
    }

    #[test]
    fn what_cannot_be_honoured_is_refused_by_name_without_its_value() {
        for (query, words) in [
            ("channel_binding=require", "channel_binding"),
            ("sslpassword=hunter2", "sslpassword"),
            ("sslmod=require", "sslmod"),
            ("sslmode=hunter2", "sslmode"),
            ("target_session_attrs=standby", "target_session_attrs"),
            ("sslmode=require&sslrootcert=system", "verify-full"),
            ("sslmode=require&sslrootcert=/no/such.pem", "/no/such.pem"),
        ] {
            let refusal = parse(&format!("postgres://host/db?{query}")).unwrap_err().to_string();
            assert!(refusal.contains(words) && !refusal.contains("hunter2"), "{refusal}");
        }
    }
}
