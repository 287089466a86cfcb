import { type Finding, Rebuild } from '#event-store';
import { rulesOf } from '#games';
import { counted } from '#narration';
import { openDatabase } from '#server';
import { readSettings } from '#settings';
import { startProgress } from './progress.js';
import { printable } from './views/text.js';

const PATIENCE_MS = 10 * 60_000;
const MOST_LISTED = 20;

export async function rebuild({ check = false }: { check?: boolean }): Promise<void> {
  const database = await openDatabase(readSettings(process.env), PATIENCE_MS);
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
    console.log(`${counted(total.beyondRepair, 'log')} could not be folded.`);
  if (total.beyondRepair > 0 || (check && total.differing > 0)) process.exitCode = 1;
}
