-- During an upgrade, a dispatcher of release 0.1.0 would send a tournament's event as a ping, and
-- would spend the attempts of an event whose match it cannot read. It does not set `lease_stamp`,
-- so its lease passes such a row by, and leaves it due for a dispatcher that does.
ALTER TABLE webhook_deliveries ADD COLUMN lease_stamp uuid;

CREATE FUNCTION skip_newer_delivery() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.tournament_id IS NOT NULL OR EXISTS (
    SELECT FROM matches
    WHERE id = NEW.match_id AND (projection_version > 2 OR game NOT IN ('gwent', 'rpsls'))
  ) THEN
    RETURN NULL;
  END IF;
  RETURN NEW;
END
$$;
CREATE TRIGGER newer_deliveries_need_a_stamp BEFORE UPDATE OF lease ON webhook_deliveries
  FOR EACH ROW WHEN (NEW.lease IS NOT NULL AND NEW.lease_stamp IS NOT DISTINCT FROM OLD.lease_stamp)
  EXECUTE FUNCTION skip_newer_delivery();
