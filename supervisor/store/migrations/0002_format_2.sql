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
