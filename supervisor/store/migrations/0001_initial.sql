-- A payload column holds JSON, or '@' and the digest of a blob. The partial indexes on those
-- columns hold only references, and let pruning find the blobs that nothing uses.

CREATE TABLE meta (
    name TEXT NOT NULL,
    owner_id TEXT NOT NULL,  -- The opening that made the last commit.
    claimant_id TEXT NOT NULL,  -- The opening that took the last epoch.
    writer_id TEXT NOT NULL,
    epoch BIGINT NOT NULL,
    batch BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    event_seq BIGINT NOT NULL
);

-- Every opening that has taken an epoch. All but the last have been replaced.
CREATE TABLE claimants (
    id TEXT PRIMARY KEY
);

CREATE TABLE sessions (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind = 'delegate' OR kind = 'conversation'),
    agent TEXT NOT NULL,
    label TEXT,
    root_id TEXT NOT NULL,
    lineage TEXT NOT NULL,
    options TEXT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    payload TEXT,
    operation BIGINT NOT NULL,
    call TEXT NOT NULL,
    background BOOLEAN NOT NULL,
    group_id TEXT,
    parent_id TEXT,
    tree_id TEXT,
    route TEXT,
    abandoned BOOLEAN NOT NULL,
    status TEXT NOT NULL,
    blocked TEXT,
    ending TEXT,
    result TEXT,
    pending_steer TEXT,
    ended_at DOUBLE PRECISION,
    turn BIGINT NOT NULL,
    attempt BIGINT NOT NULL,
    started_at DOUBLE PRECISION,
    position BIGINT NOT NULL,
    heard BIGINT NOT NULL,
    memory_version BIGINT NOT NULL,
    history_length BIGINT NOT NULL,
    activity TEXT NOT NULL,
    worker_id TEXT,
    incarnation BIGINT NOT NULL,
    home_id TEXT,
    suspicion BIGINT NOT NULL,
    suspected_at DOUBLE PRECISION,
    deadline DOUBLE PRECISION,
    wake_at DOUBLE PRECISION,
    fence_at DOUBLE PRECISION,
    quiet_at DOUBLE PRECISION,
    restarts BIGINT NOT NULL,
    restart_times TEXT,
    delivery_failures BIGINT NOT NULL,
    tokens BIGINT NOT NULL,
    usd DOUBLE PRECISION NOT NULL,
    below TEXT
);
CREATE INDEX sessions_by_parent ON sessions (parent_id, seq);
CREATE INDEX sessions_by_status ON sessions (status, seq);
CREATE INDEX sessions_by_tree ON sessions (tree_id, seq);
CREATE INDEX sessions_payload_blobs ON sessions (payload) WHERE substr(payload, 1, 1) = '@';
CREATE INDEX sessions_result_blobs ON sessions (result) WHERE substr(result, 1, 1) = '@';

CREATE TABLE trees (
    id TEXT PRIMARY KEY,
    root_id TEXT NOT NULL,
    turn BIGINT,
    route TEXT NOT NULL,
    principal TEXT NOT NULL,
    source TEXT,
    budget TEXT,
    size BIGINT NOT NULL,
    live BIGINT NOT NULL CHECK (live >= 0),
    tokens BIGINT NOT NULL,
    usd DOUBLE PRECISION NOT NULL,
    ending TEXT,
    ended_at DOUBLE PRECISION
);
CREATE INDEX trees_by_end ON trees (ended_at);

