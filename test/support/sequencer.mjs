import { basename } from 'node:path';
import Sequencer from '@jest/test-sequencer';

const LONGEST = ['install', 'faults', 'docs-commands', 'bot-tournament', 'embedded', 'guide'];

/** On a new machine Jest knows no durations, and a long file that starts last leaves a core idle. */
export default class extends Sequencer {
  sort(tests) {
    const isLong = ({ path }) => LONGEST.includes(basename(path, '.slow.ts'));
    return super.sort(tests).toSorted((one, other) => isLong(other) - isLong(one));
  }
}
