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
