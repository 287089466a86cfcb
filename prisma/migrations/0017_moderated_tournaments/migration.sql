ALTER TABLE tournaments ADD COLUMN name text NOT NULL DEFAULT '';
UPDATE tournaments SET name = data ->> 'name'
FROM tournament_events WHERE tournament_id = id AND tournament_events.version = 1;
-- With no default, a server of 0.2.0 cannot append to a tournament by rules that may not be its own.
ALTER TABLE tournaments ALTER COLUMN name DROP DEFAULT;

CREATE TABLE hidden_tournaments (
  tournament_id uuid PRIMARY KEY
);
