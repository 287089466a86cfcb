import type { Forgery } from '#tournament';
import type { Explanation } from './explain.js';
import type { TournamentVerdict } from './verify-tournament.js';

const HEADINGS: Readonly<Record<Forgery['kind'], string>> = {
  log: "The tournament's log breaks its rules.",
  'broken-match': 'A match is broken.',
  'extra-match': 'A match does not belong.',
  'missing-match': 'A match is missing.',
  'wrong-terms': 'A match was not played as scheduled.',
  'wrong-result': 'A result was misreported.',
  'changed-deck': 'A player changed decks.',
  'reused-deal': 'A deal was used twice.',
  standings: 'The standings are wrong.',
};

const SHOWN =
  'This shows that each match holds, that the pairings follow the rules, and that these ' +
  'standings follow from the results.';
const SIGNED = "The server signed each match, though not the tournament's own log.";
const NOT_SHOWN =
  'It does not show that the players really entered or left as the log says, or that these are ' +
  'the matches that were played. For that, verify your own matches with --receipt.';

/** `signed` says that the verdict was reached with the server's keys. */
export function explainTournament(verdict: TournamentVerdict, signed: boolean): Explanation {
  if (verdict.status === 'holds') {
    const proved = signed ? [SHOWN, SIGNED] : [SHOWN];
    return { heading: 'This tournament holds.', wrong: [], proved, notProved: [NOT_SHOWN] };
  }
  const heading = verdict.status === 'broken' ? HEADINGS[verdict.kind] : 'Nothing was checked.';
  return { heading, wrong: [verdict.reason], proved: [], notProved: [] };
}
