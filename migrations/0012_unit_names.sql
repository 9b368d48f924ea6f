-- What the game calls a unit that its player has named, and its enhancements. Each is empty where it is not known.
alter table units
    add column datasheet text not null default '',
    add column enhancements text not null default '';
