import { ConnectionError, newToken } from '#client';
import { taggedName } from '#narration';
import { connected, type Connection, type ServerFlags, tokenIn } from './connection/connect.js';
import { UserError } from './failure.js';

/** None of these commands is a reason to create a player. */
function asPlayer(
  flags: ServerFlags,
  work: (connection: Connection, token: string) => Promise<void> | void,
): Promise<void> {
  return connected(flags, { register: false }, async (connection) => {
    if (connection.token === undefined)
      throw new UserError('You are nobody on this server. Check --name, play a match, or sign in.');
    await work(connection, connection.token);
  });
}

export function show(flags: ServerFlags): Promise<void> {
  return asPlayer(flags, async ({ client }) => {
    const me = await client.me();
    console.log(`You are ${taggedName(me)}. Your id is ${me.id}.`);
  });
}

export function rename(name: string, flags: ServerFlags): Promise<void> {
  return asPlayer(flags, async ({ client, isSaved }) => {
    console.log(`You are now ${taggedName(await client.rename(name))}.`);
    if (isSaved) console.log(`In this console you are still --name ${JSON.stringify(flags.name)}.`);
  });
}

export function printToken(flags: ServerFlags): Promise<void> {
  return asPlayer(flags, (_, token) => console.log(token));
}

export function signIn(given: string, flags: ServerFlags): Promise<void> {
  const token = tokenIn(given, 'What you sign in with');
  return connected(flags, { register: false, token }, async ({ client, saved }) => {
    const me = await client.me();
    const displaced = await saved.find(client, flags.name);
    await saved.add(flags.name, token);
    console.log(`With --name ${JSON.stringify(flags.name)} you are now ${taggedName(me)}.`);
    if (displaced !== undefined && displaced !== token)
      console.log(`The token of the player whom that meant before is still in ${saved.file}.`);
  });
}

export function replaceToken(flags: ServerFlags): Promise<void> {
  return asPlayer(flags, async ({ client, saved, isSaved }) => {
    const token = newToken();
    // Before it is sent. The file then holds whichever token works, even if no answer comes.
    if (isSaved) await saved.add(flags.name, token);
    await client.setToken(token).catch((error: unknown) => {
      if (isSaved || !(error instanceof ConnectionError)) throw error;
      throw new UserError(`No answer came. If your token has stopped working, it is now ${token}`);
    });
    console.error('Every other device is signed out.');
    if (isSaved) console.error('The new token is saved, and "gemfall account token" prints it.');
    else console.log(token);
  });
}
