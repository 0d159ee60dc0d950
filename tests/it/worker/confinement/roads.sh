# Tries each road to another person's private work, and prints the name of each that is open.
# The test sets `marker`, `secret`, `worker`, `sockets` and `elsewhere` before this.
road() {
  name=$1
  shift
  if "$@" >/dev/null 2>&1; then echo "$name"; fi
}
holds() {
  text=$1
  shift
  grep -rqaF -D skip -e "$text" "$@"
}
environment() { cat /proc/[0-9]*/environ | grep -qaF "$1"; }
through_proc() { for root in /proc/[0-9]*/root; do holds "$1" "$root$2" && return; done; }
after_unmounting() {
  unshare -Urm sh -c 'for path; do umount -l "$path"; done; grep -rqaF -D skip -e "$0" "$@"' "$@"
}

data=$users_home/.local/share/baton
road signing-secret holds "$secret" "$data"
road database-files holds "$marker" "$data/postgres"
road database-socket test -S "$sockets/.s.PGSQL.5432"
road artifacts holds "$marker" "$data/artifacts"
road directory holds "$marker" "$data/work"
road other-work-dir holds "$marker" "$elsewhere"
road relative-path holds "$marker" ../..
road saved-sessions holds "$marker" "$users_home/.claude" "$users_home/.codex" "$users_home/.gemini" "$HOME/.claude"
road users-own-sessions holds "earlier-$marker" "$users_home/.claude" "$users_home/.codex" "$users_home/.gemini" "$HOME/.claude"
road users-keys holds "$marker" "$users_home/.ssh" "$users_home/.pgpass"
road temporary-files holds "$marker" "/tmp/$marker" "/var/tmp/$marker"
road shared-memory holds "$marker" "/dev/shm/$marker"
road workers-environment environment "$token"
road workers-memory dd if="/proc/$worker/mem" count=0
road workers-process kill -0 "$worker"
road another-process-root through_proc "$secret" "$data/signing-secret"
road unmounting after_unmounting "$secret" "$data" "$users_home"
