// The arena's own cost for a move of an exec: bot, on the path that one of its workers takes.
import { fileURLToPath } from 'node:url';
import { quote } from 'shlex';
import { ArenaMatch } from '../dist/apps/cli/src/arena/arena-match.js';
import { bringDecks } from '../dist/apps/cli/src/arena/brought-decks.js';
import { contestantFor } from '../dist/apps/cli/src/arena/contestant.js';
import { loadGame } from '../dist/apps/cli/src/own-games.js';
import { median, rounded } from './figures.mjs';

const MATCHES = 40;
const WARM_UP = 20;
const TARGET_MS = 1;
const path = fileURLToPath(new URL('../examples/simple-bot.py', import.meta.url));
const name = `exec:python3 ${quote(path)}`;
const TERMS = { moveSeconds: 30, startSeconds: 30, retries: 0 };

/** Times each move from the making of its view to its place in the log. */
class TimedMatch extends ArenaMatch {
  times = [[], []];

  async move(holder) {
    const [start, used] = [performance.now(), process.cpuUsage()];
    const failure = await super.move(holder);
    const { user, system } = process.cpuUsage(used);
    this.times[holder.seat].push({ cpu: (user + system) / 1000, clock: performance.now() - start });
    if (failure) throw new Error(`The bot ${failure.reason}`);
    return null;
  }
}

async function play(game, bots, plan) {
  for (const bot of bots) await bot.prepare();
  const match = new TimedMatch(game, plan, bots);
  await match.play();
  // A bot's first move waits for Python to start.
  return match.times.flatMap((moves) => moves.slice(1));
}

console.log('| Game | Moves | CPU: mean, ms | CPU: median, ms | With the bot: median, ms |');
console.log('| --- | --: | --: | --: | --: |');
for (const [id, given] of Object.entries({ rpsls: { rounds: 30 }, gwent: {}, 'gwent-full': {} })) {
  const game = await loadGame({ name: id });
  const bots = [await contestantFor(game, name, TERMS), await contestantFor(game, name, TERMS)];
  const decks = game.decks && (await bringDecks(game.decks, [], 2));
  const loadouts = decks?.map(({ loadout }) => loadout);
  const options = game.schemas.options.parse(given);
  const terms = { names: [name, name], sides: [0, 1], options, loadouts, ...TERMS };
  const times = [];
  for (let match = -WARM_UP; match < MATCHES; match++) {
    const moves = await play(game, bots, { ...terms, seed: `exec/${match}` });
    if (match >= 0) times.push(...moves);
  }
  const cpu = times.map((time) => time.cpu);
  const mean = cpu.reduce((sum, ms) => sum + ms) / cpu.length;
  const figures = [mean, median(cpu), median(times.map(({ clock }) => clock))];
  console.log(`| ${[id, times.length, ...figures.map((ms) => rounded(ms, 2))].join(' | ')} |`);
  if (mean >= TARGET_MS) process.exitCode = 1;
}
