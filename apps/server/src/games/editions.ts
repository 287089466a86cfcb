// An edition is a game's source as it was at some time. A server notes it as it starts.
import { relative } from 'node:path';
import type { Database, Statement } from '#database';
import { MatchLog } from '#event-store';
import type { Game, Rulebook } from '#match';
import type { Log } from '../platform/log.js';
import { StartError } from '../platform/settings.js';

const MATCHES_TRIED = 20;

// A row does not say its rules version, so only so many are looked through for an older one.
const NEWEST_STARTED: Statement = {
  name: 'newest-started',
  text: `
    SELECT id FROM (
      SELECT id, created_at FROM matches WHERE game = $1 ORDER BY created_at DESC, id DESC LIMIT 5000
    ) AS newest
    WHERE (SELECT (data ->> 'rulesVersion')::integer FROM events WHERE match_id = id AND version = 1) = $2
      AND EXISTS (SELECT FROM events WHERE match_id = id AND type = 'MatchStarted')
    ORDER BY created_at DESC, id DESC LIMIT ${MATCHES_TRIED}`,
};

// Prisma's upsert may read and then insert, which fails for one of two servers that start together.
const NOTE_EDITION: Statement = {
  name: 'note-edition',
  text: `
    INSERT INTO game_editions (game, rules_version, edition, stranded) VALUES ($1, $2, $3, $4)
    ON CONFLICT (game, rules_version) DO UPDATE SET edition = $3, stranded = $4`,
};

/**
 * Refuses to start if a game's source has changed since its last start, and one of its newest
 * matches, which was not stranded already, no longer fits it.
 */
export async function refuseStrandingEdits(
  database: Database,
  rulebook: Rulebook,
  log: Log,
): Promise<void> {
  const { gameEdition } = database.prisma;
  const matches = new MatchLog(database, rulebook);
  const changed = [];
  for (const rules of rulebook.all.filter(({ file }) => file !== undefined)) {
    const key = { game: rules.id, rulesVersion: rules.rulesVersion };
    const edition = String(rules.stateVersion);
    const last = await gameEdition.findUnique({ where: { game_rulesVersion: key } });
    if (last?.edition === edition) continue;

    const newest = await database.run<{ id: string }>(NEWEST_STARTED, [
      rules.id,
      rules.rulesVersion,
    ]);
    const stranded: string[] = [];
    for (const { id } of newest) if ((await matches.find(id))?.stranded) stranded.push(id);
    // With no note of an earlier start, there is no telling when a match was stranded.
    const newly = last ? stranded.filter((id) => !last.stranded.includes(id)) : [];
    if (newly.length > 0) throw new StartError(refusalOf(rules, newly));
    if (stranded.length > 0) log.warn({ ...key, matchIds: stranded }, STRANDED_EARLIER);
    changed.push([rules.id, rules.rulesVersion, edition, stranded]);
  }
  for (const values of changed) await database.run(NOTE_EDITION, values);
}

const STRANDED_EARLIER =
  'These matches do not fit the game, which was once edited without a new rulesVersion. The operator can call off those that are running';

function refusalOf({ id, rulesVersion, file = '' }: Game, stranded: readonly string[]): string {
  const path = relative('.', file);
  const which =
    stranded.length === 1
      ? `its match ${stranded.join()} no longer fits`
      : `${stranded.length} of its newest matches, such as ${stranded[0] ?? ''}, no longer fit`;
  return (
    `The game ${id} in ${path} was edited without a new rulesVersion, and ${which}. ` +
    `Undo the edit. Or set rulesVersion: ${rulesVersion + 1} in the edited game, and load a copy of the old one beside it, with a second --game or in GEMFALL_GAMES. That copy needs old copies of the files that it imports too. ` +
    'If they were only trials, use a new GEMFALL_DATA_DIR or DATABASE_URL, or raise rulesVersion and leave the old file out: they then cannot be read or played.'
  );
}
