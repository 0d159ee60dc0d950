use std::{net::IpAddr, sync::LazyLock};

use ipnet::IpNet;

/// The blocks of IANA's special-purpose registries that are not on the internet, and those that
/// carry another address inside them.
static SPECIAL: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let blocks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 \
                  192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 \
                  198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
                  2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    // Azure serves each machine its own settings at this one, outside any reserved block.
    let blocks = blocks.split_whitespace().chain(["168.63.129.16/32"]);
    blocks.map(|block| block.parse().expect("these are networks")).collect()
});

/// Whether the address means the same host to everyone on the internet.
pub(crate) fn is_public(address: IpAddr) -> bool {
    let address = address.to_canonical();
    // IPv6 gives out global addresses from 2000::/3 alone.
    let is_global = !matches!(address, IpAddr::V6(it) if it.segments()[0] >> 13 != 1);
    is_global && !SPECIAL.iter().any(|block| block.contains(&address))
}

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
