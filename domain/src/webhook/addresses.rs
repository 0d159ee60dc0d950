//! Where a webhook may point. Anyone who reads can add one, so it must not reach into the
//! server's own network.

use std::{net::IpAddr, str::FromStr};

use ipnet::IpNet;
use url::{Host, Url};

use crate::{
    Refusal,
    address::{is_loopback, is_public},
    limits::URL_BYTES,
};

/// The public addresses, and those that the operator has allowed.
#[derive(Clone, Debug, Default)]
pub struct WebhookAddresses(pub Vec<AllowedAddress>);

#[derive(Clone, Debug)]
pub enum AllowedAddress {
    Network(IpNet),
    /// Whatever it resolves to.
    Name(String),
}

impl FromStr for AllowedAddress {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        match (network, Host::parse(text)) {
            (Ok(network), _) => Ok(Self::Network(network)),
            (_, Ok(Host::Domain(name))) if !name.contains('*') => Ok(Self::Name(name)),
            _ => Err(Refusal::invalid(
                "expected an address, a network such as 10.0.0.0/8, or a host's name",
            )),
        }
    }
}

impl WebhookAddresses {
    /// The ruling on each address that a connection would go to.
    pub fn check(&self, host: &str, address: IpAddr, has_tls: bool) -> Result<(), Refusal> {
        let is_allowed = self.0.iter().any(|allowed| match allowed {
            AllowedAddress::Network(network) => network.contains(&address.to_canonical()),
            AllowedAddress::Name(name) => name == host,
        });
        match is_public(address) {
            _ if is_allowed => Ok(()),
            true if has_tls => Ok(()),
            true => Err(needs_tls()),
            false => Err(Refusal::invalid(
                "the address is not public; the server's --webhook-allow can let it through",
            )),
        }
    }

    /// All that can be said before a name is resolved. An address in the URL is never resolved, so
    /// this is the only check on it.
    pub fn check_url(&self, text: &str) -> Result<Url, Refusal> {
        if text.len() > URL_BYTES {
            return Err(Refusal::over_limit(format!("a URL is longer than {URL_BYTES} bytes")));
        }
        let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        let url =
            url.ok_or_else(|| Refusal::invalid("expected a URL that starts with https://"))?;
        let has_tls = url.scheme() == "https";
        match url.host().expect("these schemes need a host") {
            Host::Ipv4(address) => self.check("", address.into(), has_tls)?,
            Host::Ipv6(address) => self.check("", address.into(), has_tls)?,
            Host::Domain(name) if is_loopback(name) => {
                self.check(name, [127, 0, 0, 1].into(), has_tls)?
            }
            Host::Domain(_) if !has_tls && self.0.is_empty() => return Err(needs_tls()),
            Host::Domain(_) => {}
        }
        Ok(url)
    }
}

fn needs_tls() -> Refusal {
    Refusal::invalid("the URL needs https://, unless the server's --webhook-allow names its host")
}
