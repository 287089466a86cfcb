import { hasEmbeddedDatabase } from '#database';
import { type Finding, Rebuild } from '#event-store';
import { rulesOf } from '#games';
import { counted, printable } from '#narration';
import { openDatabase } from '#open-database';
import { readSettings } from '#settings';
import { UserError } from './failure.js';
import { startProgress } from './progress.js';

const PATIENCE_MS = 10 * 60_000;
const MOST_LISTED = 20;

export async function rebuild({ check = false }: { check?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (settings.DATABASE_URL === undefined && !hasEmbeddedDatabase(settings.GEMFALL_DATA_DIR)) {
    throw new UserError(
      `${settings.GEMFALL_DATA_DIR} holds no database. Set GEMFALL_DATA_DIR or DATABASE_URL.`,
    );
  }
  const database = await openDatabase(settings, PATIENCE_MS);
  const total = { matches: 0, events: 0, differing: 0, beyondRepair: 0 };
  const listed: Finding[] = [];
  try {
    const work = new Rebuild(database, rulesOf);
    const bar = startProgress(await work.countMatches(), 'matches');
    try {
      for await (const { matches, events, findings } of work.run({ repair: !check })) {
        total.matches += matches;
        total.events += events;
        for (const finding of findings) {
          total[finding.beyondRepair ? 'beyondRepair' : 'differing']++;
          if ((check || finding.beyondRepair) && listed.length < MOST_LISTED) listed.push(finding);
        }
        bar.increment(matches);
      }
    } finally {
      bar.stop();
    }
  } finally {
    await database.close();
  }

  for (const { matchId, what } of listed) console.log(printable(`${matchId}: ${what}`));
  const outcome = `${counted(total.differing, 'projection')} ${check ? 'differed' : 'rewritten'}`;
  console.log(
    `Read ${counted(total.events, 'event')} of ${counted(total.matches, 'log')}: ${outcome}.`,
  );
  if (total.beyondRepair > 0)
    console.log(`${counted(total.beyondRepair, 'projection')} could not be rebuilt.`);
  if (total.beyondRepair > 0 || (check && total.differing > 0)) process.exitCode = 1;
}
