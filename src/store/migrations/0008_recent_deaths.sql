-- Several deaths are kept on each server, each with what was carried and what became of it.

CREATE TABLE recent_deaths (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    hashed_seed INTEGER NOT NULL,
    x           INTEGER,
    y           INTEGER,
    z           INTEGER,
    died_at     INTEGER NOT NULL,
    cause       TEXT,    -- JSON: a string, a list, or {"translate", "with"}
    kept_items  INTEGER,
    hazard      TEXT,    -- 'void' or 'lava'
    carried     TEXT,    -- JSON: {"items": [[name, count], ...], "cursed", "is_complete"}
    item_age    INTEGER, -- milliseconds for which the player has been near the spot
    PRIMARY KEY (player, server_id, died_at)
) STRICT;

INSERT INTO recent_deaths
    SELECT player, server_id, dimension, hashed_seed, x, y, z, died_at, cause, kept_items,
        CASE
            WHEN cause LIKE '%"translate":"death.attack.lava%' THEN 'lava'
            WHEN cause LIKE '%"translate":"death.attack.outOfWorld%' AND y < -64 THEN 'void'
        END,
        NULL, NULL
    FROM deaths;
DROP TABLE deaths;
ALTER TABLE recent_deaths RENAME TO deaths;
