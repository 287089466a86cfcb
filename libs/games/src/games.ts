import { gwent } from '#gwent';
import { FORMAT_VERSION, type Game, type Setup } from '#match';
import { rpsls } from '#rpsls';

/** The games that can be created. */
export const GAMES: readonly Game[] = [gwent, rpsls];

/** Earlier rules versions, which matches created under them go on using. */
const RETIRED: readonly Game[] = [];

/** A match was written by a later release, under rules or a format that this one lacks. */
export class UnknownRulesError extends Error {}

export function gameNamed(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

/** The rules that a match was created under. */
export function rulesOf({ formatVersion, game, rulesVersion }: Setup): Game {
  const rules = [...GAMES, ...RETIRED].find(
    (known) => known.id === game && known.rulesVersion === rulesVersion,
  );
  if (rules && formatVersion <= FORMAT_VERSION) return rules;
  throw new UnknownRulesError(
    `This release has no rules for ${game.slice(0, 40)} version ${rulesVersion} in format ${formatVersion}. A later one may.`,
  );
}
