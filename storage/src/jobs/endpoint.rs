//! The HTTP client that calls webhooks. It connects only to addresses that the domain has passed.

use std::{
    error::Error,
    iter::successors,
    sync::{Arc, OnceLock},
    time::Duration,
};

use baton_domain::{DeliveryOutcome, SignedRequest, WebhookAddresses};
use reqwest::{
    Client,
    dns::{Addrs, Name, Resolve, Resolving},
    header::{CONTENT_TYPE, RETRY_AFTER},
    redirect::Policy,
};
use tokio::net::lookup_host;

pub(super) const TIMEOUT: Duration = Duration::from_secs(15);

type Failure = Box<dyn Error + Send + Sync>;

pub(super) struct Endpoints {
    addresses: Arc<WebhookAddresses>,
    /// One without TLS and one with, since a resolver is not told the scheme. Loading the system's
    /// certificates takes a while, so each is made when it is first needed.
    clients: [OnceLock<reqwest::Result<Client>>; 2],
}

/// The client connects to what this answers, so a name cannot change between the check and the call.
struct Resolver {
    addresses: Arc<WebhookAddresses>,
    has_tls: bool,
}

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let (addresses, has_tls) = (self.addresses.clone(), self.has_tls);
        Box::pin(async move {
            let (mut passed, mut refusal) = (Vec::new(), None);
            for found in lookup_host((name.as_str(), 0)).await? {
                match addresses.check(name.as_str(), found.ip(), has_tls) {
                    Ok(()) => passed.push(found),
                    Err(refused) => refusal = Some(refused),
                }
            }
            match refusal.filter(|_| passed.is_empty()) {
                Some(refusal) => Err(refusal.into()),
                None => Ok(Box::new(passed.into_iter()) as Addrs),
            }
        })
    }
}

impl Endpoints {
    pub(super) fn new(addresses: WebhookAddresses) -> Self {
        Self { addresses: Arc::new(addresses), clients: Default::default() }
    }

    pub(super) async fn post(&self, request: SignedRequest) -> DeliveryOutcome {
        self.try_post(request).await.unwrap_or_else(|failure| {
            let causes = successors(Some(&*failure as &dyn Error), |&it| it.source());
            DeliveryOutcome::Unanswered(causes.last().map(ToString::to_string).unwrap_or_default())
        })
    }

    /// The reply's body is never read.
    async fn try_post(&self, signed: SignedRequest) -> Result<DeliveryOutcome, Failure> {
        // The operator may have allowed less since the webhook was made.
        let url = self.addresses.check_url(&signed.url)?;
        let mut request = self.client(url.scheme() == "https")?.post(url).body(signed.body);
        for (name, value) in signed.headers {
            request = request.header(name, value);
        }
        let reply = request.header(CONTENT_TYPE, "application/json").send().await?;
        let seconds =
            reply.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
        let (status, retry_after) = (reply.status().as_u16(), seconds.map(Duration::from_secs));
        Ok(DeliveryOutcome::Answered { status, retry_after })
    }

    fn client(&self, has_tls: bool) -> Result<&Client, String> {
        let client = self.clients[usize::from(has_tls)].get_or_init(|| {
            let resolver = Resolver { addresses: self.addresses.clone(), has_tls };
            // A proxy would resolve the name itself, and a redirect would name another.
            let client = Client::builder().no_proxy().redirect(Policy::none());
            client.dns_resolver(resolver).timeout(TIMEOUT).user_agent("Baton").build()
        });
        client.as_ref().map_err(ToString::to_string)
    }
}
