# shellcheck shell=sh
# The start of every script in scripts/ but the launcher: finds the clone, and loads the shared functions.
root=$(CDPATH='' cd -P "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/app.sh
. "$root/scripts/lib/app.sh"
# shellcheck source=scripts/lib/build.sh
. "$root/scripts/lib/build.sh"
