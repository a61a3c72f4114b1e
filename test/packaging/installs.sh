#!/usr/bin/env bash
# Installs the last commit as users do: from a clone, the tarball, a git URL and the .vsix, and as a pre-commit hook.
# It needs the npm and Python registries, so `npm test` leaves it out.
# EDITOR_NODE names the Node that runs the .vsix's copy. CI gives it that of the oldest VS Code that we support.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git init --quiet "$work/source"
git archive HEAD | tar -x -C "$work/source"
commit_all() { git -C "$1" add . && git -C "$1" -c user.name=test -c user.email=test@example.invalid commit --quiet -m test; }
commit_all "$work/source"

git init --quiet "$work/user"
cd "$work/user"
echo "CREATE TABLE t (a INT) USING paimon TBLPROPERTIES ('snapshot.time-retaind' = '1 h');" >job.sql
cat >.pre-commit-config.yaml <<EOF
repos:
  - repo: file://$work/source
    rev: $(git -C "$work/source" rev-parse HEAD)
    hooks:
      - id: paimon-sql
EOF
commit_all .

fail() {
  cat "$work/output"
  echo "FAILED: $1" && exit 1
}

expect_finding() {
  local status=0
  "${@:2}" >"$work/output" 2>&1 || status=$?
  ((status == 1)) && grep -q 'job.sql:1:.*\[unknown-option\]' "$work/output" || fail "$1"
  echo "ok: $1"
}

# Takes a name, the installed bundle and a Node.
expect_working() {
  (cd "$root" && INSTALLED_BIN=$2 INSTALLED_NODE=$3 npx vitest run test/packaging/installed.test.ts) >"$work/output" 2>&1 || fail "$1"
  echo "ok: $1: check, inspect and the server, on Node $("$3" --version)"
}

# Takes a name and what npm installs.
expect_command() {
  npm install --global --prefix "$work/$1" --loglevel error "$2"
  expect_finding "$1" "$work/$1/bin/paimon-sql" check
  expect_working "$1" "$work/$1/bin/paimon-sql" node
}

git clone --quiet "$work/source" "$work/clone"
(
  cd "$work/clone"
  npm ci --loglevel error --no-audit --no-fund && npm pack --pack-destination "$work" && npm run package
) >"$work/output" 2>&1 || fail 'packing'
python3 -m zipfile --extract "$work/clone/paimon-sql.vsix" "$work/vsix"
(cd "$work/clone" && npm install --global --prefix "$work/linked" .) >"$work/output" 2>&1 || fail 'linking'
expect_finding 'a link to the clone' "$work/linked/bin/paimon-sql" check

rm "$work/clone/node_modules/yaml/LICENSE"
! npm --prefix "$work/clone" run build >"$work/output" 2>&1 && grep -q 'yaml is bundled, but has no licence text' "$work/output" ||
  fail 'the build must refuse a package with no licence text'
echo 'ok: the build refuses a package with no licence text'
# So that no install can lean on it.
rm -rf "$work/clone"

expect_command tarball "$work"/paimon-sql-*.tgz
expect_command git-url "git+file://$work/source"
expect_working .vsix "$work/vsix/extension/dist/paimon-sql.js" "${EDITOR_NODE:-node}"

# The older one installs what `npm pack` makes, and the newer a git URL.
for version in 3.0.4 4.7.0; do
  python3 -m venv "$work/$version"
  "$work/$version/bin/pip" install --quiet --disable-pip-version-check "pre-commit==$version"
  PRE_COMMIT_HOME="$work/$version/home" expect_finding "pre-commit $version" "$work/$version/bin/pre-commit" run --all-files
done
