CREATE TABLE seeks (
  id           uuid PRIMARY KEY,
  owner        uuid NOT NULL,
  game         text NOT NULL,
  turn_seconds integer NOT NULL,
  loadout      text,
  status       text NOT NULL DEFAULT 'waiting',
  match_id     uuid,
  created_at   timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  read_at      timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE INDEX seeks_owner_status_idx ON seeks (owner, status);
CREATE INDEX seeks_status_idx ON seeks (status);
CREATE INDEX seeks_read_at_idx ON seeks (read_at);
