import type { GameInfo } from '#client';

const GWENT = 'gwent';

/** The game of a command that names none: Gwent if the server offers it, or else its own first. */
export function usualGame(offered: readonly GameInfo[]): string {
  const game =
    offered.find(({ id }) => id === GWENT) ?? offered.find(({ builtIn }) => !builtIn) ?? offered[0];
  return game?.id ?? GWENT;
}
