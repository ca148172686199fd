CREATE TABLE goals (
    player    TEXT NOT NULL,
    server_id TEXT NOT NULL,
    item      TEXT, -- a registry name without its namespace; NULL for a mining trip
    count     INTEGER NOT NULL,
    set_at    INTEGER NOT NULL,
    PRIMARY KEY (player, server_id)
) STRICT;

-- A home that a bed or anchor set, which the next one may replace.
ALTER TABLE places ADD COLUMN is_spawn_point INTEGER NOT NULL DEFAULT 0;
