-- A location's owner and a campaign's winner are teams. With no teams, a team has the number of its one army's seat.
alter table locations
    drop constraint locations_campaign_id_owner_fkey,
    add column influence jsonb not null default '{"version": 1, "body": {}}';

alter table campaigns
    drop constraint campaigns_id_winner_fkey,
    add column land_claims jsonb not null default '{"version": 1, "body": []}',
    add column cards jsonb not null default '{"version": 1, "body": []}',
    -- The results, deeds and other facts that scores are worked out from.
    add column scores jsonb not null default '{"version": 1, "body": {}}',
    add column starting_land jsonb not null default '{"version": 1, "body": null}';

alter table players
    add column team integer,
    add column next_team integer,
    add column awaits_welcome boolean not null default false,
    add column availability jsonb not null default '{"version": 1, "body": {}}',
    add column last_list jsonb not null default '{"version": 1, "body": null}';

-- Who has said whether they are coming to play.
alter table turns add column answers jsonb not null default '{"version": 1, "body": {}}';

alter table units add column dropped boolean not null default false;

-- A paired or logged game has no stakes, and its `stake` is a number above every location's.
alter table battles
    drop constraint battles_campaign_id_stake_fkey,
    add column game jsonb not null default '{"version": 1, "body": null}',
    add column allies jsonb not null default '{"version": 1, "body": []}',
    add column positions jsonb not null default '{"version": 1, "body": {}}',
    add column mission jsonb not null default '{"version": 1, "body": null}',
    add column stand_ins jsonb not null default '{"version": 1, "body": {}}',
    add column victory_points jsonb not null default '{"version": 1, "body": []}',
    add column played_at timestamptz,
    add column friendly integer[] not null default '{}',
    add column cancelled boolean not null default false,
    add column bonuses jsonb not null default '{"version": 1, "body": {}}',
    add column cards jsonb not null default '{"version": 1, "body": []}',
    add column lists jsonb not null default '{"version": 1, "body": {}}';

-- A post on one team's own board. Each board counts its posts by itself.
alter table messages add column team integer check (team is null or addressee is null);
drop index messages_campaign_id_number_idx;
create unique index on messages (campaign_id, coalesce(team, 0), number) where addressee is null;
