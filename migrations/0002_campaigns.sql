-- Every jsonb column holds a document of the form {"version": 1, "body": ...}.
-- Foreign keys between a campaign's rows are checked at commit, so a change may write them in any order.

create table campaigns (
    id bigint generated always as identity (start with 1000001) primary key,
    slug text not null unique check (slug ~ '^[a-z0-9][a-z0-9-]*$'),
    name text not null check (char_length(name) between 1 and 80),
    public boolean not null,
    invitation text not null unique,
    -- Raised by every change, under a lock on this row.
    version bigint not null default 1,
    time_zone text not null,
    stage text not null check (stage in ('setup', 'running', 'ended')),
    turn integer not null,
    winner integer check (winner is null or stage = 'ended'),
    shapes jsonb not null,
    created_at timestamptz not null
);

-- Never changed in place.
create table rulesets (
    id bigint generated always as identity (start with 2000001) primary key,
    campaign_id bigint not null references campaigns on delete cascade,
    rules jsonb not null
);

create table turns (
    campaign_id bigint not null references campaigns on delete cascade,
    number integer not null check (number > 0),
    ruleset_id bigint not null references rulesets,
    seed bytea not null check (length(seed) = 32),
    -- On the wall clock of the campaign's time zone. All null when there is no clock.
    rhythm timestamp,
    orders_until timestamp,
    resolution_until timestamp,
    battles_until timestamp,
    summary_until timestamp,
    orders_ended boolean not null,
    sheets_final boolean not null,
    pledged integer[] not null,
    amendments jsonb not null,
    primary key (campaign_id, number),
    check (num_nulls(rhythm, orders_until, resolution_until, battles_until, summary_until) in (0, 5))
);

create table players (
    campaign_id bigint not null references campaigns on delete cascade,
    seat integer not null,
    army text not null check (char_length(army) between 1 and 80),
    faction text not null,
    city_table text not null,
    colour text not null,
    emblem text not null,
    status text not null check (status in ('playing', 'leaving', 'defeated')),
    hero integer not null,
    idle boolean not null,
    won integer not null,
    drawn integer not null,
    lost integer not null,
    bank integer not null check (bank >= 0),
    objective jsonb not null,
    primary key (campaign_id, seat),
    unique (campaign_id, colour, emblem)
);

create table members (
    campaign_id bigint not null references campaigns on delete cascade,
    number integer not null,
    account_id bigint references accounts,
    name text not null check (char_length(name) between 1 and 80),
    seat integer,
    guest boolean not null,
    militia boolean not null,
    curator boolean not null,
    sealed boolean not null,
    seen_hidden boolean not null,
    primary key (campaign_id, number),
    unique (account_id, campaign_id),
    unique (campaign_id, seat),
    foreign key (campaign_id, seat) references players deferrable initially deferred,
    check (seat is null or sealed),
    check (not (guest and curator))
);

create table locations (
    campaign_id bigint not null references campaigns on delete cascade,
    number integer not null,
    name jsonb not null,
    capacity integer not null check (capacity > 0),
    income integer not null check (income >= 0),
    -- As everyone knows it; `city` below is the truth.
    kind text not null check (kind in ('plain', 'city', 'key', 'anomaly')),
    owner integer,
    base boolean not null,
    held_since integer not null,
    opens_on integer not null,
    locked boolean not null,
    revealed_on integer check (revealed_on is null or kind = 'key'),
    treaty_percent integer check (treaty_percent is null or (kind = 'city' and owner is not null)),
    treaty_garrison boolean not null,
    garrison_spent boolean not null,
    razed boolean not null,
    city boolean not null check (city or kind <> 'city'),
    features jsonb not null,
    buildings integer[] not null check (buildings <@ '{1,2,3,4,5,6}'),
    secret jsonb not null,
    primary key (campaign_id, number),
    foreign key (campaign_id, owner) references players deferrable initially deferred
);

