use std::{
    ops::Deref,
    sync::{Arc, atomic::AtomicU64},
    time::Duration,
};

use baton_domain::{Caller, Credential, Lease, LeaseKind, Refusal, Run, Secret, WebhookAddresses};
use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};
use tokio_util::sync::CancellationToken;

use super::{person::Sightings, probe::Probes};
use crate::{
    database::{Address, Database, Db, OpenError, Result, current_meter},
    streams::{self, Hub},
    tables::{
        blobs::{BlobLocation, Blobs},
        installation,
        job::Lane,
        lookup::Reader,
        store::Changeset,
    },
    tasks::Tasks,
    write::Writer,
};

pub struct Options {
    pub address: Address,
    pub may_migrate: bool,
    pub pool_size: u32,
    pub statement_timeout: Duration,
    /// How long a cursor of the workspace feed can be resumed from.
    pub feed_retention: Duration,
    /// How long an idle session keeps its content; for ever without one.
    pub retention: Option<Duration>,
    /// How long withheld work waits for audience proof.
    pub audience_wait: Duration,
    /// How long a run may go on after a stop.
    pub stop_deadline: Duration,
    /// How long after its first outage a turn that meets another one fails.
    pub outage_limit: Duration,
    pub blobs: BlobLocation,
    pub artifact_bytes: u64,
    pub batch_ceiling: u16,
    /// Whether an identity provider names people too.
    pub has_provider: bool,
    pub webhook_addresses: WebhookAddresses,
    /// Where the links in webhooks' bodies lead.
    pub console_url: String,
}

/// One replica's handle on Baton's state.
#[derive(Clone)]
pub struct Store(Arc<Parts>);

pub struct Parts {
    pub(crate) options: Options,
    pub(crate) database: Database,
    pub(crate) hub: Arc<Hub>,
    pub(crate) tasks: Tasks,
    pub(super) reader: Reader,
    pub(super) writer: Arc<Writer>,
    pub(super) secret: Secret,
    pub(super) blobs: Blobs,
    pub(super) leases_lapsed: AtomicU64,
    pub(super) leases_checked_at: Mutex<Instant>,
    pub(super) probes: Probes,
    pub(super) sightings: Mutex<Sightings>,
    pub(crate) deliveries_added: Notify,
    /// One for each [`Lane`].
    jobs_added: Arc<[Notify; Lane::ALL.len()]>,
}

impl Deref for Store {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Store {
    pub(crate) async fn connect(
        options: Options,
        closing: CancellationToken,
    ) -> Result<Self, OpenError> {
        let Options { may_migrate, pool_size, statement_timeout, .. } = options;
        let database =
            Database::open(options.address.clone(), may_migrate, pool_size, statement_timeout)
                .await?;
        let (reader, tasks) = (Reader::new(database.clone()), Tasks::new(closing));
        let hub = Hub::new(database.clone(), reader.clone(), tasks.clone());
        let mut db = database.own_connection().await?;
        let secret = installation::secret(&mut db).await?;
        hub.revocations.refresh(&mut db, None).await?;

        let jobs_added = Arc::<[Notify; Lane::ALL.len()]>::default();
        let (listeners, runners) = (hub.clone(), jobs_added.clone());
        let on_commit = Box::new(move |workspace: &_, changes: &Changeset| {
            listeners.committed(workspace, &changes.topics);
            changes.jobs.iter().for_each(|job| runners[job.lane() as usize].notify_one());
        });
        let store = Self(Arc::new(Parts {
            writer: Writer::new(database.clone(), pool_size, on_commit),
            blobs: Blobs::open(&options.blobs)?,
            leases_lapsed: AtomicU64::default(),
            leases_checked_at: Mutex::new(Instant::now()),
            probes: Probes::default(),
            sightings: Mutex::default(),
            deliveries_added: Notify::new(),
            options,
            database,
            hub,
            tasks,
            reader,
            secret,
            jobs_added,
        }));
        streams::start(&store.hub);
        Ok(store)
    }

    pub async fn close(&self) {
        self.tasks.close().await;
        self.database.close().await;
    }

    /// The lease that a bearer token spells, if this installation signed it.
    pub fn verify_lease(&self, text: &str, kind: LeaseKind) -> Option<Lease> {
        Lease::verify(text, kind, &self.secret)
    }

    /// Whom a credential speaks for at this moment.
    pub async fn caller(&self, credential: &Credential) -> Result<Caller> {
        self.identify(credential, Caller::bearing).await
    }

    /// The same, for a mutation.
    pub async fn mutating_caller(&self, credential: &Credential) -> Result<Caller> {
        self.identify(credential, Caller::writing).await
    }

    pub fn check_revocation(&self, credential: &Credential) -> Result<(), Refusal> {
        self.hub.revocations.check(credential)
    }

    /// Returns only once the credential is revoked.
    pub async fn revoked(&self, credential: &Credential) -> Refusal {
        self.hub.revocations.wait_for(credential).await
    }

    pub(crate) fn jobs_added(&self, lane: Lane) -> &Notify {
        &self.jobs_added[lane as usize]
    }

    /// For a read that is no [`Reader`]'s lookup, such as a list.
    pub(super) async fn db(&self, caller: &Caller) -> Result<Db> {
        self.database.read_connection(caller.workspace(), current_meter()).await
    }

    /// The lease that a worker sends with a mutation.
    pub(super) fn lease(&self, credential: &Credential, text: &str) -> Result<Lease, Refusal> {
        Lease::presented(text, &self.secret, credential.workspace())
    }

    async fn identify(
        &self,
        credential: &Credential,
        of_run: fn(Option<&Run>) -> Result<Caller, Refusal>,
    ) -> Result<Caller> {
        match credential {
            Credential::Token(token) => {
                self.check_revocation(credential)?;
                Ok(Caller::Principal(token.principal.clone()))
            }
            Credential::Lease(lease) => {
                // Boxed, so that a subscription which waits holds no room for it.
                let run = Box::pin(self.reader.load(&lease.workspace, lease.run)).await?;
                Ok(of_run(run.as_deref())?)
            }
        }
    }
}
