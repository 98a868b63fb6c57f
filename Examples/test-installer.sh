#!/bin/sh
# A screenshot test of installer.sh, from its first page to its last. Run it with:
#   xalert xvfb -- Examples/test-installer.sh
# XALERT_RECORD=all records its pictures.
set -eu
"$(dirname "$0")/installer.sh" &
installer=$!

xalert check edition
xalert click Next
xalert wait --until page=2/3
xalert type admin
xalert key return
xalert wait --text "That name is reserved"
xalert check reserved
xalert type ada
xalert key return
xalert wait --until page=3/3
xalert click "Start at login"
xalert check options
xalert click Install

# The first download fails. What the work writes to stdout and to stderr may come in either order.
xalert wait --until Download=failed --until Close=enabled
xalert check failed --mask log
xalert click Close
xalert wait --text "Try another mirror?"
xalert click Retry
xalert wait --until "Start at login=skipped" --until Close=enabled
xalert check finished
xalert click Close
wait $installer
