#!/bin/sh
# A whole installer: a wizard, a check of what was typed, steps with a log, and a failure that can
# be retried. It only pretends, and writes nothing. Its first download fails on purpose.
set -eu

# One value from the wizard's result. Real scripts use jq; these values never hold a quote.
field() { printf '%s' "$answers" | sed -n "s/.*\"$1\":\"\{0,1\}\([^\",}]*\).*/\1/p"; }

# xalert runs this script again, to judge each page and to do the work.
case ${INSTALLER_ROLE:-} in
check)
  answers=$(cat)
  [ "$(field name)" != admin ] || { echo '{"name": "That name is reserved. Choose another"}'; exit 1; }
  exit 0
  ;;
work)
  step() { printf '[>] %s\n# %s\n' "$1" "$2"; }
  fill() { for percent in $(seq "$1" 2 "$2"); do echo "$percent"; sleep 0.04; done; }
  printf '[ ] %s\n' "Check the system" "Download" "Create the account" "Start at login"
  step "Check the system" "Looking at the disk"
  echo "38 GB are free, and 2 GB are needed"
  fill 0 20
  echo "[x] Check the system"
  step "Download" "Fetching the $(field edition) edition"
  echo "Connecting to mirror $attempt"
  fill 20 54
  [ "$attempt" -gt 1 ] || { echo "error: mirror 1 closed the connection" >&2; exit 7; }
  fill 54 80
  echo "[x] Download"
  step "Create the account" "Adding $(field name)"
  fill 80 100
  echo "[x] Create the account"
  [ "$(field autostart)" = true ] && echo "[x] Start at login" || echo "[-] Start at login"
  echo "Notebook is ready"
  exit 0
  ;;
esac

answers=$(INSTALLER_ROLE=check xalert show - --validate "$0" <<'FORM'
{
  "title": "Install Notebook",
  "ok": "Install",
  "pages": [
    {"title": "Edition", "text": "You can change this later.", "fields": [
      {"id": "edition", "type": "dropdown", "label": "Edition", "value": "personal", "items": [
        {"label": "Personal", "value": "personal"}, {"label": "Team server", "value": "team"}]},
      {"id": "seats", "type": "number", "label": "Seats", "min": 2, "max": 500, "step": 1, "value": 10,
       "required": true, "help": "How many people may sign in", "visible-if": {"edition": "team"}}]},
    {"title": "Account", "text": "The first account can add the others.", "fields": [
      {"id": "name", "label": "User name", "pattern": "[a-z][a-z0-9]{2,15}",
       "help": "It cannot be admin", "error": "Use 3 to 16 lower-case letters and digits"}]},
    {"title": "Options", "fields": [
      {"id": "greeting", "type": "lines", "label": "Greeting", "help": "Shown at each sign-in"},
      {"id": "autostart", "type": "checkbox", "label": "Start at login", "value": true}]}
  ]
}
FORM
)

export answers attempt=1
until INSTALLER_ROLE=work xalert progress "Installing Notebook" --steps --log --hold always --mode overlay -- "$0"; do
  # Cancel gives 1. The work's own failures have other statuses.
  [ $? -ne 1 ] || exit 1
  xalert confirm "Try another mirror?" "Nothing has been changed so far." --icon question --ok Retry
  attempt=$((attempt + 1))
done
