-- Steps that have been committed, and wait for their place in the feed.
CREATE TABLE feed_queue (
  match_id      uuid NOT NULL,
  first_version integer NOT NULL,
  last_version  integer NOT NULL,
  types         text[] NOT NULL,
  at            timestamptz(3) NOT NULL
);

CREATE TABLE feed (
  position      bigint PRIMARY KEY,
  match_id      uuid NOT NULL,
  first_version integer NOT NULL,
  last_version  integer NOT NULL,
  types         text[] NOT NULL,
  player0       uuid,
  player1       uuid,
  seats_player1 boolean NOT NULL
);

CREATE TABLE feed_checkpoints (
  name     text PRIMARY KEY,
  position bigint NOT NULL
);

-- The history is numbered before the trigger locks the log, so servers that run meanwhile go on.
INSERT INTO feed
SELECT row_number() OVER (ORDER BY at, match_id, first_version),
  match_id, first_version, last_version, types, player0,
  CASE WHEN last_version > 1 THEN coalesce(invited, joined) ELSE invited END,
  first_version = 2 AND invited IS NULL AND joined IS NOT NULL
FROM (
  SELECT match_id, min(version) AS first_version, max(version) AS last_version,
    array_agg(type) AS types, max(at) AS at
  FROM events GROUP BY match_id, step
) AS steps
LEFT JOIN (
  SELECT match_id,
    max(data #>> '{seats,0,id}') FILTER (WHERE version = 1)::uuid AS player0,
    max(data #>> '{seats,1,id}') FILTER (WHERE version = 1)::uuid AS invited,
    max(data ->> 'playerId') FILTER (WHERE type = 'PlayerJoined')::uuid AS joined
  FROM events WHERE version <= 2 GROUP BY match_id
) AS seats USING (match_id);
CREATE INDEX feed_player0_position_idx ON feed (player0, position);
CREATE INDEX feed_player1_position_idx ON feed (player1, position);
CREATE UNLOGGED TABLE feed_numbered AS
  SELECT match_id AS id, max(last_version) AS reached FROM feed GROUP BY match_id;

-- A trigger, so that a server of an earlier release feeds the queue too.
CREATE FUNCTION queue_for_feed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO feed_queue
  SELECT match_id, min(version), max(version), array_agg(type), max(at)
  FROM appended GROUP BY match_id, step;
  RETURN NULL;
END
$$;
CREATE TRIGGER events_are_queued AFTER INSERT ON events REFERENCING NEW TABLE AS appended
  FOR EACH STATEMENT WHEN (current_setting('gemfall.copying', true) IS DISTINCT FROM 'on')
  EXECUTE FUNCTION queue_for_feed();

-- What was appended while the history was being numbered.
INSERT INTO feed_queue
SELECT steps.* FROM matches LEFT JOIN feed_numbered USING (id), LATERAL (
  SELECT match_id, min(version), max(version), array_agg(type), max(at) FROM events
  WHERE match_id = matches.id AND version > coalesce(reached, 0) GROUP BY match_id, step
) AS steps
WHERE matches.version > coalesce(reached, 0);
DROP TABLE feed_numbered;

-- The trigger runs as whoever appends, so every role that may append must be able to queue.
DO $$
DECLARE
  writer text;
BEGIN
  FOR writer IN
    SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
    WHERE oid = 'events'::regclass AND privilege_type = 'INSERT'
  LOOP
    EXECUTE format('GRANT INSERT ON feed_queue TO %s', writer);
  END LOOP;
END
$$;
