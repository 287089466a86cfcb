CREATE TABLE players (
  id         uuid PRIMARY KEY,
  name       text NOT NULL,
  token_hash text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX players_token_hash_key ON players (token_hash);

CREATE TABLE events (
  match_id uuid NOT NULL,
  version  integer NOT NULL,
  step     integer NOT NULL,
  type     text NOT NULL,
  at       timestamptz(3) NOT NULL,
  data     json NOT NULL,
  hash     text NOT NULL,
  PRIMARY KEY (match_id, version)
);

CREATE FUNCTION refuse_change_to_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The event log is append-only: % is refused.', TG_OP;
END
$$;
CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_events();

CREATE TABLE matches (
  id                 uuid PRIMARY KEY,
  version            integer NOT NULL,
  projection_version integer NOT NULL,
  state              text NOT NULL,
  game               text NOT NULL,
  status             text NOT NULL,
  visibility         text NOT NULL,
  label              text,
  rated              boolean NOT NULL,
  player0            uuid,
  player1            uuid,
  to_move0           boolean NOT NULL,
  to_move1           boolean NOT NULL,
  winner             integer,
  created_at         timestamptz(3) NOT NULL,
  due_at             timestamptz(3)
);
CREATE INDEX matches_created_at_id_idx ON matches (created_at, id);
CREATE INDEX matches_player0_created_at_id_idx ON matches (player0, created_at, id);
CREATE INDEX matches_player1_created_at_id_idx ON matches (player1, created_at, id);
CREATE INDEX matches_status_created_at_id_idx ON matches (status, created_at, id);
CREATE INDEX matches_visibility_created_at_id_idx ON matches (visibility, created_at, id);
CREATE INDEX matches_label_created_at_id_idx ON matches (label, created_at, id);
CREATE INDEX matches_due_at_idx ON matches (due_at);

CREATE TABLE idempotency_keys (
  caller      text NOT NULL,
  key         text NOT NULL,
  fingerprint text NOT NULL,
  match_id    uuid NOT NULL,
  created_at  timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (caller, key)
);
CREATE INDEX idempotency_keys_created_at_idx ON idempotency_keys (created_at);
