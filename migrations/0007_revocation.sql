-- The token that claimed a run, so that its revocation ends the lease.
alter table runs
    add claimed_by text,
    add token_issued_at timestamptz;

-- A run that was told to stop has a deadline, which counts from its turn's last change.
create index turns_stopping on turns (updated_at) where live and stop_position is not null;
