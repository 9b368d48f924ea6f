#!/bin/sh
# Runs Postgres until standard input closes, which happens however the app ends, `kill -9` included.
# Usage: watchdog.sh POSTGRES CLUSTER SOCKET_DIR [THROW_AWAY_DIR]

postgres=$1 cluster=$2 socket_dir=$3 throw_away=${4-}
fsync=on
[ -z "$throw_away" ] || fsync=off
stopping=

trap 'stopping=1; kill -INT "$server"' TERM
exec 3<&0
(cat <&3 >/dev/null; kill -TERM $$) &
reader=$!

while [ -z "$stopping" ]; do
    "$postgres" -D "$cluster" -k "$socket_dir" -p 5432 -c listen_addresses= -c fsync="$fsync" 3<&- &
    server=$!
    wait "$server"
    # A signal to this shell interrupts `wait`; the server may still be shutting down.
    [ -z "$stopping" ] || { wait "$server"; break; }
    # A server that never got as far as its socket would only fail again.
    [ -n "${served-}" ] || [ -S "$socket_dir/.s.PGSQL.5432" ] || break
    served=1
    sleep 1
done

kill "$reader" 2>/dev/null
rm -rf "$socket_dir"
[ -z "$throw_away" ] || rm -rf "$throw_away"
