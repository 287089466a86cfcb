CREATE TABLE game_editions (
  game          text NOT NULL,
  rules_version integer NOT NULL,
  edition       text NOT NULL,
  stranded      uuid[] NOT NULL,
  PRIMARY KEY (game, rules_version)
);
