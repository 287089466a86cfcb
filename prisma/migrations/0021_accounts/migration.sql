CREATE TABLE tokens (
  hash      text PRIMARY KEY,
  player_id uuid NOT NULL
);

INSERT INTO tokens (hash, player_id) SELECT token_hash, id FROM players WHERE erased_at IS NULL;
CREATE INDEX tokens_player_id_idx ON tokens (player_id);
ALTER TABLE players DROP COLUMN token_hash;

CREATE TABLE identities (
  issuer    text NOT NULL,
  subject   text NOT NULL,
  player_id uuid NOT NULL,
  PRIMARY KEY (issuer, subject)
);

CREATE UNIQUE INDEX identities_player_id_issuer_key ON identities (player_id, issuer);
