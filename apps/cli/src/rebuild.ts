import {
  compareMatches,
  compareTournaments,
  FeedReader,
  PROJECTIONS,
  Sequencer,
} from '#event-store';
import {
  type Comparison,
  compareProjection,
  type Discrepancy,
  rebuild as rebuildReadModel,
} from '#kernel';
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
  const repair = !check;
  const listed: Discrepancy[] = [];
  const notLoaded = new Map<string, number>();
  const note = (discrepancy: Discrepancy): void => {
    const remains = check || discrepancy.kind !== 'differing';
    const [rules] = NOT_LOADED.exec(discrepancy.what) ?? [];
    if (rules) notLoaded.set(rules, (notLoaded.get(rules) ?? 0) + 1);
    else if (remains && listed.length < MOST_LISTED) listed.push(discrepancy);
  };

  const { total, unsound, tournaments } = await withDatabase(PATIENCE_MS, async (database) => {
    const bar = startProgress(
      await database.prisma.event.count({ where: { version: 1 } }),
      'matches',
    );
    const onPart = ({ logs = 0, discrepancies }: Comparison): void => {
      discrepancies.forEach(note);
      bar.increment(logs);
    };
    const total = await rebuildReadModel(compareMatches(database, rulebook), {
      repair,
      onPart,
    }).finally(() => bar.stop());

    if (repair) while ((await new Sequencer(database).sequence()).more);
    const unsound: string[] = [];
    for (const projection of PROJECTIONS) {
      const comparison = compareProjection(database, new FeedReader(database), projection);
      if ((await rebuildReadModel(comparison, { repair })).differing > 0)
        unsound.push(projection.name);
    }
    return {
      total,
      unsound,
      tournaments: await rebuildReadModel(compareTournaments(database), { repair }),
    };
  });

  for (const { id, what } of listed) console.log(printable(`${id}: ${what}`));
  for (const [rules, logs] of notLoaded)
    console.log(printable(`${counted(logs, 'log')} skipped. ${rules}`));
  const outcome = `${counted(total.differing, 'snapshot')} ${check ? 'differed' : 'rewritten'}`;
  console.log(
    `Read ${counted(total.events, 'event')} of ${counted(total.logs, 'log')}: ${outcome}.`,
  );
  for (const projection of PROJECTIONS) {
    const { name } = projection;
    const differs = unsound.includes(name);
    if (projection.isSound && !differs) continue;
    const found = differs ? 'differ from the logs' : 'were not checked: they have no isSound';
    console.log(`The ${name} ${check ? found : 'were counted again'}.`);
  }
  if (tournaments.differing > 0)
    console.log(
      `${counted(tournaments.differing, 'tournament')} ${check ? 'differed' : 'rewritten'}.`,
    );
  if (total.beyondRepair > 0)
    console.log(`${counted(total.beyondRepair, 'snapshot')} could not be rebuilt.`);
  if (total.brokenLog > 0) console.log(`${counted(total.brokenLog, 'log')} will never verify.`);
  if (
    total.beyondRepair + total.brokenLog > 0 ||
    (check && total.differing + tournaments.differing + unsound.length > 0)
  )
    process.exitCode = 1;
}
