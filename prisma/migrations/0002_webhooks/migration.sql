CREATE TABLE webhook_endpoints (
  id               uuid PRIMARY KEY,
  owner            text NOT NULL,
  url              text NOT NULL,
  event_types      text[] NOT NULL,
  view             text NOT NULL,
  enabled          boolean NOT NULL DEFAULT true,
  disabled_reason  text,
  secret           text NOT NULL,
  old_secret       text,
  old_secret_until timestamptz(3),
  failing_since    timestamptz(3),
  last_failed_at   timestamptz(3),
  created_at       timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  deleted_at       timestamptz(3)
);
CREATE INDEX webhook_endpoints_owner_idx ON webhook_endpoints (owner);

CREATE TABLE webhook_deliveries (
  id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  endpoint_id     uuid NOT NULL,
  type            text NOT NULL,
  match_id        uuid,
  version         integer,
  seat            integer,
  status          text NOT NULL DEFAULT 'pending',
  attempts        jsonb NOT NULL DEFAULT '[]',
  failures        integer NOT NULL DEFAULT 0,
  next_attempt_at timestamptz(3) DEFAULT date_trunc('milliseconds', CURRENT_TIMESTAMP),
  lease           uuid,
  created_at      timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  finished_at     timestamptz(3)
);
CREATE INDEX webhook_deliveries_endpoint_id_next_attempt_at_idx ON webhook_deliveries (endpoint_id, next_attempt_at);
CREATE INDEX webhook_deliveries_endpoint_id_created_at_id_idx ON webhook_deliveries (endpoint_id, created_at, id);
CREATE INDEX webhook_deliveries_next_attempt_at_idx ON webhook_deliveries (next_attempt_at);
CREATE INDEX webhook_deliveries_finished_at_idx ON webhook_deliveries (finished_at);
