import { connected } from './connection/connect.js';
import { PlayController } from './play/controller.js';
import { enterMatch } from './play/enter-match.js';
import type { PlayFlags } from './play/flags.js';
import { Keyboard } from './play/keyboard.js';
import { PlayScreen } from './views/play-screen.js';

/** Wires the console game together: a controller, a keyboard for it to read, a screen to show on. */
export async function play(game: string, flags: PlayFlags): Promise<void> {
  const keyboard = new Keyboard();
  const screen = new PlayScreen(keyboard, flags);
  const onRetry = (): void => screen.showOutage();
  try {
    await connected(flags, { register: true, onRetry }, async ({ client, games }) => {
      const match = await enterMatch(client, games, game, flags);
      screen.showEntry(match, games);
      await new PlayController(client, keyboard.open(), screen).play(match);
    });
  } finally {
    keyboard.close();
  }
  if (keyboard.interrupted.aborted) process.exitCode = 130;
}
