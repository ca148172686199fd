CREATE TABLE switched_off (
    player  TEXT NOT NULL,
    setting TEXT NOT NULL,
    PRIMARY KEY (player, setting)
) STRICT;
