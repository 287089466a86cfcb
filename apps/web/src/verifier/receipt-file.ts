import type { Evidence } from 'gemfall/client';
import { termsInWord } from '../proof/terms-word.js';

/** What a player kept of one match. */
export type Held = Omit<Evidence['options'], 'keys' | 'evenWithoutRules'>;

/** A signed receipt or a hash: bare, quoted, or in the JSON that the server answered with. */
const ALONE = /^(?:\{\s*"receipt"\s*:\s*)?"?([\w-]+\.[\w-]+\.[\w-]*|[\da-f]{64})"?\s*\}?$/;

/** Reads a receipt as people save one, or the command that the end screen saves. Null if neither. */
export function heldIn(text: string): Held | null {
  const saved = text.trim();
  if (!saved.startsWith('gemfall verify ')) {
    const receipt = ALONE.exec(saved)?.[1];
    return receipt === undefined ? null : { receipt };
  }
  const flags = new Map([...saved.matchAll(/ --([\w-]+) (\S+)/g)].map(([, f, word]) => [f, word]));
  const entropy = flags.get('entropy');
  return {
    receipt: flags.get('receipt'),
    seedCommitment: flags.get('commitment'),
    firstHash: flags.get('first-hash'),
    terms: termsInWord(flags.get('terms') ?? ''),
    entropy:
      entropy === undefined
        ? undefined
        : { text: entropy, seat: flags.get('seat') === '1' ? 1 : 0 },
  };
}
