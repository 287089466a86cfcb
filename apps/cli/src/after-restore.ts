// A backup holds matches and deals that have gone on since, and whose secrets may now be public.
import type { Database } from '#database';
import { MatchLog } from '#event-store';
import { openRulebook } from '#game-files';
import { type EventStore, handleCommand } from '#kernel';
import { decide, type Match, refusal, type Refusal, type Rulebook, type Step } from '#match';
import { counted, printable } from '#narration';
import { leaveTombstone } from '#tombstone';
import { erasuresIn } from './erasures.js';
import { withDatabase } from './with-database.js';

const PATIENCE_MS = 10 * 60_000;

export interface AfterRestoreFlags {
  readonly yes?: boolean;
  /** Files that name erased players. */
  readonly erase?: readonly string[];
}

/** Lists what a restore has brought back that must not go on, and with `yes` ends it. */
export async function afterRestore({ yes = false, erase = [] }: AfterRestoreFlags): Promise<void> {
  const erased = (await Promise.all(erase.map(erasuresIn))).flat();
  await withDatabase(PATIENCE_MS, async (database) => {
    const { prisma } = database;
    const matches = await prisma.match.findMany({
      where: { status: { in: ['waiting', 'playing'] } },
      select: { id: true, game: true, status: true, rated: true },
      orderBy: { createdAt: 'asc' },
    });
    for (const { id, game, status, rated } of matches)
      console.log(printable(`${id}  ${game}, ${status}, ${rated ? 'rated' : 'unrated'}`));
    const players = await prisma.$queryRaw<{ id: string; name: string }[]>`
      SELECT id, name FROM players WHERE id = ANY (${erased}::uuid[]) AND erased_at IS NULL ORDER BY id`;
    for (const { id, name } of players) console.log(printable(`${id}  ${name}, erased since`));

    const deals = yes ? (await prisma.deal.deleteMany()).count : await prisma.deal.count();
    const [callOffs, drops, erasures] = [
      counted(matches.length, 'match', 'matches'),
      counted(deals, 'unused deal'),
      counted(players.length, 'player'),
    ];
    if (yes) {
      // Before any erasure, which would resign a player's matches, and so count them.
      await callOff(database, await openRulebook(), matches);
      for (const { id } of players) await prisma.$transaction((into) => leaveTombstone(into, id));
      console.log(`Called off ${callOffs}, dropped ${drops} and erased ${erasures}.`);
    } else if (matches.length + deals + players.length === 0) {
      console.log('There is nothing to call off, drop or erase.');
    } else {
      console.log(
        `Nothing was changed. Add --yes to call off ${callOffs}, drop ${drops} and erase ${erasures}.`,
      );
    }
  });
  if (erase.length === 0)
    console.log('Players who were erased since the backup are back. Name them with --erase FILE.');
}

/** Calling off takes no rules, so the games' files need not be given. */
async function callOff(
  database: Database,
  rulebook: Rulebook,
  matches: readonly { id: string }[],
): Promise<void> {
  const log = new MatchLog(database, rulebook);
  const action = { type: 'call-off', reason: 'called-off' } as const;
  const store: EventStore<Match, Step> = {
    session: database,
    load: async (id) => (await log.find(id)) ?? refusal('not-found', 'The match has no row.'),
    append: (step) => log.append({ step }).then(() => ({ state: step.match, events: [] })),
  };
  const callingOff = (match: Match): Promise<Step | Refusal> =>
    Promise.resolve(decide(rulebook.forCommand(match), match, action, Date.now()));
  for (const { id } of matches) await handleCommand(store, { id, decide: callingOff });
}
