-- Part of every id that a tree derives. It is empty in trees of format 1, which keep their ids.
ALTER TABLE trees ADD COLUMN nonce TEXT NOT NULL DEFAULT '';
-- The opening of the store under which a tree began, and what it relies on of that one's set-up.
ALTER TABLE trees ADD COLUMN opening_id TEXT NOT NULL DEFAULT '';
ALTER TABLE trees ADD COLUMN setup TEXT NOT NULL DEFAULT '';

ALTER TABLE sessions ADD COLUMN crashes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN crashed_at_position BIGINT;

ALTER TABLE receipts ADD COLUMN digest TEXT;
