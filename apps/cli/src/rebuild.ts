import { hasEmbeddedDatabase } from '#database';
import { type Finding, Rebuild, rebuildRatings, rebuildTournaments } from '#event-store';
import { counted, printable } from '#narration';
import { openDatabase } from '#open-database';
import { readSettings } from '#settings';
import { UserError } from './failure.js';
import { type GameFlags, rulebookFor } from './own-games.js';
import { startProgress } from './progress.js';

const PATIENCE_MS = 10 * 60_000;
const MOST_LISTED = 20;
/** Is the same for every match of a game, so it is said once. */
const NOT_LOADED = /The rules of .* are not loaded.*/;

export interface RebuildFlags extends GameFlags {
  readonly check?: boolean;
}

export async function rebuild({ check = false, game }: RebuildFlags): Promise<void> {
  const settings = readSettings(process.env);
  if (settings.DATABASE_URL === undefined && !hasEmbeddedDatabase(settings.GEMFALL_DATA_DIR)) {
    throw new UserError(
      `${settings.GEMFALL_DATA_DIR} holds no database. Set GEMFALL_DATA_DIR or DATABASE_URL.`,
    );
  }
  const rulebook = await rulebookFor({ game });
  const database = await openDatabase(settings, PATIENCE_MS);
  const total = { matches: 0, events: 0, differing: 0, beyondRepair: 0, brokenLog: 0 };
  const listed: Finding[] = [];
  const notLoaded = new Map<string, number>();
  let ratings: { differed: boolean };
  let tournaments: { differing: number };
  try {
    const work = new Rebuild(database, rulebook);
    const bar = startProgress(await work.countMatches(), 'matches');
    try {
      for await (const { matches, events, findings } of work.run({ repair: !check })) {
        total.matches += matches;
        total.events += events;
        for (const finding of findings) {
          total[finding.kind]++;
          const remains = check || finding.kind !== 'differing';
          const [rules] = NOT_LOADED.exec(finding.what) ?? [];
          if (rules) notLoaded.set(rules, (notLoaded.get(rules) ?? 0) + 1);
          else if (remains && listed.length < MOST_LISTED) listed.push(finding);
        }
        bar.increment(matches);
      }
    } finally {
      bar.stop();
    }
    ratings = await rebuildRatings(database, { repair: !check });
    tournaments = await rebuildTournaments(database, { repair: !check });
  } finally {
    await database.close();
  }

  for (const { matchId, what } of listed) console.log(printable(`${matchId}: ${what}`));
  for (const [rules, logs] of notLoaded)
    console.log(printable(`${counted(logs, 'log')} skipped. ${rules}`));
  const outcome = `${counted(total.differing, 'projection')} ${check ? 'differed' : 'rewritten'}`;
  console.log(
    `Read ${counted(total.events, 'event')} of ${counted(total.matches, 'log')}: ${outcome}.`,
  );
  if (ratings.differed)
    console.log(check ? 'The ratings differ from the logs.' : 'The ratings were counted again.');
  if (tournaments.differing > 0)
    console.log(
      `${counted(tournaments.differing, 'tournament')} ${check ? 'differed' : 'rewritten'}.`,
    );
  if (total.beyondRepair > 0)
    console.log(`${counted(total.beyondRepair, 'projection')} could not be rebuilt.`);
  if (total.brokenLog > 0) console.log(`${counted(total.brokenLog, 'log')} will never verify.`);
  if (
    total.beyondRepair + total.brokenLog > 0 ||
    (check && (total.differing + tournaments.differing > 0 || ratings.differed))
  )
    process.exitCode = 1;
}
