alter table players
    add column charter jsonb not null default '{"version": 1, "body": {}}',
    add column debts integer not null default 0 check (debts >= 0),
    add column credit_used_on integer,
    add column rout text check (rout in ('pending', 'confirmed'));

-- A player with no row here has an empty army.
create table armies (
    campaign_id bigint not null,
    seat integer not null,
    rules text not null check (char_length(rules) <= 20000),
    approved boolean not null,
    promotions integer not null check (promotions >= 0),
    purchases jsonb not null,
    salt text not null,
    revision integer not null,
    primary key (campaign_id, seat),
    foreign key (campaign_id, seat) references players on delete cascade
);

create table units (
    campaign_id bigint not null,
    seat integer not null,
    number integer not null,
    name text not null check (char_length(name) between 1 and 80),
    role text not null,
    points integer not null check (points >= 0),
    vehicle boolean not null,
    models integer not null check (models > 0),
    painted integer not null check (painted between 0 and models),
    -- A unit with none of these three is fit.
    resting boolean not null,
    repair_percent integer,
    lost_on integer,
    primary key (campaign_id, seat, number),
    foreign key (campaign_id, seat) references armies on delete cascade,
    check (num_nonnulls(nullif(resting, false), repair_percent, lost_on) <= 1)
);

create table characters (
    campaign_id bigint not null,
    seat integer not null,
    unit integer not null,
    rank text not null check (rank in ('hero', 'unique')),
    xp integer not null check (xp >= 0),
    skills jsonb not null,
    scars jsonb not null,
    battles jsonb not null,
    primary key (campaign_id, seat, unit),
    foreign key (campaign_id, seat, unit) references units on delete cascade
);

-- Null for a line of the bank; otherwise the line is of that character's XP.
alter table ledger
    add column unit integer,
    add foreign key (campaign_id, seat, unit) references units deferrable initially deferred;

alter table battles
    add column exits jsonb not null default '{"version": 1, "body": {}}',
    add column schedule jsonb not null default '{"version": 1, "body": {}}',
    add column join_offer jsonb not null default '{"version": 1, "body": null}',
    add column rosters jsonb not null default '{"version": 1, "body": {}}',
    add column shown boolean not null default false,
    add column tolls jsonb not null default '{"version": 1, "body": {}}',
    add column aftermath jsonb not null default '{"version": 1, "body": {}}',
    add column penalties jsonb not null default '{"version": 1, "body": {}}',
    add column carried jsonb not null default '{"version": 1, "body": null}';
