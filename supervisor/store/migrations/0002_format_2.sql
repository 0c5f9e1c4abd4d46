-- Part of every id that a tree derives. It is empty in trees of format 1, which keep their ids.
ALTER TABLE trees ADD COLUMN nonce TEXT NOT NULL DEFAULT '';
-- The opening of the store under which a tree began, and what it relies on of that one's set-up.
ALTER TABLE trees ADD COLUMN opening_id TEXT NOT NULL DEFAULT '';
ALTER TABLE trees ADD COLUMN setup TEXT NOT NULL DEFAULT '';

ALTER TABLE sessions ADD COLUMN crashes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN crashed_at_position BIGINT;

ALTER TABLE receipts ADD COLUMN digest TEXT;

-- How many transactions have committed outside batches. With `batch`, it shows a store that went back.
ALTER TABLE meta ADD COLUMN upkeeps BIGINT NOT NULL DEFAULT 0;
-- The wall clock at the last batch, so that the next opening notices if it has stepped back.
ALTER TABLE meta ADD COLUMN time DOUBLE PRECISION NOT NULL DEFAULT 0;
-- The last owner has not paused, so it may only have lost its connection.
ALTER TABLE meta ADD COLUMN live BOOLEAN NOT NULL DEFAULT FALSE;
-- The last `Retention.finished` that an opening set, as JSON.
ALTER TABLE meta ADD COLUMN retention TEXT;

ALTER TABLE workers RENAME COLUMN pool TO worker_group;
ALTER TABLE pool_sizes RENAME COLUMN pool TO worker_group;

