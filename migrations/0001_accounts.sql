-- Tokens are stored only as their SHA-256.

create table accounts (
    id bigint generated always as identity primary key,
    name text not null check (char_length(name) between 1 and 80),
    -- The name with letter case and Unicode form folded away, which is what signing in compares.
    name_key text not null unique,
    -- Null until the person has followed their first link.
    password_hash text,
    admin boolean not null,
    created_at timestamptz not null
);

create table sessions (
    token_hash bytea primary key,
    account_id bigint not null references accounts on delete cascade,
    expires_at timestamptz not null
);
create index on sessions (account_id);

-- A link sets its account's password. One with no account makes the first admin.
create table one_time_links (
    token_hash bytea primary key,
    account_id bigint references accounts on delete cascade,
    expires_at timestamptz not null
);

create table password_attempts (
    -- A hash of whatever is being limited: an address, or a name from an address.
    subject bytea primary key,
    since timestamptz not null,
    attempts integer not null
);
