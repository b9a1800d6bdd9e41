#!/bin/sh
# What only happens on a terminal, which util-linux's script(1) provides.
# shellcheck source=tests/cli/common.sh
. "$2/tests/cli/common.sh"

on_terminal() {
    script -qec "stty cols 40 rows 20; env -i PATH='$PATH' TERM=xterm $1" /dev/null >screen
}
on_terminal true </dev/null 2>/dev/null || exit 77

on_terminal 'gridglow snowflake -30' </dev/null
grep -q '▀' screen || fail "no half blocks"
! grep -q PNG screen || fail "binary went to the terminal"
[ "$(wc -l <screen)" -le 18 ] || fail "the picture does not fit"
on_terminal 'gridglow snowflake -3 -o /dev/tty' </dev/null
! grep -q PNG screen || fail "binary went to the terminal by its name"
on_terminal 'TERM=xterm-kitty gridglow snowflake -3' </dev/null
grep -q '_Ga=T' screen || fail "kitty was not recognised"
printf '0\n\004' | on_terminal 'gridglow snowflake'
grep -q 'type the level' screen || fail "it waited without saying so"

# A reader that starts late holds the job up for over a second, however fast the machine is.
slowly='| (sleep 2; cat >/dev/null)'
on_terminal "gridglow snowflake 300 $slowly" </dev/null
grep -q 'writing  *\[.*%' screen || fail "no progress bar"
on_terminal "gridglow snowflake 300 -q $slowly" </dev/null
[ ! -s screen ] || fail "-q is not quiet"
