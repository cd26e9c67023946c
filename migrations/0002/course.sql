
-- The steps of the course that a member has done.
CREATE TABLE course_steps (
    guild BIGINT NOT NULL,
    member BIGINT NOT NULL,
    step TEXT NOT NULL,
    done_at BIGINT NOT NULL,
    PRIMARY KEY (guild, member, step)
) /* CLUSTERED */;
