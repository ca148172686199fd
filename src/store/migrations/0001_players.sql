-- Players are UUIDs as text. Times are milliseconds since the Unix epoch.

CREATE TABLE players (
    player  TEXT PRIMARY KEY,
    quiet   INTEGER NOT NULL DEFAULT 0,
    greeted INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE places (
    id          INTEGER PRIMARY KEY,
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    hashed_seed INTEGER NOT NULL,
    name_key    TEXT NOT NULL, -- the name in lower case
    name        TEXT NOT NULL,
    x           INTEGER NOT NULL,
    y           INTEGER NOT NULL,
    z           INTEGER NOT NULL,
    UNIQUE (player, server_id, dimension, hashed_seed, name_key)
) STRICT;

CREATE TABLE deaths (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    hashed_seed INTEGER NOT NULL,
    x           INTEGER,
    y           INTEGER,
    z           INTEGER,
    died_at     INTEGER NOT NULL,
    cause       TEXT, -- JSON: a string, a list, or {"translate", "with"}
    kept_items  INTEGER,
    PRIMARY KEY (player, server_id)
) STRICT;

CREATE TABLE tips (
    player       TEXT NOT NULL,
    delivered_at INTEGER NOT NULL
) STRICT;

CREATE INDEX tips_by_player ON tips (player, delivered_at);

CREATE TABLE told_facts (
    player    TEXT NOT NULL,
    server_id TEXT NOT NULL,
    fact      TEXT NOT NULL,
    episode   INTEGER NOT NULL,
    PRIMARY KEY (player, server_id, fact)
) STRICT;
