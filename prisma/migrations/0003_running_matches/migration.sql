-- A player's unfinished matches are counted, and listed, without reading the finished ones.
CREATE INDEX matches_player0_status_created_at_id_idx ON matches (player0, status, created_at, id);
CREATE INDEX matches_player1_status_created_at_id_idx ON matches (player1, status, created_at, id);

-- Room on each page lets a move rewrite its row in place, and touch no index.
ALTER TABLE matches SET (fillfactor = 70);
