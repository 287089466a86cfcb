CREATE TABLE tournament_events (
  tournament_id uuid NOT NULL,
  version       integer NOT NULL,
  type          text NOT NULL,
  at            timestamptz(3) NOT NULL,
  data          json NOT NULL,
  PRIMARY KEY (tournament_id, version)
);
CREATE TRIGGER tournament_events_are_append_only
  BEFORE UPDATE OR DELETE OR TRUNCATE ON tournament_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_events();

CREATE TABLE tournaments (
  id         uuid PRIMARY KEY,
  version    integer NOT NULL,
  game       text NOT NULL,
  status     text NOT NULL,
  visibility text NOT NULL,
  organiser  text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  due_at     timestamptz(3)
);
CREATE INDEX tournaments_created_at_id_idx ON tournaments (created_at, id);
CREATE INDEX tournaments_organiser_status_idx ON tournaments (organiser, status);
CREATE INDEX tournaments_due_at_idx ON tournaments (due_at);

CREATE TABLE tournament_entries (
  tournament_id uuid NOT NULL,
  player_id     uuid NOT NULL,
  active        boolean NOT NULL,
  PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX tournament_entries_player_id_idx ON tournament_entries (player_id);
CREATE INDEX tournament_entries_active_idx ON tournament_entries (active);

CREATE TABLE tournament_matches (
  match_id      uuid PRIMARY KEY,
  tournament_id uuid NOT NULL
);
CREATE INDEX tournament_matches_tournament_id_idx ON tournament_matches (tournament_id);

-- No earlier match is a tournament's, so the saga starts at the feed's end.
INSERT INTO feed_checkpoints SELECT 'tournaments', max(position) FROM feed HAVING max(position) > 0;

ALTER TABLE webhook_deliveries ADD COLUMN tournament_id uuid;
