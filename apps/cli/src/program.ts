// Each command loads its code only when it is run, so that `--help` answers at once.
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { addAccountCommands } from './account/commands.js';
import type { AfterRestoreFlags } from './after-restore.js';
import type { ArenaFlags } from './arena.js';
import { describeBot, withBotTerms } from './bot/command.js';
import type { CheckFlags } from './check.js';
import type { ServerFlags } from './connection/connect.js';
import { addDeckCommands } from './deck/commands.js';
import type { ExportFlags } from './export.js';
import { collect, seat, wholeNumber } from './flag-values.js';
import type { LeaderboardFlags } from './leaderboard.js';
import type { PlayFlags } from './play/flags.js';
import type { RebuildFlags } from './rebuild.js';
import type { RotateKeyFlags } from './rotate-key.js';
import { bankOption, incrementOption, TIMING_FLAGS } from './timing-flags.js';
import { addTournamentCommands } from './tournament/commands.js';

const manifest = createRequire(import.meta.url)('gemfall/package.json') as Record<
  'description' | 'version',
  string
>;

/** A command that can be given games of one's own. */
function withGames(name: string, parent = program): Command {
  const help = 'a game of your own, besides those in GEMFALL_GAMES; may be repeated';
  return parent.command(name).option('--game <file>', help, collect);
}

/** A command that talks to a server. */
function remote(name: string, parent = program): Command {
  return withGames(name, parent)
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
  'listed',
  'seek',
  'public',
  'seats',
  'opponent',
  'seat',
  ...TIMING_FLAGS,
];

export const program = new Command('gemfall')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see what the command takes.')
  // Exit code 1 is kept for a check that finds a fault.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

withGames('serve')
  .description('migrate the database, serve the API and print its URL')
  .action(async (flags: { game?: string[] }) => (await import('./serve.js')).serve(flags));

program
  .command('dev')
  .description('make a game: play all its seats on one page, which follows each save')
  .argument('<file>', "the game's file")
  .action(async (file: string) => (await import('./dev.js')).dev(file));

remote('mcp')
  .description('let an assistant play: a Model Context Protocol server on stdin and stdout')
  .action(async (flags: ServerFlags) => (await import('./mcp.js')).mcp(flags, manifest.version));

remote('play')
  .description('play a match in the console')
  .argument('[game]', "a game's id or file (default: that of --game, or else gwent if offered)")
  .option('--seats <n>', "how many play, with you (default: the game's fewest)", wholeNumber)
  .option(
    '--opponent <who>',
    "for the next seat: open, listed, computer, a level or a player's id; may be repeated",
    collect,
  )
  .option('--seat <seat>', "yours: its number from 0, the game's name for it, or random")
  .option('--level <level>', "the computer's level (default: basic)")
  .option(
    '--deck <file>',
    "your deck: a file, a built-in deck's id or, in gwent-full, a saved deck",
  )
  .option('--opponent-deck <file>', "the other seat's deck")
  .option('--seed <seed>', 'fix the deal; whoever knows the seed knows every hand')
  .option('--option <name=value>', "one of the game's options; may be repeated", collect)
  .option(
    '--turn-seconds <seconds>',
    'the time for each turn (default: a day, or 300 with --seek)',
    wholeNumber,
  )
  .addOption(bankOption())
  .addOption(incrementOption())
  .option('--public', 'let anyone watch')
  .addOption(
    new Option('--open', 'leave the other seats open: whoever you give the id may join').conflicts([
      'level',
      'seed',
    ]),
  )
  .addOption(
    new Option('--listed', 'like --open, but also list it for any player to join')
      .implies({ open: true })
      .conflicts(['level', 'seed']),
  )
  .addOption(
    new Option('--seek', 'find opponents near your rating, for a rated match').conflicts(
      FOR_NEW_MATCHES.filter((flag) => !['seek', 'deck', 'seats', ...TIMING_FLAGS].includes(flag)),
    ),
  )
  .addOption(
    new Option('--join <id>', "see a match's terms, and take a seat").conflicts(
      FOR_NEW_MATCHES.filter((flag) => flag !== 'deck'),
    ),
  )
  .option('--yes', 'agree to the terms without being asked')
  .addOption(
    new Option('--resume <id>', 'go back to a match, or watch one').conflicts([
      ...FOR_NEW_MATCHES,
      'join',
    ]),
  )
  .addOption(
    new Option('--rematch <id>', 'offer to play a finished match again, or accept').conflicts([
      ...FOR_NEW_MATCHES,
      'join',
      'resume',
    ]),
  )
  .action(async (game: string | undefined, flags: PlayFlags) =>
    (await import('./play.js')).play(game, flags),
  );

remote('leaderboard')
  .description("show a game's best players")
  .argument('[game]', "a game's id (default: gwent if offered)")
  .option('--limit <n>', 'how many, up to 200', wholeNumber, 20)
  .option('--json', 'print the page as JSON')
  .action(async (game: string | undefined, flags: LeaderboardFlags) =>
    (await import('./leaderboard.js')).leaderboard(game, flags),
  );

const account = program
  .command('account')
  .description('see who you are, sign in, or shut others out');
addAccountCommands((name) => remote(name, account));

const deck = program.command('deck').description('check, save and export decks of full Gwent');
addDeckCommands((name) => remote(name, deck));

const tournament = program
  .command('tournament')
  .description('organise, enter and play tournaments');
addTournamentCommands((name) => remote(name, tournament));

