CREATE TABLE rematch_offers (
  first_player  uuid NOT NULL,
  second_player uuid NOT NULL,
  match_id      uuid NOT NULL,
  PRIMARY KEY (first_player, second_player)
);
