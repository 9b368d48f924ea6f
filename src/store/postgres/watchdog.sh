#!/bin/sh
# Keeps Postgres running until standard input closes, which happens however the app ends, `kill -9` included.
# Usage: watchdog.sh POSTGRES CLUSTER SOCKET_DIR [THROW_AWAY_DIR]

postgres=$1 cluster=$2 socket_dir=$3 throw_away=${4-}
fsync=on
[ -z "$throw_away" ] || fsync=off
stopping=''
server=''

trap 'stopping=1' TERM
exec 3<&0
(cat <&3 >/dev/null; kill -TERM $$) &
reader=$!

while [ -z "$stopping" ]; do
    "$postgres" -D "$cluster" -k "$socket_dir" -p 5432 -c listen_addresses= -c fsync="$fsync" 3<&- &
    server=$!
    [ -n "$stopping" ] || wait "$server"
    [ -z "$stopping" ] || break
    server=''
    echo 'watchdog: Postgres ended'
    sleep 1
done

# Repeated, because a server that has only just started does not hear it yet.
while [ -n "$server" ] && kill -INT "$server" 2>/dev/null; do sleep 0.05; done
kill "$reader" 2>/dev/null
rm -rf "$socket_dir"
[ -z "$throw_away" ] || rm -rf "$throw_away"
