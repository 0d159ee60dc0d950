//! Gets a run its checkout: the one that is here, or a new one with the changes on record.

use std::{collections::BTreeMap, fs, io, path::PathBuf};

use baton_domain::CommitId;
use futures_util::future::try_join_all;

use super::{
    Run,
    changes::Recorder,
    dependencies,
    prepare::{Unprepared, unfetched},
};
use crate::{
    Error, Repository,
    api::{
        Changes, EarlierChanges, ReadableRun, RecordBase, earlier_changes, readable_run,
        record_base,
    },
    code::{Checkout, Marker, Position, Record},
    driver::Briefing,
    journal::Journal,
    lines::tail,
    work_dir::RunDirs,
};

impl<'a> Run<'a> {
    pub(super) async fn prepare_work(
        &self,
        repository: &'a Repository,
        dirs: &RunDirs,
        briefing: &mut Briefing,
        journal: &mut Journal<'_>,
    ) -> Result<Recorder<'a>, Unprepared> {
        let inherited = self.changes_of_dependencies()?;
        let base = self.settle_base(repository, inherited.first()).await?;
        let (newest, before_turn) = self.earlier_changes(dirs).await?;
        let (path, limit) = (dirs.scratch.join("record.git"), repository.max_changes_bytes);
        let record = Record::create(&repository.mirror, path, base.clone(), limit).await?;
        let on_base = inherited.iter().filter(|it| it.base == base.as_str());
        let needed = newest.iter().chain(&before_turn).chain(on_base);
        let needed = BTreeMap::from_iter(needed.map(|it| (&it.tip, it)));
        let fetches = needed.into_values().map(|it| self.fetch_bundle(Some(it), dirs));
        let bundles = Vec::from_iter(try_join_all(fetches).await?.into_iter().flatten());
        for bundle in &bundles {
            record.add_bundle(bundle).await?;
        }
        let start = dependencies::newest_tip(&record, &inherited).await?.unwrap_or(base.clone());
        let position_of =
            |it: &Option<Changes>| it.as_ref().map_or(Ok(Position::at(&start)), position);
        let (position, turn_start) = (position_of(&newest)?, position_of(&before_turn)?.tip);
        briefing.notes.extend(dependencies::merge_note(&record, &inherited, &position.tip).await?);
        let branch = newest.as_ref().map_or_else(|| self.branch(dirs), |it| it.branch.clone());