CREATE TABLE schedules (
    key TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    principal TEXT NOT NULL,
    route TEXT,
    times TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    next_at DOUBLE PRECISION,
    catch_up TEXT NOT NULL,
    agent TEXT,
    text TEXT,  -- As JSON. A schedule of runs has none.
    payload TEXT,
    digest TEXT NOT NULL,
    overlap TEXT NOT NULL,
    jitter DOUBLE PRECISION NOT NULL,
    timeout DOUBLE PRECISION,
    budget TEXT,
    setup TEXT NOT NULL,
    paused BOOLEAN NOT NULL,
    resumed_at DOUBLE PRECISION NOT NULL,
    waiting_at DOUBLE PRECISION,
    waiting_id TEXT,
    fired BIGINT NOT NULL,
    skipped BIGINT NOT NULL,
    failed BIGINT NOT NULL,
    failures_in_a_row BIGINT NOT NULL,
    last_failure TEXT,
    last_run_id TEXT,
    last_due_at DOUBLE PRECISION,
    ended_at DOUBLE PRECISION
);
CREATE INDEX schedules_by_principal ON schedules (principal, route);
CREATE INDEX schedules_by_end ON schedules (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX schedules_payload_blobs ON schedules (payload) WHERE substr(payload, 1, 1) = '@';
-- The schedule that began a tree, and the time that was due.
ALTER TABLE trees ADD COLUMN schedule_id TEXT;
ALTER TABLE trees ADD COLUMN due_at DOUBLE PRECISION;

-- Retries and pauses. The first three are JSON.
ALTER TABLE sessions ADD COLUMN pause TEXT;
ALTER TABLE sessions ADD COLUMN revival TEXT;
ALTER TABLE sessions ADD COLUMN last_cut TEXT;
ALTER TABLE sessions ADD COLUMN retries BIGINT NOT NULL DEFAULT 0;
CREATE INDEX sessions_paused ON sessions (root_id) WHERE pause IS NOT NULL;
ALTER TABLE dead_letters ADD COLUMN tree_id TEXT;
CREATE INDEX dead_letters_by_session ON dead_letters (session_id, seq);
CREATE INDEX dead_letters_by_tree ON dead_letters (tree_id) WHERE tree_id IS NOT NULL;

-- When a later opening took the store.
ALTER TABLE claimants ADD COLUMN replaced_at DOUBLE PRECISION;

-- What a channel keeps between restarts, such as how far it has read. The value is JSON.
CREATE TABLE channel_notes (
    channel TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (channel, key)
);

-- Finding sessions. `principal` is that of a delegate's tree, but NULL in the operator's runs, which
-- so pay for neither of its indexes.
ALTER TABLE sessions ADD COLUMN principal TEXT;
ALTER TABLE sessions ADD COLUMN tags TEXT;
UPDATE sessions SET principal = (SELECT principal FROM trees WHERE id = sessions.tree_id)
WHERE kind = 'delegate'
AND tree_id IN (SELECT id FROM trees WHERE turn IS NOT NULL OR principal <> 'retinue:operator');
CREATE INDEX sessions_by_agent ON sessions (agent, seq);
CREATE INDEX sessions_by_label ON sessions (label, seq) WHERE label IS NOT NULL;
CREATE INDEX sessions_by_principal ON sessions (principal, seq) WHERE principal IS NOT NULL;
CREATE INDEX sessions_by_root ON sessions (root_id, seq) WHERE principal IS NOT NULL;
CREATE INDEX sessions_by_route ON sessions (route, seq) WHERE route IS NOT NULL;

CREATE TABLE tags (
    seq BIGINT NOT NULL,  -- Of the session.
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (seq, name)
);
CREATE INDEX tags_by_value ON tags (name, value, seq);

-- The last `seq` before each time that the clock stepped back. Between two, times only rise.
CREATE TABLE clock_steps (
    seq BIGINT NOT NULL
);
INSERT INTO clock_steps SELECT earlier_seq FROM (
    SELECT created_at, lag(seq) OVER by_seq AS earlier_seq, lag(created_at) OVER by_seq AS earlier
    FROM sessions WINDOW by_seq AS (ORDER BY seq)
) AS pairs WHERE created_at < earlier;
-- Format 1 did not keep its last time, so the upgrade counts as a step.
INSERT INTO clock_steps SELECT coalesce(max(seq), 0) FROM meta;

-- The ids in an event's data, for `explain`. Events up to `last_unindexed_event` lack them.
ALTER TABLE events ADD COLUMN about TEXT;
ALTER TABLE events ADD COLUMN item TEXT;
CREATE INDEX events_by_about ON events (about, seq) WHERE about IS NOT NULL;
CREATE INDEX events_by_item ON events (item, seq) WHERE item IS NOT NULL;
ALTER TABLE meta ADD COLUMN last_unindexed_event BIGINT NOT NULL DEFAULT 0;
UPDATE meta SET last_unindexed_event = event_seq;

-- Spend. A day is counted from 1970, in UTC. Tokens are floats here, so that no sum overflows.
ALTER TABLE sessions ADD COLUMN own_tokens BIGINT;
ALTER TABLE sessions ADD COLUMN own_usd DOUBLE PRECISION;
UPDATE sessions SET
    own_tokens = tokens - (
        SELECT coalesce(sum(child.tokens), 0) FROM sessions AS child
        WHERE child.parent_id = sessions.id
    ),
    own_usd = usd - (
        SELECT coalesce(sum(child.usd), 0) FROM sessions AS child WHERE child.parent_id = sessions.id
    )
WHERE tokens > 0 OR usd > 0;

CREATE TABLE charges (
    time DOUBLE PRECISION NOT NULL,
    session_id TEXT NOT NULL,
    root_id TEXT NOT NULL,
    day BIGINT NOT NULL,
    agent TEXT NOT NULL,
    principal TEXT NOT NULL,
    route TEXT NOT NULL,
    tokens DOUBLE PRECISION NOT NULL,
    usd DOUBLE PRECISION NOT NULL
);
CREATE INDEX charges_by_time ON charges (time);
CREATE INDEX charges_by_root ON charges (root_id);
INSERT INTO charges
SELECT coalesce(own.ended_at, own.created_at), own.id, own.root_id,
    CAST(coalesce(own.ended_at, own.created_at) AS BIGINT) / 86400, own.agent,
    coalesce(trees.principal, ''), coalesce(trees.route, own.route, ''), own_tokens, own_usd
FROM sessions AS own LEFT JOIN trees ON trees.id = own.tree_id
WHERE own_tokens <> 0 OR abs(own_usd) > 1e-10;

-- Sums of charges. With an empty `root_id` they are of all, and otherwise of one root's pruned ones.
CREATE TABLE daily_spend (
    key TEXT PRIMARY KEY,  -- A digest of the next five, which are too long for one index.
    root_id TEXT NOT NULL,
    day BIGINT NOT NULL,
    agent TEXT NOT NULL,
    principal TEXT NOT NULL,
    route TEXT NOT NULL,
    tokens DOUBLE PRECISION NOT NULL,
    usd DOUBLE PRECISION NOT NULL
);
CREATE INDEX daily_spend_by_root ON daily_spend (root_id, day);
CREATE INDEX daily_spend_by_principal ON daily_spend (principal, root_id, day);
INSERT INTO daily_spend
SELECT 'format 1 ' || min(session_id), '', day, agent, principal, shared_route, sum(tokens), sum(usd)
FROM (
    SELECT *, CASE WHEN principal = 'retinue:operator' AND route = 'run:' || root_id
        THEN 'run:*' ELSE route END AS shared_route
    FROM charges
) AS routed GROUP BY day, agent, principal, shared_route;

-- Transcripts. They begin with the messages and the output that still wait.
CREATE TABLE lines (
    seq INTEGER PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    route TEXT NOT NULL,
    role TEXT NOT NULL,
    id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    turn_id TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT
);
CREATE INDEX lines_by_route ON lines (route, seq);
CREATE INDEX lines_payload_blobs ON lines (payload) WHERE substr(payload, 1, 1) = '@';
INSERT INTO lines
SELECT seq, created_at, route, 'assistant', id, session_id, tree_id, data, payload FROM outputs
WHERE route IS NOT NULL;
INSERT INTO lines
SELECT messages.seq, time, route, 'user', messages.id, session_id, '', data, messages.payload
FROM messages JOIN sessions ON sessions.id = session_id
WHERE messages.kind = 'user' AND route IS NOT NULL;
