-- A contest keeps the rules that it was played by. Without team_best, teams rank by their mean.
ALTER TABLE contests ADD COLUMN scoring TEXT NOT NULL DEFAULT 'plain';
ALTER TABLE contests ADD COLUMN team_best BIGINT;
ALTER TABLE contests ADD COLUMN role BIGINT;
ALTER TABLE contests ADD COLUMN holds BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE contests ADD COLUMN paused_at BIGINT;
CREATE INDEX contests_ticking ON contests (guild)
    WHERE format IN ('live', 'duel') AND phase IN ('lobby', 'running', 'pause');

-- The weeks of a series share the id of one of them. Weeks that are stored already belong together
-- if they have the same channel, format, time of day and, to within 12 hours, time of the week.
ALTER TABLE contests ADD COLUMN series BIGINT;
UPDATE contests SET series = (
    SELECT MIN(o.id) FROM contests o
    WHERE o.guild = contests.guild AND o.channel = contests.channel AND o.format = contests.format
        AND o.weekly = contests.weekly
        AND (ABS(o.starts_at - contests.starts_at) + 43200000) % 604800000 < 86400000
) WHERE weekly IS NOT NULL;

ALTER TABLE entries ADD COLUMN disqualified BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entries ADD COLUMN seed BIGINT;

-- The sums of an entrant's attempts, so that standings read one row for each member.
ALTER TABLE entries ADD COLUMN points BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN elapsed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN tried BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN solved BIGINT NOT NULL DEFAULT 0;
UPDATE entries SET (points, elapsed, tried, solved) = (
    SELECT COALESCE(SUM(a.points), 0), COALESCE(SUM(a.elapsed), 0),
        COUNT(*) FILTER (WHERE a.outcome <> 'open'), COUNT(*) FILTER (WHERE a.outcome = 'solved')
    FROM attempts a
    WHERE a.guild = entries.guild AND a.contest = entries.contest AND a.member = entries.member
);

-- A knockout's matches name seeds, so that the bracket stays whole when a player deletes their
-- data. A match without a second seed is a bye.
CREATE TABLE matches (
    guild BIGINT NOT NULL,
    contest BIGINT NOT NULL,
    round BIGINT NOT NULL,
    place BIGINT NOT NULL,
    first_seed BIGINT NOT NULL,
    second_seed BIGINT,
    winner BIGINT,
    PRIMARY KEY (guild, contest, round, place)
) /* CLUSTERED */;
