ALTER TABLE matches ADD COLUMN listed boolean NOT NULL DEFAULT true;
