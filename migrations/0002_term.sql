---- Practice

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

---- The course

-- The steps of the course that a member has done.
CREATE TABLE course_steps (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    step TEXT NOT NULL,
    done_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, step)
) /* CLUSTERED */;

---- Contests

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

---- The daily and the outbox

-- A pause includes both of its days. Without a last day it lasts until it is ended.
ALTER TABLE servers ADD COLUMN paused_from BIGINT;
ALTER TABLE servers ADD COLUMN paused_until BIGINT;
-- The post that the last failure was about, and whether it has gone through since.
ALTER TABLE servers ADD COLUMN failed_post BIGINT;
ALTER TABLE servers ADD COLUMN mended BOOLEAN NOT NULL DEFAULT FALSE;

-- A bit for each weekday, from 1 for Monday to 64 for Sunday.
ALTER TABLE schedules ADD COLUMN days BIGINT NOT NULL DEFAULT 127;
-- The bot looks in on an unanswered daily every hour. By how much it comes late, it was down.
ALTER TABLE schedules ADD COLUMN look_at BIGINT;
ALTER TABLE schedules ADD COLUMN downtime BIGINT NOT NULL DEFAULT 0;
UPDATE schedules SET look_at = next_at - 82800000;
CREATE INDEX schedules_watched ON schedules (look_at) WHERE look_at IS NOT NULL;

-- Whether the member has posted this result of a daily.
ALTER TABLE attempts ADD COLUMN shared BOOLEAN NOT NULL DEFAULT FALSE;

-- What the clock read when not_before was set, if that is a wait and not a time of day.
ALTER TABLE posts ADD COLUMN waiting_since BIGINT;
-- When to make sure that a post which members need is still there.
ALTER TABLE posts ADD COLUMN check_at BIGINT;
ALTER TABLE posts ADD COLUMN deletions BIGINT NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN refused BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE posts ADD COLUMN muted BOOLEAN NOT NULL DEFAULT FALSE;
-- A running contest's announcement is looked for at once, even if it had been given up.
UPDATE posts SET state = 'wanted' WHERE state IN ('current', 'dropped') AND kind = 'announcement'
    AND EXISTS (SELECT 1 FROM contests c WHERE c.guild = posts.guild AND c.id = posts.subject
        AND c.format = 'open' AND c.phase = 'running');
CREATE INDEX posts_checked ON posts (check_at) WHERE check_at IS NOT NULL;

-- The weekly podium: its post, its role or both. The week is the Monday of the next to be awarded.
CREATE TABLE podiums (
    guild BIGINT PRIMARY KEY,
    channel BIGINT,
    role BIGINT,
    week BIGINT NOT NULL,
    next_at BIGINT NOT NULL
) /* CLUSTERED */;
CREATE INDEX podiums_due ON podiums (next_at);

-- Who may have the winners' role from the bot. A row is written before the role is given, and
-- deleted after it is taken back.
CREATE TABLE role_holders (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    role BIGINT NOT NULL,
    keeps BOOLEAN NOT NULL,
    given BOOLEAN NOT NULL,
    PRIMARY KEY (guild, member, role)
) /* CLUSTERED */;

---- Records

-- Points that a manager gave or took. With the attempts, they are the record.
CREATE TABLE adjustments (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    reason TEXT NOT NULL,
    manager BIGINT,
    season BIGINT NOT NULL,
    day BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, id)
) /* CLUSTERED */;

-- Totals that no board shows on this day or later may have been dropped.
ALTER TABLE servers ADD COLUMN totals_horizon BIGINT NOT NULL DEFAULT 0;

CREATE INDEX members_hidden ON members (guild, member) WHERE hidden;
