import type { AnyMatch, GemfallClient, Tournament } from '#client';
import { outlookOf, partOf, roundName } from '#narration';
import { connected, type Connection, type ServerFlags } from '../connection/connect.js';
import { UserError } from '../failure.js';
import { presenterOf } from '../games/presenters.js';
import { rulebookForPlay } from '../own-games.js';
import { PlayController } from '../play/controller.js';
import { Keyboard } from '../play/keyboard.js';
import { gemfallCommand } from '../views/command-line.js';
import { outageNotice } from '../connection/refusals.js';
import { PlayScreen } from '../views/play-screen.js';
import { rule } from '../views/text.js';
import { headingLines, standingLines } from '../views/tournament.js';
import { findTournament } from './find.js';

/** Plays an entrant's matches one after another, and ends with the standings. */
export async function play(given: string, flags: ServerFlags): Promise<void> {
  const rulebook = await rulebookForPlay(flags);
  const keyboard = new Keyboard();
  try {
    await connected(
      flags,
      { register: false, onRetry: outageNotice(keyboard), rulebook },
      (connection) => playThrough(given, flags, connection, keyboard),
    );
  } finally {
    keyboard.close();
  }
  if (keyboard.interrupted.aborted) process.exitCode = 130;
}

async function playThrough(
  given: string,
  flags: ServerFlags,
  { client, gameOf, anonymous, auditor }: Connection,
  keyboard: Keyboard,
): Promise<void> {
  const print = (...lines: string[]): void => keyboard.print(lines.join('\n'));
  const entered = await findTournament(client, given);
  const { id, game } = entered;
  const me = anonymous ? undefined : (await client.me()).id;
  if (partOf(entered, me) === 'none') {
    const join = gemfallCommand(`tournament join ${id}`, flags);
    throw new UserError(['You are not in this tournament. Check --name, or enter it with:', join]);
  }
  const guide = await gameOf(game);
  print(...(await headingLines(entered, guide)));

  for (let played: string | undefined; ;) {
    const tournament = await nextCall(client, { id, me, played }, keyboard.open());
    if (!tournament) {
      print('You are still entered, and clocks run without you. To come back:');
      print(gemfallCommand(`tournament play ${id}`, flags));
      return;
    }
    if (tournament.yourMatchId === null) {
      print('', ...standingLines(tournament), ...[outlookOf(tournament, me) ?? []].flat());
      return;
    }
    played = tournament.yourMatchId;
    print('', ...rule(`${roundName(tournament, tournament.round)}: your match begins`));
    const screen = new PlayScreen(keyboard, flags, await presenterOf(game), guide);
    const match = await client.read(played);
    if (!(await new PlayController(client, keyboard, screen, auditor).play(match))) return;
  }
}

/** The tournament once it has a new match for the player, or no more. Null if they leave first. */
async function nextCall(
  { tournaments }: GemfallClient<AnyMatch>,
  { id, me, played }: { id: string; me: string | undefined; played: string | undefined },
  keyboard: Keyboard,
): Promise<Tournament | null> {
  const leaving = new AbortController();
  const signal = AbortSignal.any([leaving.signal, keyboard.interrupted]);
  const call = (async (): Promise<Tournament | null> => {
    let told: string | null = null;
    for await (const tournament of tournaments.follow(id, { signal })) {
      const { yourMatchId } = tournament;
      if (yourMatchId === played) continue;
      const outlook = outlookOf(tournament, me);
      if (yourMatchId !== null || outlook === null || partOf(tournament, me) !== 'entered')
        return tournament;
      if (outlook !== told) keyboard.print(outlook);
      told = outlook;
    }
    return null;
  })().catch((error: unknown) => {
    if (signal.aborted) return null;
    throw error;
  });

  // What a person types meanwhile must not become their first move. Piped lines are meant to.
  while (keyboard.interactive && !signal.aborted) {
    const line = await keyboard.ask('Waiting (quit)> ', call);
    if (line === undefined) break;
    if (line === null || /^\s*q(uit)?\s*$/i.test(line)) leaving.abort();
  }
  return call;
}
