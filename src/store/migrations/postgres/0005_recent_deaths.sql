-- Several deaths are kept on each server, each with what was carried and what became of it.

ALTER TABLE deaths
    ADD COLUMN hazard   TEXT,   -- 'void' or 'lava'
    ADD COLUMN carried  TEXT,   -- JSON: {"items": [[name, count], ...], "cursed", "is_complete"}
    ADD COLUMN item_age BIGINT, -- milliseconds for which the player has been near the spot
    DROP CONSTRAINT deaths_pkey,
    ADD PRIMARY KEY (player, server_id, died_at);

UPDATE deaths SET hazard = CASE
    WHEN cause LIKE '%"translate":"death.attack.lava%' THEN 'lava'
    WHEN cause LIKE '%"translate":"death.attack.outOfWorld%' AND y < -64 THEN 'void'
END;
