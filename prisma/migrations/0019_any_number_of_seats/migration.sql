-- Whatever had a column for each of two seats gets a row for each player.

CREATE TABLE match_seats (
  match_id   uuid NOT NULL,
  seat       integer NOT NULL,
  player_id  uuid,
  created_at timestamptz(3) NOT NULL,
  status     text NOT NULL,
  active     boolean NOT NULL,
  outcome    text,
  PRIMARY KEY (match_id, seat)
);

INSERT INTO match_seats
SELECT id, seat, player_id, created_at, status,
  player_id IS NOT NULL AND (status = 'playing' OR status = 'waiting' AND seat = 0),
  CASE WHEN status <> 'finished' THEN NULL
    WHEN winner IS NULL THEN 'draw' WHEN winner = seat THEN 'win' ELSE 'loss' END
FROM matches, LATERAL (VALUES (0, player0), (1, player1)) AS seats (seat, player_id);

CREATE INDEX match_seats_player_id_created_at_match_id_idx
  ON match_seats (player_id, created_at, match_id);
CREATE INDEX match_seats_player_id_status_created_at_match_id_idx
  ON match_seats (player_id, status, created_at, match_id);

CREATE TABLE feed_readers (
  position  bigint NOT NULL,
  player_id uuid NOT NULL,
  arrives   boolean NOT NULL,
  PRIMARY KEY (position, player_id)
);

INSERT INTO feed_readers
SELECT position, player_id, first_version = 1 OR seat = 1 AND seats_player1
FROM feed, LATERAL (VALUES (0, player0), (1, player1)) AS seats (seat, player_id)
WHERE player_id IS NOT NULL;

CREATE INDEX feed_readers_player_id_position_idx ON feed_readers (player_id, position);

ALTER TABLE feed DROP COLUMN player0, DROP COLUMN player1, DROP COLUMN seats_player1;

ALTER TABLE feed_queue
  ADD COLUMN readers  uuid[] NOT NULL DEFAULT '{}',
  ADD COLUMN arrivals uuid[] NOT NULL DEFAULT '{}';

UPDATE feed_queue SET
  readers = array_remove(ARRAY[player0, CASE WHEN last_version > 1 THEN player1 ELSE invited END], NULL),
  arrivals = array_remove(CASE
    WHEN first_version = 1 THEN ARRAY[player0, invited]
    WHEN first_version = 2 AND invited IS NULL THEN ARRAY[player1]
    ELSE '{}' END, NULL)
FROM matches, LATERAL (
  SELECT (data #>> '{seats,1,id}')::uuid AS invited FROM events WHERE match_id = id AND version = 1
) AS created
WHERE id = feed_queue.match_id;

ALTER TABLE matches
  ADD COLUMN has_open_seat    boolean NOT NULL DEFAULT false,
  ADD COLUMN players_to_move  uuid[] NOT NULL DEFAULT '{}',
  ADD COLUMN computer_to_move boolean NOT NULL DEFAULT false;

UPDATE matches SET
  has_open_seat = status = 'waiting' AND player1 IS NULL,
  players_to_move = array_remove(
    ARRAY[CASE WHEN to_move0 THEN player0 END, CASE WHEN to_move1 THEN player1 END], NULL),
  computer_to_move = to_move0 AND player0 IS NULL OR to_move1 AND player1 IS NULL
WHERE status IN ('waiting', 'playing');

ALTER TABLE matches
  DROP COLUMN player0, DROP COLUMN player1,
  DROP COLUMN to_move0, DROP COLUMN to_move1,
  DROP COLUMN winner;

ALTER TABLE rematch_offers ADD COLUMN players text;
UPDATE rematch_offers SET players = first_player || ' ' || second_player;
ALTER TABLE rematch_offers
  DROP COLUMN first_player, DROP COLUMN second_player, ADD PRIMARY KEY (players);

ALTER TABLE seeks ADD COLUMN seats integer NOT NULL DEFAULT 2;
