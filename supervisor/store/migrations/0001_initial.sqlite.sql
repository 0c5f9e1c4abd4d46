CREATE TRIGGER routes_insert_only_conversations BEFORE INSERT ON routes
WHEN NOT EXISTS (SELECT 1 FROM sessions WHERE id = NEW.session_id AND kind = 'conversation')
BEGIN SELECT RAISE(ABORT, 'only a conversation can hold a route'); END;
CREATE TRIGGER routes_update_only_conversations BEFORE UPDATE ON routes
WHEN NOT EXISTS (SELECT 1 FROM sessions WHERE id = NEW.session_id AND kind = 'conversation')
BEGIN SELECT RAISE(ABORT, 'only a conversation can hold a route'); END;
