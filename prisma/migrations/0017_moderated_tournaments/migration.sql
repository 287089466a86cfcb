ALTER TABLE tournaments ADD COLUMN name text NOT NULL DEFAULT '';
UPDATE tournaments SET name = data ->> 'name'
FROM tournament_events WHERE tournament_id = id AND tournament_events.version = 1;
ALTER TABLE tournaments ALTER COLUMN name DROP DEFAULT;

CREATE TABLE hidden_tournaments (
  tournament_id uuid PRIMARY KEY
);
