CREATE TABLE portals (
    player         TEXT NOT NULL,
    server_id      TEXT NOT NULL,
    id             BIGINT NOT NULL,
    used_at        BIGINT NOT NULL,
    is_two_way     BIGINT NOT NULL,
    from_dimension TEXT NOT NULL,
    from_seed      BIGINT NOT NULL,
    from_x         BIGINT NOT NULL,
    from_y         BIGINT NOT NULL,
    from_z         BIGINT NOT NULL,
    to_dimension   TEXT NOT NULL,
    to_seed        BIGINT NOT NULL,
    to_x           BIGINT NOT NULL,
    to_y           BIGINT NOT NULL,
    to_z           BIGINT NOT NULL,
    PRIMARY KEY (player, server_id, id)
);
