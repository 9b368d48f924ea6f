alter table campaigns
    add column paused_since timestamptz,
    -- The publication that can still be taken back.
    add column latest_turn integer,
    add column latest_kind text check (latest_kind in ('resolution', 'summary')),
    add column latest_outcomes integer,
    add column corrections integer not null default 0,
    add column revised jsonb not null default '{"version": 1, "body": []}',
    add check (num_nulls(latest_turn, latest_kind, latest_outcomes) in (0, 3));

alter table turns add column shelf jsonb not null default '{"version": 1, "body": {}}';

-- Somebody who was removed or replaced. Their name stays in the history, and nothing lets them in.
alter table members
    add column gone boolean not null default false,
    add check (not gone or (account_id is null and seat is null and not curator));

-- A letter, or with no addressee a post on the public board.
create table messages (
    campaign_id bigint not null,
    -- Counts within the board, or within one addressee's letters.
    number integer not null,
    author integer not null,
    addressee integer check (addressee <> author),
    sent_at timestamptz not null,
    text text not null check (char_length(text) between 1 and 20000),
    unread boolean not null,
    -- A post that its author or a curator took down.
    withdrawn boolean not null default false,
    foreign key (campaign_id, author) references members on delete cascade,
    foreign key (campaign_id, addressee) references members on delete cascade
);
create unique index on messages (campaign_id, addressee, number);
create unique index on messages (campaign_id, number) where addressee is null;
