create table fleet_games (
    id bigint generated always as identity (start with 5000001) primary key,
    -- Its address, which is all that a spectator needs.
    key text not null unique,
    invitation text not null unique,
    name text not null check (char_length(name) between 1 and 80),
    host bigint not null references accounts,
    listed boolean not null,
    live boolean not null,
    -- For a decision. Null for no clock.
    minutes integer check (minutes > 0),
    -- The whole game, secrets included. Null in the lobby.
    sitting jsonb,
    -- These three repeat what the sitting says, for finding games without reading it.
    awaited bigint references accounts,
    due_at timestamptz,
    over boolean not null default false,
    created_at timestamptz not null
);
create index on fleet_games (due_at) where due_at is not null;

create table fleet_seats (
    game_id bigint not null references fleet_games on delete cascade,
    seat integer not null check (seat between 0 and 5),
    -- Null for a bot's own seat.
    account_id bigint references accounts,
    primary key (game_id, seat),
    unique (account_id, game_id)
);

create table fleet_chat (
    id bigint generated always as identity (start with 6000001) primary key,
    game_id bigint not null references fleet_games on delete cascade,
    account_id bigint not null references accounts,
    text text not null
);
create index on fleet_chat (game_id, id);