CREATE TABLE journal (
    session_id TEXT NOT NULL,
    turn BIGINT NOT NULL,
    attempt BIGINT NOT NULL,
    position BIGINT NOT NULL,
    time DOUBLE PRECISION NOT NULL,
    operation BIGINT NOT NULL,
    call TEXT NOT NULL,
    kind TEXT NOT NULL,
    data TEXT,
    payload TEXT,
    PRIMARY KEY (session_id, turn, attempt, position)
);
CREATE INDEX journal_payload_blobs ON journal (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE state (
    session_id TEXT NOT NULL,
    digest TEXT NOT NULL,  -- Of the key, which may be too long for an index.
    key TEXT NOT NULL,
    payload TEXT NOT NULL,
    PRIMARY KEY (session_id, digest)
);
CREATE INDEX state_payload_blobs ON state (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE history (
    session_id TEXT NOT NULL,
    position BIGINT NOT NULL,
    payload TEXT NOT NULL,
    PRIMARY KEY (session_id, position)
);
CREATE INDEX history_payload_blobs ON history (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE messages (
    session_id TEXT NOT NULL,
    id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT,
    principal TEXT NOT NULL,
    tree_id TEXT,
    wakes BOOLEAN NOT NULL,
    stage TEXT NOT NULL,
    PRIMARY KEY (session_id, id)
);
CREATE INDEX messages_payload_blobs ON messages (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE waits (
    session_id TEXT NOT NULL,
    operation BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    call TEXT NOT NULL,
    kind TEXT NOT NULL,
    target TEXT,
    until DOUBLE PRECISION,
    granted BOOLEAN NOT NULL,
    PRIMARY KEY (session_id, operation)
);

CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    parent_id TEXT NOT NULL,
    strategy TEXT NOT NULL,
    max_restarts BIGINT NOT NULL,
    within DOUBLE PRECISION NOT NULL,
    restart_times TEXT NOT NULL,
    pending TEXT NOT NULL,
    delay DOUBLE PRECISION NOT NULL,
    escalated BOOLEAN NOT NULL
);

CREATE TABLE workers (
    id TEXT PRIMARY KEY,
    pool TEXT NOT NULL,
    dedicated BOOLEAN NOT NULL,
    version TEXT NOT NULL,
    drained_at DOUBLE PRECISION,
    pid BIGINT,
    node TEXT,
    applied BIGINT NOT NULL
);

CREATE TABLE pool_sizes (
    pool TEXT PRIMARY KEY,
    count BIGINT NOT NULL,
    version TEXT NOT NULL
);

CREATE TABLE processes (
    id TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL,
    origin_id TEXT NOT NULL,
    tree_id TEXT NOT NULL,
    worker_id TEXT NOT NULL,
    handed_off BOOLEAN NOT NULL,
    killed BOOLEAN NOT NULL
);

CREATE TABLE limiters (
    name TEXT PRIMARY KEY,
    paused_until DOUBLE PRECISION NOT NULL,
    starts TEXT NOT NULL
);

CREATE TABLE workspaces (
    key TEXT PRIMARY KEY,
    sandbox_id TEXT,
    files TEXT NOT NULL,
    seeded_sandbox_id TEXT,
    seeded_files TEXT NOT NULL
);

CREATE TABLE routes (
    key TEXT PRIMARY KEY,
    session_id TEXT NOT NULL UNIQUE
);

CREATE TABLE visits (
    key TEXT NOT NULL,
    session_id TEXT NOT NULL,
    seq BIGINT NOT NULL,
    PRIMARY KEY (session_id, key)
);
CREATE INDEX visits_by_key ON visits (key, seq);

CREATE TABLE outputs (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    route TEXT,
    root_id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    tree_id TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT,
    created_at DOUBLE PRECISION NOT NULL,
    failures BIGINT NOT NULL,
    retry_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX outputs_held ON outputs (root_id) WHERE route IS NULL;
CREATE INDEX outputs_payload_blobs ON outputs (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE gates (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    session_id TEXT NOT NULL,
    operation BIGINT NOT NULL,
    root_id TEXT NOT NULL,
    tree_id TEXT NOT NULL,
    route TEXT NOT NULL,
    principal TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT NOT NULL,
    digest TEXT NOT NULL,
    deadline DOUBLE PRECISION NOT NULL,
    parks BOOLEAN NOT NULL,
    suspended BOOLEAN NOT NULL,
    shown BOOLEAN NOT NULL,
    decision TEXT,
    open BOOLEAN NOT NULL
);
CREATE INDEX gates_open ON gates (seq) WHERE open;
CREATE INDEX gates_by_tree ON gates (tree_id);
CREATE INDEX gates_payload_blobs ON gates (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE grants (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    scope TEXT NOT NULL,
    principal TEXT NOT NULL,
    root_id TEXT,
    route TEXT NOT NULL,
    granted_by TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT,
    expires_at DOUBLE PRECISION
);
CREATE INDEX grants_payload_blobs ON grants (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE surfaces (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    client_id TEXT NOT NULL,
    patterns TEXT NOT NULL,
    approves BOOLEAN NOT NULL,
    left_at DOUBLE PRECISION
);

CREATE TABLE receipts (
    id TEXT PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    data TEXT,
    payload TEXT
);
CREATE INDEX receipts_by_time ON receipts (time);
CREATE INDEX receipts_payload_blobs ON receipts (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE dead_letters (
    id TEXT NOT NULL UNIQUE,
    seq INTEGER PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    reason TEXT NOT NULL,
    session_id TEXT NOT NULL,
    route TEXT,
    source TEXT NOT NULL,
    data TEXT NOT NULL,
    payload TEXT
);
CREATE INDEX dead_letters_payload_blobs ON dead_letters (payload) WHERE substr(payload, 1, 1) = '@';

CREATE TABLE events (
    seq INTEGER PRIMARY KEY,
    time DOUBLE PRECISION NOT NULL,
    kind TEXT NOT NULL,
    session_id TEXT,
    reason TEXT,
    data TEXT NOT NULL
);
CREATE INDEX events_by_session ON events (session_id, seq);

CREATE TABLE blobs (
    reference TEXT NOT NULL,
    start BIGINT NOT NULL,  -- Of this part, in characters.
    content TEXT NOT NULL,
    PRIMARY KEY (reference, start)
);
