import { printable, printableLines } from '#narration';
import type { Audit } from '../proof/auditor.js';
import { alarmLines, inBrief } from '../views/verdict-at-end.js';
import type { Played } from './play-online.js';

/** One line for the match. What the bot wrote, why it resigned, and any alarm go to stderr. */
export function reportMatch({ match, forfeit, stderr = '' }: Played, audit: Audit): void {
  const about = `Match ${match.id} of ${printable(match.game)}`;
  if (stderr.trim() !== '')
    console.error([`${about}: the bot wrote`, ...printableLines(stderr)].join('\n  '));
  if (forfeit !== undefined) console.error(`${about}: the bot forfeits. It ${printable(forfeit)}`);
  console.log(`${about}: ${outcomeOf(match)}. ${printable(inBrief(audit.verdict))}`);
  if (audit.verdict.status === 'broken')
    console.error([`${about}:`, ...alarmLines(audit)].join('\n'));
}

function outcomeOf({ result, you }: Played['match']): string {
  if (!result) return 'called off';
  if (result.winner === null) return `drawn (${result.reason})`;
  return `${result.winner === you ? 'won' : 'lost'} (${result.reason})`;
}
