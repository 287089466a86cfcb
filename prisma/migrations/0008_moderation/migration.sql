ALTER TABLE players
  ADD COLUMN changed_at     timestamptz(3),
  ADD COLUMN suspended_at   timestamptz(3),
  ADD COLUMN erased_at      timestamptz(3),
  ADD COLUMN erasure_due_at timestamptz(3);

CREATE INDEX players_created_at_id_idx ON players (created_at, id);
CREATE INDEX players_changed_at_idx ON players (changed_at);
CREATE INDEX players_erasure_due_at_idx ON players (erasure_due_at);

CREATE TABLE hidden_matches (
  match_id  uuid PRIMARY KEY,
  hidden_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE INDEX hidden_matches_hidden_at_idx ON hidden_matches (hidden_at);
