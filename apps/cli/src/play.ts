import { chooseGame, requireServed } from './choose-game.js';
import { connected } from './connection/connect.js';
import { presenterOf } from './games/presenters.js';
import { rulebookForPlay } from './own-games.js';
import { PlayController } from './play/controller.js';
import { enterMatch } from './play/enter-match.js';
import type { PlayFlags } from './play/flags.js';
import { considerSeat } from './play/join.js';
import { Keyboard } from './play/keyboard.js';
import { outageNotice } from './connection/refusals.js';
import { usualGame } from './usual-game.js';
import { PlayScreen } from './views/play-screen.js';

/** Wires the console game together: a controller, a keyboard for it to read, a screen to show on. */
export async function play(name: string | undefined, given: PlayFlags): Promise<void> {
  const chosen = await chooseGame(name, given);
  const { flags } = chosen;
  const rulebook = await rulebookForPlay(flags);
  const keyboard = new Keyboard();
  const onRetry = outageNotice(keyboard);
  try {
    await connected(
      flags,
      { register: true, onRetry, rulebook },
      async ({ client, games, gameOf, auditor }) => {
        requireServed(chosen, games);
        const gameId = chosen.id ?? usualGame(games);
        const found = await enterMatch(client, games, gameId, flags, keyboard);
        if (!found) return;
        const guide = await gameOf(found.game);
        const screen = new PlayScreen(keyboard, flags, await presenterOf(found.game), guide);
        screen.showTitle(found);
        const match = await considerSeat(found, guide, flags, { client, keyboard, screen });
        if (!match) return;
        screen.showEntry(match);
        await new PlayController(client, keyboard.open(), screen, auditor).play(match);
      },
    );
  } finally {
    keyboard.close();
  }
  if (keyboard.interrupted.aborted) process.exitCode = 130;
}
