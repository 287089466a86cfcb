// The only thread in which a bot's code runs. It is told what one seat may see, and nothing else.
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import { accountOf, placeOf } from '#game-files';
import type { Bot } from '#games';
import { fastRandom, fraction, ownTeams } from '#match';
import type { Question } from './bot-thread.js';
import { flushPrinted } from './printed.js';
import type { Answer, Failure } from './turn.js';

const path = realpathSync(String(workerData));
const send = (answer: Answer): void => parentPort?.postMessage(answer);
const isBot = (value: unknown): value is Bot => typeof value === 'function';

function failureFrom(kind: 'threw' | 'crashed', thrown: unknown): Failure {
  const { text, stack } = accountOf(thrown, dirname(path));
  return { kind, reason: `${kind === 'threw' ? 'threw' : 'crashed:'} ${text}`, stack };
}

// What bots print must not end up in the JSON on stdout.
process.stdout.write = process.stderr.write.bind(process.stderr);
// The bot's own line may lie deep under those of a library.
Error.stackTraceLimit = 50;

// Replaced before the bot is loaded, so that one which never heard of `random` is repeatable too.
let generator = fastRandom(0);
Math.random = () => fraction(generator);

const crash = (thrown: unknown): void => send({ failure: failureFrom('crashed', thrown) });
process.on('uncaughtException', crash).on('unhandledRejection', crash);
process.on('exit', (code) => {
  const call = new Error(`its thread ended with code ${code}`);
  const reason = `crashed: ${call.message}${placeOf(call, dirname(path))}`;
  send({ failure: { kind: 'crashed', reason, stack: call.stack ?? null } });
});

async function reply(bot: Bot, { situation, briefing, refused, word }: Question): Promise<void> {
  const { view, legalMoves, seat, teams = ownTeams(2), options } = situation;
  generator = fastRandom(word);
  const random = Object.assign(() => fraction(generator), generator);
  const start = performance.now();
  let answer: Answer;
  try {
    const context = { seat, teams, options, random, ...briefing, ...(refused && { refused }) };
    answer = { move: await bot(view, legalMoves, context) };
  } catch (thrown) {
    answer = { failure: failureFrom('threw', thrown) };
  }
  const ms = performance.now() - start;
  await flushPrinted();
  try {
    send({ ...answer, ms });
  } catch {
    const shown = inspect(Reflect.get(answer, 'move'), { breakLength: Infinity }).slice(0, 100);
    const reason = `returned ${shown}, which is no move: it must be plain data`;
    send({ failure: { kind: 'illegal', reason, stack: null }, ms });
  }
}

async function load(): Promise<Answer> {
  const bot: unknown = Reflect.get(Object(await import(pathToFileURL(path).href)), 'default');
  if (!isBot(bot)) {
    const reason = 'has no bot: its default export must be a function';
    return { failure: { kind: 'illegal', reason, stack: null } };
  }
  parentPort?.on('message', (question: Question) => void reply(bot, question));
  return { move: null };
}

const loaded = await load().catch((thrown: unknown) => ({ failure: failureFrom('threw', thrown) }));
await flushPrinted();
send(loaded);
