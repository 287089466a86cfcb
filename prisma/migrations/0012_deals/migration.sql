CREATE TABLE deals (
  id         uuid PRIMARY KEY,
  owner      uuid NOT NULL,
  seed       text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE INDEX deals_owner_created_at_id_idx ON deals (owner, created_at, id);
CREATE INDEX deals_created_at_idx ON deals (created_at);
