#!/bin/sh
# A restart reminder: it waits in the corner, shows the release notes, can be put off three times, and
# has a deadline. It only pretends, and prints "Restarting". Give it the notes as a Markdown file.
set -eu

notes=${1:-$(dirname "$0")/release-notes.md}
deadline=$(date +%s -d "${DEADLINE:-+8 hours}")
# Tests make the waits shorter.
minute=${MINUTE:-60}

later='"fields": [{"id": "minutes", "type": "dropdown", "label": "Remind me in", "value": 60, "items": [
  {"label": "15 minutes", "value": 15}, {"label": "1 hour", "value": 60}, {"label": "4 hours", "value": 240}]}],'

for left in 3 2 1 0; do
  if [ $left -gt 0 ]; then
    form="{$later \"buttons\": [{\"label\": \"Later ($left left)\", \"role\": \"cancel\", \"uses\": [\"minutes\"]},
      {\"label\": \"Restart now\", \"default\": true}], \"title\": \"Restart to finish the update\"}"
  else
    form='{"buttons": ["Restart now"], "no-escape": true, "title": "The update needs a restart"}'
  fi
  # A deadline that passed while the machine was asleep still gives five minutes' warning.
  [ "$deadline" -gt "$(date +%s)" ] || deadline=$(($(date +%s) + 300))
  status=0
  result=$(printf '%s' "$form" | xalert show - --mode quiet --id restart --icon info \
    --markdown --text-file "$notes" --deadline "$(date -Iseconds -d "@$deadline")") || status=$?
  case $status in
  0 | 5) break ;; # Restart now, or the deadline has come
  1) ;;           # Later, or the card was closed
  *) exit $status ;;
  esac
  minutes=$(printf '%s' "$result" | sed -n 's/.*"minutes":\([0-9]*\).*/\1/p')
  # Come back in time to give five minutes' warning.
  next=$(($(date +%s) + ${minutes:-60} * minute))
  [ $next -le $((deadline - 300)) ] || next=$((deadline - 300))
  # One long sleep would stand still during a suspend.
  while [ "$(date +%s)" -lt $next ]; do sleep 10; done
done

# A script that withdraws the last reminder has not agreed to a restart.
[ $status -ne 1 ] || exit 1
echo Restarting
