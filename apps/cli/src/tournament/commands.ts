import { type Command, Option } from 'commander';
import type { ServerFlags } from '../connection/connect.js';
import { collect, wholeNumber } from '../flag-values.js';
import { bankOption, incrementOption } from '../timing-flags.js';
import type { CreateFlags, JoinFlags, ListFlags, StandingsFlags } from './actions.js';

const ORDERS = [
  ['withdraw', 'leave a tournament; after its start, that forfeits your match'],
  ['start', 'close the entries of a tournament that you organise, and start it'],
  ['cancel', 'end a tournament that you organise; running matches are played out'],
] as const;

/** `remote` adds a subcommand that talks to a server. */
export function addTournamentCommands(remote: (name: string) => Command): void {
  const about = (name: string): Command =>
    remote(name).argument('<id>', "the tournament's id, or its link");

  remote('list')
    .description('list your tournaments and the public ones, newest first')
    .addOption(
      new Option('--status <status>', 'only these').choices([
        'open',
        'playing',
        'finished',
        'cancelled',
      ]),
    )
    .option('--limit <n>', 'how many, up to 200', wholeNumber, 20)
    .option('--json', 'print the page as JSON')
    .action(async (flags: ListFlags) => (await import('./actions.js')).list(flags));

  remote('create')
    .description('organise a tournament, and print the command to join it')
    .argument('<title>', "the tournament's name")
    .argument('[game]', "a game's id or file (default: that of --game, or else gwent if offered)")
    .addOption(
      new Option('--format <format>', 'who plays whom')
        .choices(['knockout', 'swiss', 'round-robin'])
        .default('knockout'),
    )
    .option('--rounds <n>', 'only for Swiss (default: enough to find a winner)', wholeNumber)
    .option('--matches <n>', 'in each pairing (default: 1)', wholeNumber)
    .option('--option <name=value>', "one of the game's options; may be repeated", collect)
    .option('--turn-seconds <seconds>', 'the time for each turn (default: 120)', wholeNumber)
    .addOption(bankOption())
    .addOption(incrementOption())
    .option('--public', 'list it, and let anyone watch')
    .option('--json', 'print the tournament as JSON')
    .action(async (title: string, game: string | undefined, flags: CreateFlags) =>
      (await import('./actions.js')).create(title, game, flags),
    );

  about('join')
    .description('enter a tournament that is open')
    .option('--deck <file>', "in gwent-full: a file, a ready deck's id or a saved deck")
    .action(async (id: string, flags: JoinFlags) => (await import('./actions.js')).join(id, flags));

  about('play')
    .description('play each of your matches as it begins, until you have no more')
    .action(async (id: string, flags: ServerFlags) => (await import('./play.js')).play(id, flags));

  about('standings')
    .description("show the standings, and the latest round's pairings")
    .addOption(new Option('--csv', 'print the standings for a spreadsheet').conflicts('json'))
    .option('--json', 'print the tournament as JSON')
    .action(async (id: string, flags: StandingsFlags) =>
      (await import('./actions.js')).standings(id, flags),
    );

  about('remove')
    .description('take an entrant out of a tournament that you organise')
    .argument('<player>', "the entrant's name as the standings show it, or their id")
    .action(async (id: string, player: string, flags: ServerFlags) =>
      (await import('./actions.js')).remove(id, player, flags),
    );

  for (const [order, description] of ORDERS) {
    about(order)
      .description(description)
      .action(async (id: string, flags: ServerFlags) =>
        (await import('./actions.js')).order(order, id, flags),
      );
  }
}