create table borders (
    campaign_id bigint not null,
    location integer not null,
    neighbour integer not null check (neighbour <> location),
    primary key (campaign_id, location, neighbour),
    foreign key (campaign_id, location) references locations on delete cascade,
    foreign key (campaign_id, neighbour) references locations deferrable initially deferred
);

alter table players add foreign key (campaign_id, hero) references locations deferrable initially deferred;
alter table campaigns add foreign key (id, turn) references turns deferrable initially deferred;
alter table campaigns add foreign key (id, winner) references players deferrable initially deferred;

create table knowledge (
    campaign_id bigint not null,
    seat integer not null,
    location integer not null,
    turn integer not null,
    source text not null check (source in ('scouted', 'owned', 'fought')),
    primary key (campaign_id, seat, location),
    foreign key (campaign_id, seat) references players on delete cascade,
    foreign key (campaign_id, location) references locations deferrable initially deferred
);

create table sheets (
    campaign_id bigint not null,
    turn integer not null,
    seat integer not null,
    -- In the players' notation: 'move 1 2'.
    actions text[] not null check (cardinality(actions) <= 2),
    scouting text,
    report text not null check (char_length(report) <= 20000),
    author text not null check (author in ('player', 'curator', 'paper', 'dice')),
    sent_at timestamptz not null,
    revision integer not null,
    primary key (campaign_id, turn, seat),
    foreign key (campaign_id, turn) references turns on delete cascade,
    foreign key (campaign_id, seat) references players deferrable initially deferred
);

create table battles (
    campaign_id bigint not null,
    turn integer not null,
    -- The lowest stake, which names the battle.
    stake integer not null,
    stakes integer[] not null check (stakes[1] = stake),
    sides integer[] not null check (cardinality(sides) > 0),
    advances jsonb not null,
    cause text not null,
    points integer not null check (points > 0),
    locals integer,
    militia integer,
    garrisons integer[] not null check (garrisons <@ stakes),
    withdrawn integer[] not null check (withdrawn <@ sides),
    report jsonb not null,
    ruling jsonb not null,
    revision integer not null,
    primary key (campaign_id, turn, stake),
    foreign key (campaign_id, turn) references turns on delete cascade,
    foreign key (campaign_id, stake) references locations deferrable initially deferred,
    foreign key (campaign_id, militia) references members deferrable initially deferred
);

create table ledger (
    campaign_id bigint not null,
    seat integer not null,
    line integer not null,
    turn integer not null,
    amount integer not null,
    balance integer not null check (balance >= 0),
    reason jsonb not null,
    primary key (campaign_id, seat, line),
    foreign key (campaign_id, seat) references players on delete cascade
);

create table publications (
    campaign_id bigint not null,
    turn integer not null,
    kind text not null check (kind in ('resolution', 'summary')),
    published_at timestamptz not null,
    -- As issued.
    outcomes jsonb not null,
    -- The campaign just before.
    snapshot jsonb not null,
    primary key (campaign_id, turn, kind),
    foreign key (campaign_id, turn) references turns on delete cascade
);

create table log (
    campaign_id bigint not null references campaigns on delete cascade,
    line integer not null,
    turn integer not null,
    at timestamptz not null,
    by_name text not null,
    interested boolean not null,
    entry jsonb not null,
    primary key (campaign_id, line)
);

-- The private link of a member who has no account.
create table seat_links (
    token_hash bytea primary key,
    campaign_id bigint not null,
    member integer not null,
    issued_at timestamptz not null,
    revoked boolean not null default false,
    foreign key (campaign_id, member) references members on delete cascade
);
create unique index on seat_links (campaign_id, member) where not revoked;

-- A browser that has opened a seat's link.
create table devices (
    token_hash bytea primary key,
    link_hash bytea not null references seat_links on delete cascade,
    label text not null,
    opened_at timestamptz not null,
    signed_out boolean not null default false
);
create index on devices (link_hash);
