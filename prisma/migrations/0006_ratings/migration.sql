CREATE TABLE ratings (
  player_id  uuid NOT NULL,
  game       text NOT NULL,
  rating     double precision NOT NULL,
  deviation  double precision NOT NULL,
  volatility double precision NOT NULL,
  standing   double precision NOT NULL,
  matches    integer NOT NULL,
  played_at  timestamptz(3) NOT NULL,
  PRIMARY KEY (player_id, game)
);

CREATE INDEX ratings_game_standing_player_id_idx ON ratings (game, standing, player_id);

CREATE TABLE rating_changes (
  match_id  uuid NOT NULL,
  seat      integer NOT NULL,
  player_id uuid NOT NULL,
  game      text NOT NULL,
  matches   integer NOT NULL,
  change    double precision NOT NULL,
  rating    double precision NOT NULL,
  deviation double precision NOT NULL,
  played_at timestamptz(3) NOT NULL,
  PRIMARY KEY (match_id, seat)
);

CREATE INDEX rating_changes_player_id_game_matches_idx ON rating_changes (player_id, game, matches);
