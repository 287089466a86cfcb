CREATE TABLE saved_decks (
  id         uuid PRIMARY KEY,
  owner      uuid NOT NULL,
  name       text NOT NULL,
  deck       text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  updated_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE INDEX saved_decks_owner_created_at_id_idx ON saved_decks (owner, created_at, id);
