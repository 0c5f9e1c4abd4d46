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
