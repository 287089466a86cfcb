import { z } from 'zod';
import { canonicalJson } from '#match';
import { pathOf } from './answers.js';
import { whyUnsendable } from './moves.js';
import { flawIn } from './plain-json.js';
import type { Rules } from './rules.js';

/** A request holds 1,000 values at most, and JSON takes two characters or more for each. */
const MOST_FILLED_IN_LENGTH = 2000;

/** Checks a request's options with the game's own schema, and gives them as they are stored. */
export function optionsSchema(rules: Rules): z.ZodType<object> {
  return z.looseObject({}).transform((input, context) => {
    const checked = rules.options(input);
    if (!checked.issues) {
      const { value } = checked;
      if (!canStandIn(rules, value)) return sorted(input);
      // Many schemas drop what they do not know, and a misspelt option would then do nothing.
      const keys = Object.keys(input).filter(
        (key) => input[key] !== undefined && !Object.hasOwn(value, key),
      );
      if (keys.length > 0) context.issues.push({ code: 'unrecognized_keys', keys, input });
      return sorted(value);
    }
    for (const issue of checked.issues)
      context.issues.push({ code: 'custom', message: issue.message, path: pathOf(issue), input });
    return z.NEVER;
  });
}

/** True if a schema's output can be stored in place of its input, so that the defaults show. */
function canStandIn(rules: Rules, output: unknown): output is object {
  if (typeof output !== 'object' || output === null || Array.isArray(output)) return false;
  if (flawIn(output) !== null || whyUnsendable(output) !== null) return false;
  const json = canonicalJson(output);
  if (json.length > MOST_FILLED_IN_LENGTH) return false;
  const again = rules.options(output);
  return !again.issues && flawIn(again.value) === null && canonicalJson(again.value) === json;
}

/** A game can tell the order of keys, which a database or an export need not keep. */
export function sorted(options: object): object {
  return JSON.parse(canonicalJson(options)) as object;
}
