-- The cut-over. These matches keep the first rule for what counts, and those that ratings already
-- hold are counted again without bounds. It is a list and not a time, so no clock can move it.
CREATE TABLE matches_before_cut_over (
  match_id  uuid PRIMARY KEY,
  unbounded boolean NOT NULL
);

INSERT INTO matches_before_cut_over
SELECT match_id, EXISTS (SELECT FROM rating_changes WHERE match_id = events.match_id)
FROM events WHERE type = 'MatchEnded';

CREATE TABLE sought_matches (
  match_id uuid PRIMARY KEY
);

INSERT INTO sought_matches SELECT DISTINCT match_id FROM seeks WHERE match_id IS NOT NULL;

CREATE TABLE forced_resignations (
  match_id uuid PRIMARY KEY
);

ALTER TABLE ratings
  ADD COLUMN established boolean NOT NULL GENERATED ALWAYS AS (deviation <= 110) STORED;

DROP INDEX ratings_game_standing_player_id_idx;
CREATE INDEX ratings_game_established_standing_player_id_idx
  ON ratings (game, established, standing, player_id);
