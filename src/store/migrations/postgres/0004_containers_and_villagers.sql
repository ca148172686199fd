CREATE TABLE containers (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    id          BIGINT NOT NULL,
    block       TEXT NOT NULL,
    dimension   TEXT NOT NULL,
    hashed_seed BIGINT NOT NULL,
    x           BIGINT NOT NULL,
    y           BIGINT NOT NULL,
    z           BIGINT NOT NULL,
    extent      BIGINT NOT NULL,
    seen_at     BIGINT NOT NULL,
    contents    TEXT NOT NULL,
    PRIMARY KEY (player, server_id, id)
);

CREATE TABLE villagers (
    player      TEXT NOT NULL,
    server_id   TEXT NOT NULL,
    id          BIGINT NOT NULL,
    profession  TEXT,
    dimension   TEXT NOT NULL,
    hashed_seed BIGINT NOT NULL,
    x           BIGINT NOT NULL,
    y           BIGINT NOT NULL,
    z           BIGINT NOT NULL,
    seen_at     BIGINT NOT NULL,
    offers      TEXT NOT NULL,
    PRIMARY KEY (player, server_id, id)
);
