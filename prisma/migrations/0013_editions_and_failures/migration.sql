CREATE TABLE game_editions (
  game          text NOT NULL,
  rules_version integer NOT NULL,
  edition       text NOT NULL,
  stranded      uuid[] NOT NULL,
  PRIMARY KEY (game, rules_version)
);

CREATE TABLE last_failure (
  id       boolean PRIMARY KEY DEFAULT true,
  ended_at timestamptz(3) NOT NULL
);
