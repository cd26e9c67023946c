
-- Why a practice puzzle was dealt. The parent is the missed puzzle of a review, or the rush.
ALTER TABLE puzzles ADD COLUMN purpose TEXT NOT NULL DEFAULT 'ordinary';
ALTER TABLE puzzles ADD COLUMN parent BIGINT;
CREATE INDEX puzzles_parent ON puzzles (guild, parent) WHERE parent IS NOT NULL;
-- With it a deal skips other members' personal puzzles.
CREATE INDEX puzzles_secret ON puzzles (guild, dealer, closes_at, identity)
    WHERE source IN ('daily', 'contest', 'duel');

-- The score is the number of puzzles proved. A third miss brings the end forward.
CREATE TABLE rushes (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    id BIGINT NOT NULL,
    score BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, id)
) /* CLUSTERED */;
