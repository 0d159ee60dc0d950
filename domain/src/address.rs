use std::net::IpAddr;

/// Whether a URL's host is this machine. A proxy cannot reach that, and must not get its tokens.
pub fn is_loopback(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>().map(|address| address.to_canonical()) {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_spelling_of_this_machine_is_loopback() {
        let local =
            ["127.0.0.2", "[::1]", "[::ffff:7f00:1]", "0.0.0.0", "localhost.", "a.localhost"];
        assert_eq!(local.map(super::is_loopback), [true; 6]);
        let remote = ["192.0.2.1", "localhost.example", "notlocalhost"];
        assert_eq!(remote.map(super::is_loopback), [false; 3]);
    }
}
