/** A row of `events` as a `LoggedEvent`. */
export const EVENT_COLUMNS = `match_id AS "matchId", version, step, type,
  to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS at, data, hash`;

/** SQL for whether the operator has hidden a match. */
export const isHidden = (id: string): string =>
  `EXISTS (SELECT FROM hidden_matches WHERE match_id = ${id})`;
