alter table campaigns add column first_turn integer not null default 1 check (first_turn > 0);

-- Taken off the map during play, and kept because the history names it.
alter table locations add column gone boolean not null default false check (not gone or owner is null);

-- The shapes that the map had when the resolution of `until_turn` was published, and back to the row before.
create table former_shapes (
    campaign_id bigint not null references campaigns on delete cascade,
    until_turn integer not null,
    shapes jsonb not null,
    primary key (campaign_id, until_turn)
);

-- A map's backdrop or a photo, as we encoded it.
create table pictures (
    campaign_id bigint not null references campaigns on delete cascade,
    key text not null,
    jpeg bytea not null,
    width integer not null,
    height integer not null,
    primary key (campaign_id, key)
);

-- A curator's unsaved map, once for each step that can be undone.
create table sketches (
    campaign_id bigint not null,
    member integer not null,
    step integer not null check (step > 0),
    -- A digest of the map that it was begun from.
    basis text not null,
    atlas jsonb not null,
    backdrop text generated always as (atlas #>> '{body,shapes,backdrop}') stored,
    primary key (campaign_id, member, step),
    foreign key (campaign_id, member) references members on delete cascade
);

-- A curator's latest fairness check.
create table trials (
    campaign_id bigint not null,
    member integer not null,
    trial jsonb not null,
    -- When it was last worked on. Null once it is finished.
    waiting_since timestamptz,
    primary key (campaign_id, member),
    foreign key (campaign_id, member) references members on delete cascade
);

-- What one member tells of a battle, an army or a hero.
create table tales (
    campaign_id bigint not null,
    -- As 'battle TURN STAKE', 'army SEAT' or 'hero SEAT UNIT'.
    subject text not null,
    author integer not null,
    text text not null check (char_length(text) <= 20000),
    begun_at timestamptz not null,
    primary key (campaign_id, subject, author),
    foreign key (campaign_id, author) references members on delete cascade
);

create table photos (
    id bigint generated always as identity (start with 5000001) primary key,
    campaign_id bigint not null,
    subject text not null,
    author integer not null,
    picture text not null,
    caption text not null check (char_length(caption) <= 80),
    foreign key (campaign_id, subject, author) references tales on delete cascade,
    foreign key (campaign_id, picture) references pictures on delete cascade
);
create index on photos (campaign_id, subject, author);
