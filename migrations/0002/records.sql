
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
