alter table campaigns
    add column autopilot text not null default 'off' check (autopilot in ('off', 'on', 'held')),
    -- The ruleset from the next turn on, if it differs.
    add column next_rules jsonb not null default '{"version": 1, "body": null}';

alter table turns
    add column admitted integer[] not null default '{}',
    add column outage jsonb not null default '{"version": 1, "body": null}';

-- When any instance was last seen running.
create table heartbeat (
    singleton boolean primary key default true check (singleton),
    at timestamptz not null
);

-- The club's chat. It holds no host: those are the server's settings.
create table chats (
    campaign_id bigint not null references campaigns on delete cascade,
    channel text not null check (channel in ('telegram', 'discord')),
    -- The id of a Telegram chat or of a Discord webhook.
    target text not null check (target ~ '^[@-]?\w+$'),
    token text not null check (token ~ '^[\w:-]+$'),
    language text not null,
    primary key (campaign_id, channel)
);

-- An e-mail address that its owner has confirmed.
create table mailboxes (
    account_id bigint primary key references accounts on delete cascade,
    address text not null,
    language text not null,
    reminders boolean not null,
    -- Goes out with every reminder, and can only switch them off.
    off_token text not null unique
);

create table mailbox_links (
    token_hash bytea primary key,
    account_id bigint not null references accounts on delete cascade,
    address text not null,
    language text not null,
    expires_at timestamptz not null
);

-- Password links that somebody else issued for an account, of which its owner is told.
create table password_resets (
    id bigint generated always as identity (start with 3000001) primary key,
    account_id bigint not null references accounts on delete cascade,
    at timestamptz not null,
    -- Null for the command line.
    admin_name text
);

create index on password_resets (account_id);

-- Each sign-in is told for itself, so whoever used a link cannot hide it from the owner.
alter table sessions add column seen_reset bigint not null default 0;

-- A member's private calendar. Its token is kept as it is, to be shown again.
create table feeds (
    token text primary key,
    campaign_id bigint not null,
    member integer not null,
    unique (campaign_id, member),
    foreign key (campaign_id, member) references members on delete cascade
);

-- The timed notices that have been given.
create table cues (
    campaign_id bigint not null references campaigns on delete cascade,
    name text not null,
    primary key (campaign_id, name)
);

-- A row goes once it is sent. It names an occasion, and holds neither text nor link.
create table outbox (
    id bigint generated always as identity (start with 4000001) primary key,
    channel text not null check (channel in ('telegram', 'discord', 'email')),
    campaign_id bigint references campaigns on delete cascade,
    account_id bigint references accounts on delete cascade,
    content jsonb not null,
    -- The publication that caused it, as 'TURN KIND'.
    cause text,
    created_at timestamptz not null,
    attempts integer not null default 0,
    -- Null once it has been given up.
    due_at timestamptz,
    trouble jsonb,
    check (case channel when 'email' then account_id is not null else campaign_id is not null end)
);
