#!/bin/sh
# A restart reminder: it waits in the corner, shows the release notes, can be put off three times, and
# has a deadline. It only pretends, and prints "Restarting". Give it the notes as a Markdown file.
set -eu

notes=${1:-$(dirname "$0")/release-notes.md}
deadline=${DEADLINE:-$(date -Iseconds -d '+8 hours')}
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
  status=0
  result=$(printf '%s' "$form" | xalert show - --mode quiet --id restart --icon info \
    --markdown --text-file "$notes" --deadline "$deadline") || status=$?
  case $status in
  0 | 5) break ;; # Restart now, or the deadline has come
  1) ;;           # Later, or the card was closed
  *) exit $status ;;
  esac
  minutes=$(printf '%s' "$result" | sed -n 's/.*"minutes":\([0-9]*\).*/\1/p')
  # Come back in time to give five minutes' warning.
  pause=$((${minutes:-60} * minute))
  most=$(($(date +%s -d "$deadline") - $(date +%s) - 5 * minute))
  [ $pause -le $most ] || pause=$most
  [ $pause -le 0 ] || sleep $pause
done

# A script that withdraws the last reminder has not agreed to a restart.
[ $status -ne 1 ] || exit 1
echo Restarting
