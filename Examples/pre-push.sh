#!/bin/sh
# A git hook that shows what a push would change, and lets it go only if you say so.
# Install it as .git/hooks/pre-push.
set -eu
remote=$1
changes=$(mktemp)
trap 'rm -f "$changes"' EXIT
nothing=$(git hash-object -t tree /dev/null)

# Git names a side that does not exist with zeros.
while read -r _ new branch old; do
  case $new in
    *[!0]*) question="Push to $remote?" ;;
    *) question="Delete this branch on $remote?" new=$nothing ;;
  esac
  case $old in
    *[!0]*) ;;
    *)
      # A new branch starts from the newest of its commits that the remote has.
      old=$(git rev-list --boundary "$new" --not --remotes="$remote" | sed -n '/^-/{s///p;q;}')
      old=${old:-$(git branch -r --list "$remote/*" --contains "$new" | grep -q . && echo "$new" || echo "$nothing")}
      ;;
  esac
  # A file, since a pipe would hide a failure of git behind an empty diff.
  git diff --no-ext-diff --no-textconv --ignore-submodules=none --find-renames "$old" "$new" -- >"$changes"
  xalert confirm "$question" --code "$branch" --diff "$changes" --ok Push --default Cancel </dev/null
done
