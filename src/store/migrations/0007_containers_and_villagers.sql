CREATE TABLE containers (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    id          INTEGER NOT NULL,
    block       TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    hashed_seed INTEGER NOT NULL,
    x           INTEGER NOT NULL,
    y           INTEGER NOT NULL,
    z           INTEGER NOT NULL,
    -- The blocks that it fills from there: 0 none, 1 that one, 2 also the next east, 3 also the next south.
    extent      INTEGER NOT NULL,
    seen_at     INTEGER NOT NULL,
    contents    TEXT NOT NULL,
    PRIMARY KEY (player, server_id, id)
) STRICT;

CREATE TABLE villagers (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    id          INTEGER NOT NULL,
    -- The translation key of its profession.
    profession  TEXT,
    dimension   TEXT NOT NULL,
    hashed_seed INTEGER NOT NULL,
    x           INTEGER NOT NULL,
    y           INTEGER NOT NULL,
    z           INTEGER NOT NULL,
    seen_at     INTEGER NOT NULL,
    offers      TEXT NOT NULL,
    PRIMARY KEY (player, server_id, id)
) STRICT;
