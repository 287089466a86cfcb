// The thread in which a game is checked: here it can be ended, and its globals can be watched.
import { parentPort, workerData } from 'node:worker_threads';
import { seatsInWords, takesSeats } from '#match';
import { Mistake, type Monitor, seatRangeIn, selfPlay } from '#own-game';
import { GameFileError } from '../author-errors.js';
import { loadGame } from '../load-game.js';
import { type Job, MEMBERS, type Message, type MistakeAccount, PULSE } from './messages.js';
import { accountOfFault } from './report.js';
import { loadAsBrowser } from './shared-rules.js';
import { secondsOfWork, Stopwatch } from './timing.js';
import { setTraps } from './traps.js';

const { source, plan, built, pulse } = workerData as Job;
const send = (message: Message): void => parentPort?.postMessage(message);
const stopwatch = new Stopwatch();
const sprung = setTraps();
// The author's own line may lie deep under those of a library.
Error.stackTraceLimit = 50;

const monitor: Monitor = {
  watch(member, call) {
    Atomics.store(pulse, PULSE.member, MEMBERS.indexOf(member));
    sprung.length = 0;
    const value = stopwatch.call(member, () => {
      Atomics.add(pulse, PULSE.calls, 1);
      Atomics.store(pulse, PULSE.inACall, 1);
      try {
        return call();
      } finally {
        Atomics.store(pulse, PULSE.inACall, 0);
      }
    });
    if (sprung[0]) throw sprung[0];
    return value;
  },
  watchMove: (calls) => stopwatch.move(calls),
  sampled: (sample) => send({ type: 'sampled', sample }),
  seated: (seats) => send({ type: 'seated', seats }),
  match: (seed) => send({ type: 'match', seed }),
  moves: (keep, add) => send({ type: 'moves', keep, add }),
  survived: (mistake) => send({ type: 'survived', found: accountFrom(mistake) }),
  // Time on the processor, so that a busy machine checks as much as an idle one.
  seconds: secondsOfWork,
};

const accountFrom = (mistake: Mistake): MistakeAccount => ({
  kind: mistake.kind,
  ...accountOfFault(mistake),
});

try {
  const game = { ...(await loadGame(source, { forBrowsers: !built })), ...built };
  const places = Object.fromEntries(MEMBERS.map((member) => [member, game.placeOf(member)]));
  send({ type: 'loaded', name: game.definition.name, places });
  // What a library does for itself as it loads is no mistake of the game's.
  const early = sprung.find(({ stack }) => game.files.some((file) => stack?.includes(file)));
  if (early) throw new Mistake('the module', early);
  const allowed = { seats: seatRangeIn(game.definition) };
  if (plan.seats !== undefined && !takesSeats(allowed, plan.seats)) {
    throw new GameFileError([
      `${game.definition.name} has ${seatsInWords(allowed)}, so it cannot be checked with --seats ${plan.seats}.`,
    ]);
  }
  const compareInBrowser = game.sharedRules && (await loadAsBrowser(game, game.sharedRules));
  const tally = selfPlay(game.definition, plan, monitor);
  compareInBrowser?.(plan);
  send({ type: 'passed', tally });
} catch (error) {
  if (error instanceof GameFileError) send({ type: 'unloadable', lines: error.lines });
  else if (error instanceof Mistake) send({ type: 'found', found: accountFrom(error) });
  else throw error;
}
