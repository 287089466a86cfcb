import { basename } from 'node:path';
import Sequencer from '@jest/test-sequencer';

const LONGEST = ['install', 'browser-dev', 'docs-commands', 'bot-tournament', 'embedded', 'guide'];
/** It times the servers' refusals, so it must not share the cores with installs and builds. */
const LAST = 'faults';

function turnOf({ path }) {
  const name = basename(path, '.slow.ts');
  if (name === LAST) return 2;
  return LONGEST.includes(name) ? 0 : 1;
}

/** On a new machine Jest knows no durations, and a long file that starts last leaves a core idle. */
export default class extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((one, other) => turnOf(one) - turnOf(other));
  }
}
