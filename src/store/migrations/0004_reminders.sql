CREATE TABLE reminders (
    player    TEXT NOT NULL,
    server_id TEXT NOT NULL,
    set_at    INTEGER NOT NULL, -- unique among the player's, so it names the reminder
    due       TEXT NOT NULL,    -- 'sunset', 'sunrise' or 'time'
    due_at    INTEGER,          -- for 'time'
    text      TEXT NOT NULL,
    PRIMARY KEY (player, server_id, set_at)
) STRICT;
