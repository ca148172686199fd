CREATE TABLE token_usage (
    day    INTEGER NOT NULL, -- days since the Unix epoch, in UTC
    player TEXT NOT NULL,
    tokens INTEGER NOT NULL,
    PRIMARY KEY (day, player)
) STRICT;
