CREATE FUNCTION only_conversations() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT AS $$
BEGIN
    IF NOT EXISTS (SELECT 1 FROM sessions WHERE id = NEW.session_id AND kind = 'conversation') THEN
        RAISE check_violation USING MESSAGE = 'only a conversation can hold a route';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER routes_only_conversations BEFORE INSERT OR UPDATE ON routes
FOR EACH ROW EXECUTE FUNCTION only_conversations();