remote('replay')
  .description('step through a match; print it whole if the output is not a terminal')
  .argument('<file-or-id>', 'an export, or a match on the server')
  .option(
    '--seat <seat>',
    "show only what this seat saw: its number from 0, or the game's name for it",
  )
  .option('--step <step>', 'start from this step', wholeNumber)
  .action(async (source: string, flags: ServerFlags) =>
    (await import('./replay.js')).replay(source, flags),
  );

remote('verify')
  .description('prove a match or a tournament: exit 0 if it holds, 1 if broken, 2 if unreadable')
  .argument('<file-or-id...>', 'exports, files with one to a line, folders, or ids on the server')
  .option('--keys <file>', "the server's public keys; each match must then be signed by one")
  .option('--receipt <receipt>', 'a hash or a signed receipt that you got during the match')
  .option('--commitment <hash>', 'the seedCommitment that you saw before you sent entropy')
  .option('--entropy <text>', 'the entropy that you sent, with --seat')
  .option('--seat <seat>', 'your seat in the match, from 0', seat)
  .option('--first-hash <hash>', "the match's hash as you saw it before you joined")
  .option(
    '--terms <json>',
    'the body that created the match, or the match as you saw it, with your deck',
  )
  .option('--even-without-rules', 'check all but the moves of a game whose rules you lack')
  .action(async (sources: string[], flags: ServerFlags) =>
    (await import('./verify.js')).verify(sources, flags),
  );

remote('export')
  .description('print the export of every match that is over, one to a line')
  .argument('[game]', "only this game's matches")
  .addOption(
    new Option('--scope <scope>', 'whose (default: mine, or all for the operator)').choices([
      'mine',
      'public',
      'all',
    ]),
  )
  .addOption(new Option('--status <status>', 'only these').choices(['finished', 'cancelled']))
  .option('--label <label>', 'only matches with this label')
  .option('--player <id>', 'only matches with this player in a seat')
  .option('--signed', "add the server's receipt to each match")
  .addOption(
    new Option('--tournament <id>', 'print this tournament instead, with its matches').conflicts([
      'scope',
      'status',
      'label',
      'player',
    ]),
  )
  .action(async (game: string | undefined, flags: ExportFlags) =>
    (await import('./export.js')).printExports(game, flags),
  );

withGames('rebuild')
  .description('rebuild every projection from the log')
  .option('--check', 'only compare, and exit 1 on a difference')
  .action(async (flags: RebuildFlags) => (await import('./rebuild.js')).rebuild(flags));

program
  .command('after-restore')
  .description('after restoring a backup, list the matches and deals whose secrets may be public')
  .option('--yes', 'call those matches off, drop the deals, and repeat the erasures')
  .option(
    '--erase <file>',
    `the players to erase again: what "gemfall erasures" printed, or a server's log; may be repeated`,
    collect,
  )
  .action(async (flags: AfterRestoreFlags) =>
    (await import('./after-restore.js')).afterRestore(flags),
  );

program
  .command('erasures')
  .description('print the id of every erased player, for after-restore')
  .action(async () => (await import('./erasures.js')).printErasures());

program
  .command('rotate-key')
  .description('replace the key that signs receipts; those of the old key still hold')
  .option('--revoke <kid>', 'also take this leaked key off the list, which voids its receipts')
  .action(async (flags: RotateKeyFlags) => (await import('./rotate-key.js')).rotateKey(flags));

program
  .command('new')
  .description('write a project with a small game, its test, its board and its site')
  .argument('<folder>', "a new or empty folder, whose name becomes the game's")
  .action(async (folder: string) => (await import('./new.js')).newProject(folder));

program
  .command('check')
  .description('play a game of your own against itself, and exit 1 if it shows a mistake')
  .argument('<file>', "the game's file or package")
  .option('--seed <seed>', 'the same seed plays the same matches (default: 1)')
  .option(
    '--seats <n>',
    'try only this number of seats (default: each that it allows)',
    wholeNumber,
  )
  .option('--matches <n>', 'at each number of seats (default: 500, or 2 s in all)', wholeNumber)
  .option('--option <name=value>', "one of the game's options; may be repeated", collect)
  .action(async (file: string, flags: CheckFlags) =>
    (await import('./check.js')).check(file, flags),
  );

withBotTerms(withGames('arena'))
  .description('play computer levels or bots against each other, with no server')
  .argument('<game>', "a game's id, such as gwent, or its file")
  .argument('<a>', "basic, random, expert, the path of a bot's module, or exec:COMMAND")
  .argument('[more...]', 'the last fills any seats left; with too many, every line-up plays')
  .option('--seats <n>', 'in each match (default: the fewest that make a contest)', wholeNumber)
  .option(
    '--matches <n>',
    'for each line-up; the seats rotate over each deal (default: 100, in whole deals)',
    wholeNumber,
  )
  .option(
    '--until-decided',
    'stop once one of two is shown to be the stronger, or after --matches (default: 10000)',
  )
  .option(
    '--seed <seed>',
    'the same seed gives the same result, and shows every hand (default: a new one)',
  )
  .option(
    '--deck <file>',
    'a JSON file or a built-in deck; in gwent-full also CSV, and may be given once for each contestant',
    collect,
  )
  .option('--option <name=value>', "one of the game's options; may be repeated", collect)
  .option('--save <folder>', 'write each match there, as an export')
  .option('--json', 'print the result as JSON')
  .action(async (game: string, a: string, more: string[], flags: ArenaFlags) =>
    (await import('./arena.js')).arena(game, [a, ...more], flags),
  );

describeBot(remote('bot'));

program
  .command('copy-database')
  .description('copy the embedded database to the empty PostgreSQL database at DATABASE_URL')
  .action(async () => (await import('./copy-database.js')).copyDatabase());
