# Packs what a checkout holds, committed or not, and changes nothing in it. It runs in the checkout,
# confined like the agent, whose work it must not trust.
#
# It writes two files to $BATON_OUTPUT: `position`, with the head and the tip, and `pack`, with the
# objects that the record lacks. What it prints to standard error says what it had to leave out.
set -eu
record=$1 base=$2 last_head=$3 last_tip=$4 most_bytes=$5 object_format=$6 committer=$7
export LC_ALL=C
unset GIT_INDEX_FILE GIT_COMMON_DIR GIT_OBJECT_DIRECTORY GIT_CONFIG_COUNT GIT_CONFIG_PARAMETERS

ask() { git --git-dir=.git -c core.fsmonitor=false "$@" 2>/dev/null; }
head=$(ask rev-parse --quiet --verify 'HEAD^{commit}') || head=$last_head
export GIT_COMMITTER_NAME=Baton GIT_COMMITTER_EMAIL="$committer"
name=$(ask config user.name) || name=
email=$(ask config user.email) || email=
ignored=$(git config --global --includes --path core.excludesFile 2>/dev/null) ||
  ignored=${XDG_CONFIG_HOME:-$HOME/.config}/git/ignore

# Only HEAD and the files are recorded, so work that is anywhere else must be told of.
tell() { echo "$1." >&2; }
if [ -n "$(ask rev-list -1 --branches --not "$head" "$base" --remotes --tags)" ]; then
  tell 'A branch other than the current one has commits of its own'
fi
if ask rev-parse --quiet --verify refs/stash > /dev/null; then tell 'There is a stash'; fi
if [ -d .git/rebase-merge ] || [ -d .git/rebase-apply ] || [ -f .git/MERGE_HEAD ] ||
  [ -n "$(ask ls-files --unmerged)" ]; then
  tell 'A merge or a rebase is unfinished'
fi
if [ -f .gitmodules ]; then
  ask -c core.quotePath=false ls-files --stage | grep '^160000' | cut -f 2 | while read -r module; do
    if [ -e "$module/.git" ]; then
      edits=$(cd "$module" && ask --no-optional-locks status --porcelain) || edits=
    else
      edits=$(ls -A -- "$module" 2>/dev/null) || edits=
    fi
    if [ -n "$edits" ]; then tell "The submodule $module has changes inside it"; fi
  done
fi

# From here on git has a folder of its own, so no setting, hook or lock in the checkout counts.
export GIT_DIR="$BATON_OUTPUT/git" GIT_WORK_TREE="$PWD"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
git init --quiet --template= --initial-branch=snapshot "$object_format"
mkdir "$GIT_DIR/info"
echo "$record/objects" > "$GIT_DIR/objects/info/alternates"
if [ -d .git/objects ]; then echo "$PWD/.git/objects" >> "$GIT_DIR/objects/info/alternates"; fi
copy() { if [ -f "$1" ]; then cp -p "$1" "$GIT_DIR/$2"; fi; }
copy "$record/shallow" shallow
copy .git/info/exclude info/exclude
# With the checkout's index, git reads only the files that have changed.
copy .git/index index
{ [ -f "$GIT_DIR/index" ] && git write-tree --missing-ok > /dev/null 2>&1; } ||
  { rm -f "$GIT_DIR/index"; git read-tree "$head"; }
# An index can tell git not to look at a file. Only a sparse checkout has a reason to.
if [ -f .git/info/sparse-checkout ]; then unseen='^[a-z]'; else unseen='^[a-zS]'; fi
if git ls-files -v | grep -q "$unseen"; then
  staged=$(git write-tree --missing-ok)
  rm "$GIT_DIR/index"
  git read-tree "$staged"
fi

# It exits with 1 if it has passed over a file.
git -c core.excludesFile="$ignored" -c core.safecrlf=false -c advice.addEmbeddedRepo=false \
  add --all --ignore-errors || [ $? = 1 ]
tree=$(git write-tree)

if [ "$tree" = "$(git rev-parse "$head^{tree}")" ]; then
  tip=$head
elif [ "$head" = "$last_head" ] && [ "$tree" = "$(git rev-parse "$last_tip^{tree}")" ]; then
  tip=$last_tip
else
  # Work that was left uncommitted in an earlier turn keeps the subject that it got then.
  if [ "$head" = "$last_head" ] && [ "$head" != "$last_tip" ]; then
    BATON_SUBJECT=$(git log -1 --format=%s "$last_tip")
  fi
  tip=$(printf '%s\n' "$BATON_SUBJECT" |
    git -c user.name="${name:-Baton}" -c user.email="${email:-$committer}" commit-tree -p "$head" "$tree")
fi

printf '%s\n' "$tip" "^$base" "^$last_tip" | git pack-objects --quiet --revs --stdout |
  head -c "$((most_bytes + 1))" > "$BATON_OUTPUT/pack"
echo "$head $tip" > "$BATON_OUTPUT/position"
