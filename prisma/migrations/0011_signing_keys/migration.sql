CREATE TABLE signing_keys (
  kid         text PRIMARY KEY,
  public_key  text NOT NULL,
  private_key text,
  -- True or null, so that the unique index lets only one key keep its private part.
  held        boolean,
  revoked     boolean NOT NULL DEFAULT false,
  created_at  timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  CONSTRAINT only_the_held_key_is_whole CHECK (
    (held IS NULL AND private_key IS NULL) OR (held IS TRUE AND private_key IS NOT NULL AND NOT revoked)
  )
);
CREATE UNIQUE INDEX signing_keys_held_key ON signing_keys (held);
