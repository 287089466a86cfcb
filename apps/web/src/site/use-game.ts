import type { GameInfo } from 'gemfall/client';
import { isBuiltIn } from '../games/presenters.js';
import { client } from '../session/server.js';
import { useLoad } from '../ui/use-load.js';

/** Only a built-in game can be off. Any other that is not offered is not on the server at all. */
export const isOff = (offered: readonly GameInfo[], id: string): boolean =>
  isBuiltIn(id) && !offered.some((game) => game.id === id);

const asked = new Map<string, Promise<GameInfo | null>>();

/** Every row of a list may want the same game, so it is asked for once, unless that fails. */
function readGame(id: string): Promise<GameInfo | null> {
  const answer =
    asked.get(id) ??
    client()
      .game(id)
      .catch(() => {
        asked.delete(id);
        return null;
      });
  asked.set(id, answer);
  return answer;
}

/**
 * The game of a match or a tournament. One that is off is fetched.
 * Undefined until the id and the game are known, and null if the server lacks the game.
 */
export function useGame(
  offered: readonly GameInfo[],
  id: string | undefined,
): GameInfo | null | undefined {
  const isFetched = id !== undefined && isOff(offered, id);
  const { value } = useLoad(
    async () => (isFetched ? { id, game: await readGame(id) } : null),
    [id, isFetched],
  );
  if (id === undefined) return undefined;
  if (!isFetched) return offered.find((game) => game.id === id) ?? null;
  return value?.id === id ? value.game : undefined;
}

/** That game's name, for a row of a list. */
export function useGameName(offered: readonly GameInfo[], id: string): string {
  const game = useGame(offered, id);
  return game === null ? id.replaceAll('-', ' ') : (game?.name ?? '…');
}
