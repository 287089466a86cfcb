import type { Forgery, Standing, TournamentView } from '#tournament';
import { type Explanation, failure, notReplayed, SENT_RULES, stated } from './explain.js';
import type { TournamentFindings, TournamentVerdict } from './verify-tournament.js';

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
  'This shows that each match follows the rules, that the pairings do too, and that these ' +
  'standings follow from the results.';
const SHOWN_WITHOUT_RULES =
  "This shows that each match's chain and commitment fit, that the pairings follow the rules, and " +
  'that these standings follow from the logged results.';
const SIGNED = "The server signed each match, though not the tournament's own log.";
const UNSIGNED =
  'No signature was checked, so anyone may have written these matches, with any winners.';
const NOT_SHOWN =
  'It does not show that the players really entered or left as the log says, that there were no ' +
  'more rounds, or that these are the matches that were played. For that, verify your own ' +
  'matches with --receipt.';

const list = new Intl.ListFormat('en-GB');

/**
 * `signed` says that the verdict was reached with the server's keys. An export holds no names, so
 * players are numbered by their seeds, unless `nameOf` calls them something else.
 */
export function explainTournament(
  verdict: TournamentVerdict,
  signed: boolean,
  nameOf: (standing: Standing) => string = ({ seed }) => `Entrant ${seed}`,
): Explanation {
  if (verdict.status === 'broken') return failure(HEADINGS[verdict.kind], verdict.reason);
  if (verdict.status === 'holds') {
    const { isCovered: vouched, lesser, signing, doubts } = coverOf(verdict, signed);
    return {
      heading: vouched ? 'This tournament holds.' : `${lesser}.`,
      vouched,
      intact: false,
      outcome: stated(outcomeOf(verdict.tournament, nameOf), { vouched }),
      wrong: [],
      proved: [SHOWN, ...signing],
      notProved: verdict.rulesFetched ? [SENT_RULES, ...doubts] : doubts,
    };
  }
  const { rest, reason } = verdict;
  if (!rest) return failure('Nothing was checked.', reason);
  const { isCovered: intact, lesser, signing, doubts } = coverOf(rest, signed);
  return {
    heading: intact
      ? "This tournament's logs are intact, but were not played again."
      : `${lesser}, and its moves were not played again.`,
    vouched: false,
    intact,
    outcome: stated(outcomeOf(rest.tournament, nameOf), { intact }),
    wrong: [],
    proved: [SHOWN_WITHOUT_RULES, ...signing],
    notProved: [notReplayed(rest), ...doubts],
  };
}

/** How much of a tournament its matches' signatures cover. */
interface Cover {
  readonly isCovered: boolean;
  /** A heading for one that is not, without its full stop. */
  readonly lesser: string;
  readonly signing: readonly string[];
  readonly doubts: readonly string[];
}

function coverOf({ tournament, matches, notStarted }: TournamentFindings, signed: boolean): Cover {
  const hasSigned = signed && matches > 0;
  // Only matches are signed, so a forger could put one of these in the place of a match.
  const restsOnLog =
    notStarted > 0 ||
    tournament.status !== 'finished' ||
    tournament.standings.some(({ withdrawn }) => withdrawn);
  return {
    isCovered: hasSigned && !restsOnLog,
    lesser: hasSigned
      ? 'Its matches are signed, but on those not played this log only agrees with itself'
      : "This tournament's log only agrees with itself",
    signing: hasSigned ? [SIGNED] : [],
    doubts: signed ? [NOT_SHOWN] : [UNSIGNED, NOT_SHOWN],
  };
}

function outcomeOf(
  { status, standings, winners }: TournamentView,
  nameOf: (standing: Standing) => string,
): string {
  const first = standings.filter(({ playerId }) => winners.includes(playerId)).map(nameOf);
  if (status !== 'finished') return 'The tournament was cancelled, so nobody won';
  if (first.length === 0) return 'The tournament ended with no winner';
  return `${list.format(first)} ${first.length > 1 ? 'shared first place' : 'won the tournament'}`;
}
