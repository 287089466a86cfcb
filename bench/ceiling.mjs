// What one PostgreSQL can take when no server competes for the cores: real steps, decided beforehand.
import { Database } from '#database';
import { APPEND, Sequencer, Snapshots, valuesOf } from '#event-store';
import { gwent } from '#gwent';
import { Rulebook } from '#match';
import { gemfall } from '../test/support/processes.mjs';
import { countCpu } from './cpu.mjs';
import { printTable } from './figures.mjs';
import { withPostgres } from './stage.mjs';
import { playedSteps } from './stored-matches.mjs';

const CONNECTIONS = 8;
const MATCHES_EACH = 128;
const snapshots = new Snapshots(new Rulebook([gwent]));

/** One connection's commits, in their order: each takes the next step of so many matches. */
function commitsOf(logs, size) {
  const queue = logs.map((steps) => [...steps]);
  const commits = [];
  while (queue.length > 0) {
    const playing = queue.splice(0, size);
    const appends = playing.map((steps) => ({ step: steps.shift() }));
    commits.push({ count: appends.length, values: valuesOf(appends, snapshots) });
    queue.unshift(...playing.filter((steps) => steps.length > 0));
  }
  return commits;
}

await withPostgres(async (newDatabase, postgres) => {
  const logs = Array.from({ length: CONNECTIONS }, (_, connection) =>
    Array.from({ length: MATCHES_EACH }, (_, one) => playedSteps(connection * MATCHES_EACH + one)),
  );
  const steps = logs.flat(2).length;
  const rows = [];
  async function measure(Work, work) {
    const [began, cpuPerStep] = [performance.now(), countCpu({ postgres })];
    await work();
    const perSecond = Math.round((steps * 1000) / (performance.now() - began));
    rows.push({ Work, 'Steps a second': perSecond, 'PostgreSQL, µs': cpuPerStep(steps).postgres });
  }

  for (const size of [1, 4, 16]) {
    const url = await newDatabase();
    await gemfall(['rebuild'], { env: { DATABASE_URL: url } });
    const database = await Database.open({ url, patienceMs: 10_000 });
    const queues = logs.map((some) => commitsOf(some, size));
    const append = async (commits) => {
      for (const { count, values } of commits)
        if ((await database.run(APPEND, values)).length < count)
          throw new Error('A step was lost.');
    };
    await measure(`Appending, ${size} to a commit`, () => Promise.all(queues.map(append)));
    if (size === 16) {
      const sequencer = new Sequencer(database);
      await measure('Numbering them for the feed', async () => {
        while ((await sequencer.sequence()).more);
      });
    }
    await database.close();
  }
  printTable(rows);
});
