alter table accounts
    -- For an admin: whoever made them one, whoever made that one, and so on.
    add column appointed_by bigint[] not null default '{}',
    -- The row stays for the games that it had a seat in, with nothing personal left in it.
    add column deleted boolean not null default false;

alter table campaigns
    add column archived_at timestamptz,
    -- Raised whenever `shapes` changes.
    add column shapes_version integer not null default 0;

alter table site_settings
    add column backup_downloaded_at timestamptz,
    add column mail_relay jsonb,
    add column mail_relay_set_by bigint references accounts,
    add check (num_nulls(mail_relay, mail_relay_set_by) <> 1);

-- An admin's request for a file that holds secrets, and who has agreed to it.
create table downloads (
    key text primary key,
    admin_id bigint not null references accounts on delete cascade,
    -- Null for a backup of the whole site.
    campaign_id bigint references campaigns on delete cascade,
    helpers jsonb not null,
    taken boolean not null default false,
    expires_at timestamptz not null
);

alter table removals add column campaign_deleted boolean not null default false;

-- Not null for the site's own line that its author has downloaded a backup.
alter table fleet_chat add column backup_agreed_by text[];
