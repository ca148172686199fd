-- The tables of the SQLite store's schema 4. Flags are 0 or 1, so that one set of statements serves both.
-- Players are UUIDs as text. Times are milliseconds since the Unix epoch.

CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO schema_version VALUES (0);

CREATE TABLE players (
    player  TEXT PRIMARY KEY,
    quiet   BIGINT NOT NULL DEFAULT 0,
    greeted BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE places (
    id             BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player         TEXT NOT NULL,
    server_id      TEXT NOT NULL,
    dimension      TEXT NOT NULL,
    hashed_seed    BIGINT NOT NULL,
    name_key       TEXT NOT NULL, -- the name in lower case
    name           TEXT NOT NULL,
    x              BIGINT NOT NULL,
    y              BIGINT NOT NULL,
    z              BIGINT NOT NULL,
    is_spawn_point BIGINT NOT NULL DEFAULT 0,
    UNIQUE (player, server_id, dimension, hashed_seed, name_key)
);

CREATE TABLE deaths (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    hashed_seed BIGINT NOT NULL,
    x           BIGINT,
    y           BIGINT,
    z           BIGINT,
    died_at     BIGINT NOT NULL,
    cause       TEXT, -- JSON: a string, a list, or {"translate", "with"}
    kept_items  BIGINT,
    PRIMARY KEY (player, server_id)
);

CREATE TABLE tips (
    player       TEXT NOT NULL,
    delivered_at BIGINT NOT NULL,
    PRIMARY KEY (player, delivered_at)
);

CREATE TABLE told_facts (
    player    TEXT NOT NULL,
    server_id TEXT NOT NULL,
    fact      TEXT NOT NULL,
    episode   BIGINT NOT NULL,
    PRIMARY KEY (player, server_id, fact)
);

CREATE TABLE goals (
    player    TEXT NOT NULL,
    server_id TEXT NOT NULL,
    item      TEXT, -- a registry name without its namespace; NULL for a mining trip
    count     BIGINT NOT NULL,
    set_at    BIGINT NOT NULL,
    PRIMARY KEY (player, server_id)
);

CREATE TABLE token_usage (
    day    BIGINT NOT NULL, -- days since the Unix epoch, in UTC
    player TEXT NOT NULL,
    tokens BIGINT NOT NULL,
    PRIMARY KEY (day, player)
);

CREATE TABLE reminders (
    player    TEXT NOT NULL,
    server_id TEXT NOT NULL,
    set_at    BIGINT NOT NULL, -- unique among the player's, so it names the reminder
    due       TEXT NOT NULL,   -- 'sunset', 'sunrise' or 'time'
    due_at    BIGINT,          -- for 'time'
    text      TEXT NOT NULL,
    PRIMARY KEY (player, server_id, set_at)
);
