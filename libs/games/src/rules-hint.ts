import { z } from 'zod';
import { LATEST_FORMAT, type MatchExport, type Rulebook, setupSchema } from '#match';
import { BUILT_IN } from './games.js';

/** What a verdict adds for someone's own game, whose rules, unlike ours, may be absent or changed. */
interface Hint {
  readonly ifUnknown?: string;
  readonly ifMisfit?: string;
}

const createdSchema = z.object({ data: setupSchema });

export function hintAboutRules({ events }: MatchExport<unknown>, rulebook: Rulebook): Hint {
  const setup = createdSchema.safeParse(events[0]).data?.data;
  if (!setup || setup.formatVersion > LATEST_FORMAT) return {};
  if (BUILT_IN.some(({ id }) => id === setup.game)) return {};
  const rules = `The rules of ${setup.game.slice(0, 64)} version ${setup.rulesVersion}`;
  return rulebook.find(setup)
    ? { ifMisfit: `${rules} may have been edited without a new rulesVersion.` }
    : {
        ifUnknown: `${rules} are not loaded. Give their file with --game, or in code as games. A game that is built into a later release needs that release.`,
      };
}
