import { type Finding, Rebuild, rebuildRatings, rebuildTournaments } from '#event-store';
import { counted, printable } from '#narration';
import { type GameFlags, rulebookFor } from './own-games.js';
import { startProgress } from './progress.js';
import { withDatabase } from './with-database.js';

const PATIENCE_MS = 10 * 60_000;
const MOST_LISTED = 20;
/** Is the same for every match of a game, so it is said once. */
const NOT_LOADED = /The rules of .* are not loaded.*/;

export interface RebuildFlags extends GameFlags {
  readonly check?: boolean;
}

export async function rebuild({ check = false, game }: RebuildFlags): Promise<void> {
  const rulebook = await rulebookFor({ game });
  const total = { matches: 0, events: 0, differing: 0, beyondRepair: 0, brokenLog: 0 };
  const listed: Finding[] = [];
  const notLoaded = new Map<string, number>();
  const { ratings, tournaments } = await withDatabase(PATIENCE_MS, async (database) => {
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
    return {
      ratings: await rebuildRatings(database, { repair: !check }),
      tournaments: await rebuildTournaments(database, { repair: !check }),
    };
  });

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
