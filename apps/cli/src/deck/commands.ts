import type { Command } from 'commander';
import type { DeckFlags } from '../deck.js';

const ANY_DECK = "a ready deck's id, a JSON or CSV file, or a saved deck's name or id";

/** `remote` adds a subcommand that talks to a server. */
export function addDeckCommands(remote: (name: string) => Command): void {
  const reading = (name: string): Command =>
    remote(name)
      .argument('<deck>', ANY_DECK)
      .option('--faction <id>', "in place of the deck's own, and with a leader of that faction")
      .option('--leader <id>', "in place of the deck's own");

  remote('cards')
    .description("list the catalogue's leaders and cards, with their ids")
    .argument('[faction]', "only this faction's, and the neutral cards")
    .action(async (faction: string | undefined, flags: DeckFlags) =>
      (await import('../deck.js')).cards(faction, flags),
    );

  reading('check')
    .description('list every problem of a deck, and exit 1 if it cannot be played')
    .action(async (deck: string, flags: DeckFlags) =>
      (await import('../deck.js')).check(deck, flags),
    );

  reading('save')
    .description('save a deck on the server, finished or not')
    .option('--as <name>', "its name (default: its own, or else the file's)")
    .option('--replace <saved>', 'put it in the place of this saved deck')
    .action(async (deck: string, flags: DeckFlags) =>
      (await import('../deck.js')).save(deck, flags),
    );

  remote('list')
    .description('list your saved decks, and the ready ones')
    .action(async (flags: DeckFlags) => (await import('../deck.js')).list(flags));

  reading('export')
    .description('write a deck to a new file')
    .argument('<file>', 'CSV if its name ends in .csv, .tsv or .txt, or else JSON')
    .action(async (deck: string, file: string, flags: DeckFlags) =>
      (await import('../deck.js')).exportTo(deck, file, flags),
    );

  remote('delete')
    .description('delete a saved deck')
    .argument('<saved>', 'its name or id')
    .action(async (deck: string, flags: DeckFlags) =>
      (await import('../deck.js')).remove(deck, flags),
    );
}
