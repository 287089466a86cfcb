import type { Command } from 'commander';
import type { ServerFlags } from '../connection/connect.js';

/** `remote` adds a subcommand that talks to a server. */
export function addAccountCommands(remote: (name: string) => Command): void {
  remote('show')
    .description('print your name, your tag and your id')
    .action(async (flags: ServerFlags) => (await import('../account.js')).show(flags));

  remote('rename')
    .description('change the name that others see')
    .argument('<new-name>')
    .action(async (name: string, flags: ServerFlags) =>
      (await import('../account.js')).rename(name, flags),
    );

  remote('token')
    .description('print your token, to sign in with elsewhere')
    .action(async (flags: ServerFlags) => (await import('../account.js')).printToken(flags));

  remote('sign-in')
    .description('save a token as the player of --name')
    .argument('<token-or-link>', 'a token, or a sign-in link from a browser')
    .action(async (given: string, flags: ServerFlags) =>
      (await import('../account.js')).signIn(given, flags),
    );

  remote('replace-token')
    .description('shut out every other device; this console stays signed in')
    .action(async (flags: ServerFlags) => (await import('../account.js')).replaceToken(flags));
}
