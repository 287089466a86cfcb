// Each command loads its code only when it is run, so that `--help` answers at once.
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { ArenaFlags } from './arena.js';
import type { ServerFlags } from './connection/connect.js';
import type { PlayFlags } from './play/flags.js';

const manifest = createRequire(import.meta.url)('gemfall/package.json') as Record<
  'description' | 'version',
  string
>;

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function seat(text: string): number {
  if (text === '0' || text === '1') return Number(text);
  throw new InvalidArgumentError('It must be 0 or 1.');
}

function hash(text: string): string {
  if (/^[\da-f]{64}$/i.test(text.trim())) return text;
  throw new InvalidArgumentError('It must be a hash: 64 hexadecimal digits.');
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A command that talks to a server. */
function remote(name: string): Command {
  return program
    .command(name)
    .addOption(
      new Option('--server <url>', 'the server; without it, the one on the data folder').env(
        'GEMFALL_SERVER',
      ),
    )
    .option('--name <name>', 'who you are there, unless GEMFALL_TOKEN says so', 'Player');
}

const FOR_NEW_MATCHES = [
  'level',
  'deck',
  'opponentDeck',
  'seed',
  'option',
  'open',
  'public',
  'turnSeconds',
];

export const program = new Command('gemfall')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see what the command takes.')
  // Exit code 1 is kept for a check that finds a fault.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

program
  .command('serve')
  .description('migrate the database, serve the API and print its URL')
  .action(async () => (await import('./serve.js')).serve());

remote('play')
  .description('play a match in the console')
  .argument('[game]', 'a game that the server has', 'gwent')
  .option('--level <level>', "the computer's level (default: basic)")
  .option('--deck <file>', 'your deck: a JSON file, or the id of a built-in deck')
  .option('--opponent-deck <file>', "the other seat's deck")
  .option('--seed <seed>', 'fix the deal')
  .option('--option <name=value>', "one of the game's options; may be repeated", collect)
  .option('--turn-seconds <seconds>', 'the time for each turn (default: a day)', wholeNumber)
  .option('--public', 'let anyone watch')
  .addOption(new Option('--open', 'wait for any player to join').conflicts(['level', 'seed']))
  .addOption(new Option('--join <id>', 'take a seat in a match').conflicts(FOR_NEW_MATCHES))
  .addOption(
    new Option('--resume <id>', 'go back to a match, or watch one').conflicts([
      ...FOR_NEW_MATCHES,
      'join',
    ]),
  )
  .action(async (game: string, flags: PlayFlags) => (await import('./play.js')).play(game, flags));

remote('replay')
  .description('step through a match; print it whole if the output is not a terminal')
  .argument('<file-or-id>', 'an export, or a match on the server')
  .option('--seat <seat>', 'show only what this seat saw', seat)
  .action(async (source: string, flags: ServerFlags) =>
    (await import('./replay.js')).replay(source, flags),
  );

remote('verify')
  .description('prove a match: exit 0 if it holds, 1 if it is broken, 2 if it cannot be read')
  .argument('<file-or-id>', 'an export, or a match on the server')
  .option('--receipt <hash>', 'a hash that you received during the match', hash)
  .action(async (source: string, flags: ServerFlags) =>
    (await import('./verify.js')).verify(source, flags),
  );

program
  .command('rebuild')
  .description('rebuild every projection from the log')
  .option('--check', 'only compare, and exit 1 on a difference')
  .action(async (flags: { check?: boolean }) => (await import('./rebuild.js')).rebuild(flags));

program
  .command('arena')
  .description('play two computer levels or bots against each other, with no server')
  .argument('<game>', 'gwent or rpsls')
  .argument('<a>', "basic, random, expert, or the path of a bot's module")
  .argument('<b>', 'another')
  .option('--matches <n>', 'each deal is played twice, with the seats swapped', wholeNumber, 100)
  .option('--seed <seed>', 'the same seed gives the same result (default: a new one)')
  .option('--deck <file>', 'for both seats: a JSON file, or the id of a built-in deck')
  .option('--option <name=value>', "one of the game's options; may be repeated", collect)
  .option('--move-seconds <seconds>', 'a bot that takes longer over a move loses', wholeNumber, 30)
  .option('--save <folder>', 'write each match there, as an export')
  .option('--json', 'print the result as JSON')
  .action(async (game: string, a: string, b: string, flags: ArenaFlags) =>
    (await import('./arena.js')).arena(game, [a, b], flags),
  );

program
  .command('copy-database')
  .description('copy the embedded database to the empty PostgreSQL database at DATABASE_URL')
  .action(async () => (await import('./copy-database.js')).copyDatabase());
