CREATE TABLE portals (
    player         TEXT NOT NULL,
    server_id      TEXT NOT NULL,
    id             INTEGER NOT NULL,
    used_at        INTEGER NOT NULL,
    is_two_way     INTEGER NOT NULL,
    from_dimension TEXT NOT NULL,
    from_seed      INTEGER NOT NULL,
    from_x         INTEGER NOT NULL,
    from_y         INTEGER NOT NULL,
    from_z         INTEGER NOT NULL,
    to_dimension   TEXT NOT NULL,
    to_seed        INTEGER NOT NULL,
    to_x           INTEGER NOT NULL,
    to_y           INTEGER NOT NULL,
    to_z           INTEGER NOT NULL,
    PRIMARY KEY (player, server_id, id)
) STRICT;
