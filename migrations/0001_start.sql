-- One schema for SQLite and PostgreSQL. Times are milliseconds since 1970, days are local
-- calendar days since 1970, and ids are Discord's or random. Every key starts with the server.
-- On SQLite the CLUSTERED comments become WITHOUT ROWID.

CREATE TABLE servers (
    guild BIGINT PRIMARY KEY,
    zone TEXT NOT NULL DEFAULT 'UTC',
    season BIGINT NOT NULL DEFAULT 1,
    practice_cap BIGINT NOT NULL DEFAULT 10,
    starters TEXT NOT NULL DEFAULT 'everyone',
    starter_role BIGINT,
    threads BOOLEAN NOT NULL DEFAULT FALSE,
    puzzles BIGINT NOT NULL DEFAULT 0,
    contests BIGINT NOT NULL DEFAULT 0,
    failure TEXT,
    failed_at BIGINT,
    removed_at BIGINT,
    swept_at BIGINT NOT NULL
) /* CLUSTERED */;
CREATE INDEX servers_swept ON servers (swept_at);

CREATE TABLE schedules (
    guild BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL,
    minute BIGINT NOT NULL,
    role BIGINT,
    joinable BOOLEAN NOT NULL,
    game TEXT,
    level BIGINT,
    next_at BIGINT NOT NULL
) /* CLUSTERED */;
CREATE INDEX schedules_due ON schedules (next_at);

CREATE TABLE members (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    name TEXT NOT NULL,
    hidden BOOLEAN NOT NULL DEFAULT FALSE,
    streak BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0,
    streak_day BIGINT,
    PRIMARY KEY (guild, member)
) /* CLUSTERED */;
CREATE INDEX members_everywhere ON members (member);

CREATE TABLE puzzles (
    guild BIGINT NOT NULL,
    id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    source TEXT NOT NULL,
    game TEXT NOT NULL,
    level BIGINT NOT NULL,
    position TEXT NOT NULL,
    identity TEXT NOT NULL,
    winner TEXT NOT NULL,
    first_move TEXT NOT NULL,
    dealer BIGINT,
    audience TEXT NOT NULL,
    asked_game TEXT,
    asked_level BIGINT,
    contest BIGINT,
    round BIGINT,
    day BIGINT,
    delivered BOOLEAN NOT NULL,
    opens_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (guild, id)
) /* CLUSTERED */;
CREATE UNIQUE INDEX puzzles_numbered ON puzzles (guild, number);
CREATE INDEX puzzles_dealt ON puzzles (guild, dealer, number, identity);
CREATE INDEX puzzles_open ON puzzles (guild, source, closes_at);
CREATE INDEX puzzles_alike ON puzzles (guild, identity, closes_at);
CREATE UNIQUE INDEX puzzles_daily ON puzzles (guild, day) WHERE day IS NOT NULL;
CREATE INDEX puzzles_contest ON puzzles (guild, contest, round, dealer) WHERE contest IS NOT NULL;

-- The record. Totals, tallies, ratings and streaks are derived from it.
CREATE TABLE attempts (
    guild BIGINT NOT NULL,
    puzzle BIGINT NOT NULL,
    member BIGINT NOT NULL,
    game TEXT NOT NULL,
    level BIGINT NOT NULL,
    source TEXT NOT NULL,
    contest BIGINT,
    outcome TEXT NOT NULL,
    proof TEXT,
    hints BIGINT NOT NULL,
    points BIGINT NOT NULL,
    counted BOOLEAN NOT NULL,
    rated BOOLEAN NOT NULL,
    season BIGINT NOT NULL,
    day BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    called_at BIGINT,
    elapsed BIGINT NOT NULL,
    rated_order BIGINT,
    rating DOUBLE PRECISION,
    PRIMARY KEY (guild, puzzle, member)
) /* CLUSTERED */;
CREATE INDEX attempts_member ON attempts (guild, member, day);
CREATE INDEX attempts_contest ON attempts (guild, contest, member) WHERE contest IS NOT NULL;

-- An empty game or source means all of them. A day's row may be negative; longer periods sum
-- the days after raising each to zero.
CREATE TABLE totals (
    guild BIGINT NOT NULL,
    season BIGINT NOT NULL,
    period TEXT NOT NULL,
    start BIGINT NOT NULL,
    member BIGINT NOT NULL,
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (guild, season, period, start, member, game, source)
) /* CLUSTERED */;
CREATE INDEX totals_member ON totals (guild, member);

CREATE TABLE tallies (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    game TEXT NOT NULL,
    level BIGINT NOT NULL,
    tried BIGINT NOT NULL,
    called BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (guild, member, game, level)
) /* CLUSTERED */;

-- The pool is a game's name, or 'duel'.
CREATE TABLE ratings (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    pool TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (guild, member, pool)
) /* CLUSTERED */;

CREATE TABLE contests (
    guild BIGINT NOT NULL,
    id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    name TEXT,
    format TEXT NOT NULL,
    phase TEXT NOT NULL,
    starter BIGINT,
    opponent BIGINT,
    ranked BOOLEAN NOT NULL,
    personal BOOLEAN NOT NULL,
    weekly BIGINT,
    authored BOOLEAN NOT NULL,
    plan TEXT NOT NULL,
    teams TEXT NOT NULL,
    seconds BIGINT NOT NULL,
    lobby BIGINT NOT NULL,
    round BIGINT NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (guild, id)
) /* CLUSTERED */;
CREATE UNIQUE INDEX contests_numbered ON contests (guild, number);
CREATE INDEX contests_due ON contests (due_at);

CREATE TABLE entries (
    guild BIGINT NOT NULL,
    contest BIGINT NOT NULL,
    member BIGINT NOT NULL,
    team BIGINT,
    ranked BOOLEAN NOT NULL,
    PRIMARY KEY (guild, contest, member)
) /* CLUSTERED */;

-- One row for each duellist, with the opponent's rating at the time, so that a member's rating
-- can be rebuilt after the opponent's data is deleted.
CREATE TABLE duels (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    rated_order BIGINT NOT NULL,
    contest BIGINT NOT NULL,
    opponent BIGINT,
    result TEXT NOT NULL,
    opponent_rating DOUBLE PRECISION NOT NULL,
    opponent_deviation DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild, member, rated_order)
) /* CLUSTERED */;

CREATE TABLE plays (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    position TEXT NOT NULL,
    side TEXT NOT NULL,
    moves TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, id)
);

CREATE TABLE batches (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level BIGINT NOT NULL,
    cases TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, id)
);

-- The outbox. A row says what to show; its text is made when it is sent. The id is the nonce.
CREATE TABLE posts (
    guild BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    id BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    place BIGINT NOT NULL,
    state TEXT NOT NULL,
    message BIGINT,
    first_try_at BIGINT,
    failures BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    PRIMARY KEY (guild, kind, subject)
) /* CLUSTERED */;
CREATE INDEX posts_due ON posts (not_before) WHERE state IN ('wanted', 'sending', 'overtaken');
CREATE INDEX posts_unsent ON posts (guild, channel, place) WHERE message IS NULL AND state <> 'dropped';

-- Interactions that have had their effect, so that a replay has none.
CREATE TABLE handled (
    id BIGINT PRIMARY KEY,
    handled_at BIGINT NOT NULL
) /* CLUSTERED */;

-- Members who deleted their data, kept until every puzzle that they may have seen has closed.
CREATE TABLE forgotten (
    member BIGINT PRIMARY KEY,
    forgotten_at BIGINT NOT NULL
) /* CLUSTERED */;

-- Single numbers that all processes share.
CREATE TABLE marks (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
) /* CLUSTERED */;
