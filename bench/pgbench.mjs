// A yardstick: the server's own append statement, with a real move's values, and no server.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APPEND, valuesOf, Snapshots } from '#event-store';
import { gwent } from '#gwent';
import { create, decide, Rulebook } from '#match';
import { sql } from '../test/support/databases.mjs';
import { postgresPrograms } from '../test/support/postgres.mjs';
import { run } from '../test/support/processes.mjs';
import { countCpu } from './cpu.mjs';

const snapshots = new Snapshots(new Rulebook([gwent]));

function firstSteps(id) {
  const seats = [0, 1].map(() => ({ type: 'player', id: randomUUID() }));
  const options = gwent.schemas.options.parse({ starter: 0 });
  const plan = {
    id,
    seats,
    options,
    invitation: false,
    visibility: 'private',
    turnSeconds: 86_400,
    label: null,
    seed: 'a',
  };
  const created = create(gwent, plan, Date.now());
  const { id: cardId } = created.match.progress.board.sides[0].hand.find(
    ({ type }) => type === 'unit',
  );
  return [
    created,
    decide(
      gwent,
      created.match,
      { type: 'move', seat: 0, move: { type: 'play', cardId } },
      Date.now(),
    ),
  ].map(withOneHash);
}

/** Gives every event one hash, so that the same values can follow on from themselves. */
function withOneHash({ match, events }) {
  const hash = '0'.repeat(64);
  return { match, follows: hash, events: events.map((event) => ({ ...event, hash })) };
}

/** `url` is a migrated database. Each client appends to a match of its own. */
export async function pgbench(url, { clients = 32, seconds = 10, postgres } = {}) {
  const prefix = randomUUID().slice(0, 24);
  for (let client = 0; client < clients; client++) {
    const [step] = firstSteps(prefix + String(client).padStart(12, '0'));
    await sql(url, APPEND.text, valuesOf([{ step }], snapshots));
  }

  // Only the id and the versions differ from one append to the next. pgbench cannot build JSON,
  // so the values are cut at those places and the statement joins them again.
  const [, step] = firstSteps(randomUUID());
  const pieces = [];
  const changing = new RegExp(
    `(${step.match.id}|(?<="version":|"expected":|${step.match.id}\t)\\d+)`,
  );
  const values = valuesOf([{ step }], snapshots).map((value) => {
    const sql = value.split(changing).flatMap((part, index) => {
      if (index % 2 === 0) return part ? `:piece${pieces.push(part)}` : [];
      return part === step.match.id ? `:prefix || lpad(:client_id, 12, '0')` : `(${part} + :done)`;
    });
    return `(${sql.join(' || ')})::${value.startsWith('[') ? 'json' : 'text'}`;
  });
  const script = [
    `${APPEND.text.replace(/\$(\d)/g, (_, place) => values[place - 1])} \\gset`,
    `\\set done :done + ${step.events.length}`,
  ];
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-'));
  writeFileSync(join(folder, 'append.sql'), script.join('\n'));

  const variables = [
    `prefix=${prefix}`,
    'done=0',
    ...pieces.map((piece, index) => `piece${index + 1}=${piece}`),
  ];
  const flags = [
    '-n',
    '-M',
    'prepared',
    '-c',
    clients,
    '-j',
    1,
    '-T',
    seconds,
    '-f',
    join(folder, 'append.sql'),
  ].map(String);
  const cpuPerAppend = countCpu({ postgres });
  const { code, stdout, stderr } = await run(join(postgresPrograms(), 'pgbench'), [
    ...flags,
    ...variables.flatMap((one) => ['-D', one]),
    url,
  ]);
  rmSync(folder, { recursive: true });
  // `\gset` fails unless the statement returned a row, which it does only if it appended.
  if (code !== 0) throw new Error(stderr);
  const cpu = cpuPerAppend(/processed: (\d+)/.exec(stdout)[1]);
  return { perSecond: Math.round(/tps = ([\d.]+)/.exec(stdout)[1]), postgres: cpu.postgres };
}