        // The local checkout may hold unsaved work, so it is kept unless another worker has saved since.
        let newest_run = newest.map(|it| it.run_id);
        let is_current =
            |it: &Marker| it.base == base && newest_run.iter().all(|run| it.runs.contains(run));
        let mut kept = Marker::read(&dirs.marker()).filter(|it| is_current(it) && dirs.has_work());
        // What a sealed run left in it would be recorded again by this one, for any run to read.
        if let Some(last) = kept.as_ref().and_then(|it| it.runs.last())
            && self.is_sealed(last).await?
        {
            kept = None;
        }
        let mut marker = match kept {
            Some(marker) => marker,
            None => {
                dirs.set_work_aside()?;
                self.check_out(
                    repository,
                    Checkout { branch: &branch, position: &position, bundles },
                    dirs,
                )
                .await?;
                Marker { base, runs: Vec::from_iter(newest_run), is_set_up: false }
            }
        };
        marker.runs.push(self.claim.run.id.clone());
        marker.write(&dirs.marker())?;
        if !marker.is_set_up {
            self.set_up(repository, &marker.base, dirs, journal).await?;
            Marker { is_set_up: true, ..marker }.write(&dirs.marker())?;
        }
        Ok(Recorder::new(repository, record, branch, turn_start, position))
    }

    async fn is_sealed(&self, run: &str) -> Result<bool, Error> {
        let variables = readable_run::Variables { id: run.to_owned() };
        Ok(self.client.insist::<ReadableRun>(variables).await?.run.is_none())
    }

    /// Without a ref, it is that of the `inherited` changes, unless they are another repository's.
    async fn settle_base(
        &self,
        repository: &Repository,
        inherited: Option<&Changes>,
    ) -> Result<CommitId, Unprepared> {
        let session = &self.claim.session;
        if let Some(base) = &session.base {
            return self.fetch_base(repository, commit(base)?).await;
        }
        let offered = match (&session.ref_, inherited) {
            (None, Some(changes)) => match self.resolve(repository, &changes.base).await {
                Err(Unprepared::Work(_)) => self.resolve(repository, "HEAD").await,
                found => found,
            },
            (name, _) => self.resolve(repository, name.as_deref().unwrap_or("HEAD")).await,
        }?;
        let variables =
            record_base::Variables { lease: self.claim.lease.clone(), commit: offered.to_string() };
        let answer = self.client.insist::<RecordBase>(variables).await?.run_base_record;
        Error::check(&answer.user_errors)?;
        self.fetch_base(repository, commit(&answer.base.unwrap_or_default())?).await
    }

    pub(super) async fn resolve(
        &self,
        Repository { mirror, .. }: &Repository,
        name: &str,
    ) -> Result<CommitId, Unprepared> {
        let found =
            mirror.resolve(name).await.map_err(|it| Unprepared::Repository(it.to_string()))?;
        let unknown = || format!("{} has no branch, tag or commit called {name}", mirror.name());
        found.ok_or_else(|| Unprepared::Work(unknown()))
    }

    /// Answers with the base once the mirror has it.
    pub(super) async fn fetch_base(
        &self,
        Repository { mirror, .. }: &Repository,
        base: CommitId,
    ) -> Result<CommitId, Unprepared> {
        if mirror
            .has_or_fetches(&base)
            .await
            .map_err(|it| Unprepared::Repository(it.to_string()))?
        {
            return Ok(base);
        }
        let (name, worker) = (mirror.name(), self.worker.name);
        Err(Unprepared::Work(format!(
            "the base commit {base} is not in {name}, which the worker {worker} reads"
        )))
    }

    /// The newest, and the newest from before this turn. Each run of a case starts afresh.
    async fn earlier_changes(
        &self,
        dirs: &RunDirs,
    ) -> Result<(Option<Changes>, Option<Changes>), Error> {
        if dirs.is_case {
            return Ok((None, None));
        }
        let (run, session) = (self.claim.run.id.clone(), self.claim.session.id.clone());
        let found = self
            .client
            .insist::<EarlierChanges>(earlier_changes::Variables { run, session })
            .await?;
        Ok((
            found.session.and_then(|it| it.changes),
            found.run.and_then(|it| it.changes_of_other_turns),
        ))
    }

    pub(super) async fn fetch_bundle(
        &self,
        changes: Option<&Changes>,
        dirs: &RunDirs,
    ) -> Result<Option<PathBuf>, Unprepared> {
        let Some((tip, bundle)) = changes.and_then(|it| Some((&it.tip, it.bundle.as_ref()?)))
        else {
            return Ok(None);
        };
        let path = dirs.scratch.join(format!("{}.bundle", commit(tip)?));
        self.download(&bundle.url, &path).await.map_err(unfetched("the recorded changes"))?;
        Ok(Some(path))
    }

    /// The end of an id is its random part.
    fn branch(&self, dirs: &RunDirs) -> String {
        let id = if dirs.is_case { &self.claim.run.id } else { &self.claim.session.id };
        format!("baton/{}", tail(id, 12))
    }

    /// The checkout is made in a temporary folder and then moved, so a crash leaves no partial one.
    pub(super) async fn check_out(
        &self,
        repository: &Repository,
        checkout: Checkout<'_>,
        dirs: &RunDirs,
    ) -> io::Result<()> {
        let draft = dirs.scratch.join("checkout");
        checkout.create(&repository.mirror, &draft).await?;
        fs::rename(draft, &dirs.work)
    }

    pub(super) async fn set_up(
        &self,
        repository: &Repository,
        base: &CommitId,
        dirs: &RunDirs,
        journal: &mut Journal<'_>,
    ) -> Result<(), Unprepared> {
        let Some(command) = &repository.setup else { return Ok(()) };
        let ran = self
            .run_user_command("Setting up the checkout", command, base.as_str(), dirs, journal)
            .await?;
        ran.failure()
            .map_or(Ok(()), |how| Err(Unprepared::Work(format!("the setup command {how}"))))
    }
}

pub(super) fn commit(hash: &str) -> Result<CommitId, Error> {
    hash.parse().map_err(|_| Error::Unexpected(format!("{hash} is no commit")))
}

fn position(changes: &Changes) -> Result<Position, Error> {
    Ok(Position { head: commit(&changes.head)?, tip: commit(&changes.tip)? })
}
