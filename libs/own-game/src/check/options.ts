import type { StandardSchemaV1 } from '@standard-schema/spec';
import { BrokenRule } from '../broken-rule.js';
import { describeOptions } from '../options.js';
import { Mistake, type Plan } from './plan.js';
import type { Subject } from './subject.js';

/** The plan's options, as `setUp` gets them. */
export function optionsOf(subject: Subject, { options, brief }: Plan): unknown {
  const checked = validated(subject, options);
  if (checked.issues) {
    const which = Object.keys(options).length > 0 ? 'the options given' : 'a match with no options';
    throw refusing(which, checked, 'Give each a valid default, or check with --option name=value.');
  }
  // Some libraries fill in a default without a look at it, and then refuse it from a player.
  const described = describeOptions(subject.bare) as Record<string, { default?: unknown }>;
  for (const [name, { default: value }] of brief ? [] : Object.entries(described)) {
    if (value === undefined || name in options) continue;
    const again = validated(subject, { ...options, [name]: value });
    if (again.issues) throw refusing('its own default', again, 'Make the default a valid value.');
  }
  return checked.value;
}

function validated({ rules, witness }: Subject, input: object): StandardSchemaV1.Result<unknown> {
  try {
    return witness.watch('options', () => rules.options(input));
  } catch (error) {
    throw error instanceof Mistake ? error : new Mistake('options', error);
  }
}

function refusing(
  what: string,
  { issues }: StandardSchemaV1.FailureResult,
  remedy: string,
): Mistake {
  const faults = issues.map(({ path = [], message }) => {
    const keys = Array.from(path, (step) => String(typeof step === 'object' ? step.key : step));
    return `${keys.join('.') || 'options'}: ${message}`;
  });
  const rule = new BrokenRule(`It refuses ${what} (${faults.join('; ')}). ${remedy}`);
  return new Mistake('options', rule, 'options');
}
