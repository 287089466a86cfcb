ALTER TABLE matches ADD COLUMN banks_run boolean NOT NULL DEFAULT false;
CREATE INDEX matches_banks_run_idx ON matches (banks_run);

ALTER TABLE seeks
  ALTER COLUMN turn_seconds DROP NOT NULL,
  ADD COLUMN clock text;

CREATE TABLE heartbeat (
  id boolean PRIMARY KEY DEFAULT true,
  at timestamptz(3) NOT NULL
);

CREATE TABLE outages (
  id       uuid PRIMARY KEY,
  match_id uuid,
  began_at timestamptz(3) NOT NULL,
  ended_at timestamptz(3) NOT NULL
);
CREATE INDEX outages_ended_at_idx ON outages (ended_at);
