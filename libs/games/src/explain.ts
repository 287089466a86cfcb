// The one place that puts a verdict into words, for the command, the console and the browser.
import { doubtAbout, outcomeOf, rankingOf } from './explain-ending.js';
import { BUILT_IN } from './games.js';
import type { ForgeryKind } from './proof/forgery.js';
import type { Findings, NotReplayed, Replayed, SignedVerdict } from './verify-signed.js';

/** A verdict in plain words. `wrong` and `outcome` can quote the file, so show them only as text. */
export interface Explanation {
  /** One sentence, with no id in it. */
  readonly heading: string;
  /**
   * True only if a checked signature, or something that the reader kept, covers the log to its end.
   * Anyone can write a log that merely agrees with itself, so show no other as a success.
   */
  readonly vouched: boolean;
  /**
   * True if the log is covered in that way, but its moves were not played again. It is then what the
   * server wrote, and whether it follows the rules is the server's word.
   */
  readonly intact: boolean;
  /** Who won and how, and any ranking that says more. Null if it is broken, or nothing was checked. */
  readonly outcome: string | null;
  /** Empty if it holds. */
  readonly wrong: readonly string[];
  readonly proved: readonly string[];
  readonly notProved: readonly string[];
}

const HEADINGS: Readonly<Record<ForgeryKind, string>> = {
  log: 'The log breaks the rules, or has been changed.',
  'wrong-deal': 'The deal does not follow from the seed and the entropy.',
  'other-seed': 'The seed was swapped.',
  'other-entropy': 'The entropy was swapped.',
  'other-terms': 'The terms were changed.',
  'cut-short': 'The log was cut short.',
  rewritten: 'The receipt does not fit.',
  'other-match': 'The receipt is for another match.',
  unsigned: 'The export is not signed.',
  'bad-receipt': 'The receipt is malformed.',
  'wrong-algorithm': 'The receipt has the wrong kind of signature.',
  'foreign-key': 'The receipt is signed by a foreign key.',
  'bad-signature': "The signature is not the server's.",
  'signed-both': 'The server signed both.',
};

/** An export holds no names, so a winner is told by seat unless `names` has one for each. */
export function explain(verdict: SignedVerdict, names: readonly string[] = []): Explanation {
  if (verdict.status === 'unreadable' && verdict.rest) return explainRest(verdict.rest, names);
  if (verdict.status !== 'holds') {
    const unchecked =
      'restFits' in verdict ? 'The rules were not checked.' : 'Nothing was checked.';
    return failure(
      verdict.status === 'broken' ? HEADINGS[verdict.kind] : unchecked,
      verdict.reason,
    );
  }
  const vouched = isCovered(verdict);
  const points = [rules, sentRules, deal, terms, banks, signature].map((point) => point(verdict));
  return {
    heading: vouched ? 'This match holds.' : `${selfConsistent(verdict)}.`,
    vouched,
    intact: false,
    outcome: withRanking(stated(outcomeOf(verdict, names), { vouched }), verdict, names),
    ...listed([...points, receipt(verdict, true), { notProved: NEVER_SHOWN }]),
  };
}

/** Of a log that fits in all but its rules, which were not at hand. */
function explainRest(rest: Findings & NotReplayed, names: readonly string[]): Explanation {
  const intact = isCovered(rest);
  const chain = {
    proved:
      'Each event is chained to all before it, and the seed is the one that was committed to in the first.',
    notProved: notReplayed(rest),
  };
  return {
    heading: intact
      ? 'The log is intact, but was not played again.'
      : `${selfConsistent(rest)}, and its moves were not played again.`,
    vouched: false,
    intact,
    outcome: withRanking(stated(outcomeOf(rest, names), { intact }), rest, names),
    ...listed([
      chain,
      keptFits(rest),
      signature(rest),
      receipt(rest, false),
      { notProved: NEVER_SHOWN },
    ]),
  };
}

const isCovered = ({ signature, receiptVersion, version }: Findings): boolean =>
  signature === 'good' || receiptVersion === version;

function withRanking(outcome: string, findings: Findings, names: readonly string[]): string {
  const ranking = rankingOf(findings, names);
  return ranking === undefined ? outcome : `${outcome} ${ranking}`;
}

const listed = (points: readonly Point[]): Pick<Explanation, 'wrong' | 'proved' | 'notProved'> => ({
  wrong: [],
  proved: points.flatMap(({ proved }) => proved ?? []),
  notProved: points.flatMap(({ notProved }) => notProved ?? []),
});

/** What is left unproved without the rules, and why they were not used. */
export function notReplayed({ rulesFailed }: NotReplayed): string {
  const doubt =
    'So it does not show that the deal follows from the seed, or that the moves, deadlines and result follow the rules.';
  return rulesFailed === undefined
    ? `The moves were not played again, since the game's rules are not at hand. ${doubt}`
    : `The moves were not played again, since the game's rules could not be run here, which is no sign of a forgery. ${doubt} The cause: ${rulesFailed}`;
}

export const SENT_RULES =
  'The rules came from the server too. This shows that it kept to those rules, and not that they are fair, or are the ones that you were told of.';

const sentRules = ({ rulesFetched }: Replayed): Point =>
  rulesFetched ? { notProved: SENT_RULES } : {};

/** Only the rules could show that these made the deal. */
function keptFits({ kept }: Findings): Point {
  const fitting = [
    ...(kept.seedCommitment ? ['the seed that you were promised'] : []),
    ...(kept.entropy === null ? [] : ['the entropy that you sent']),
    ...(kept.terms ? ['the game and clock that you agreed to'] : []),
  ];
  return {
    ...(fitting.length > 0 && { proved: `The log has ${list.format(fitting)}.` }),
    ...(kept.order === 'given-back' && { notProved: GIVEN_BACK }),
  };
}

const list = new Intl.ListFormat('en-GB');

const GIVEN_BACK =
  'The log says that you gave your seat back, which took that entropy of yours out of the deal. If you did not, the server has cheated.';

/** Of an export that is broken or unreadable. */
export function failure(heading: string, reason: string): Explanation {
  const nothing = { vouched: false, intact: false, outcome: null, proved: [], notProved: [] };
  return { heading, wrong: [reason], ...nothing };
}

/** Ends a sentence on an outcome, which is only a claim if nothing vouches for the log. */
export function stated(
  outcome: string,
  { vouched, intact }: Partial<Pick<Explanation, 'vouched' | 'intact'>>,
): string {
  if (vouched) return `${outcome}.`;
  return `${outcome}, ${intact ? "on the server's word" : 'if this log is to be believed'}.`;
}

const selfConsistent = ({ receiptVersion }: Findings): string =>
  receiptVersion === null
    ? 'This log only agrees with itself'
    : 'After your receipt, this log only agrees with itself';

const NEVER_SHOWN =
  "No check can show that the server kept hidden things to itself, that its clock was true, or that a computer's moves were more than legal.";

interface Point {
  readonly proved?: string;
  readonly notProved?: string;
}

function rules(verdict: Findings): Point {
  const notProved = doubtAbout(verdict);
  if (!verdict.dealt) return { proved: 'The log is whole, and ends before any deal.', notProved };
  const what = verdict.seatDrawn ? "the creator's seat and the deal follow" : 'the deal follows';
  const entropy = verdict.entropyFrom.length > 0 ? ` and from ${whoseEntropy(verdict)}` : '';
  return {
    proved: `This shows that ${what} from the seed that was committed to in the first event${entropy}, and that every move, score and deadline follows the rules.`,
    notProved,
  };
}

function whoseEntropy({ entropyFrom, host, teams: { length: seats } }: Findings): string {
  const { length } = entropyFrom;
  if (length === 1 && entropyFrom.includes(host)) return "the creator's entropy";
  if (seats === 2) return length === 1 ? "the joiner's entropy" : "both players' entropy";
  if (length === seats) return "every player's entropy";
  const numbers = list.format(entropyFrom.map(String));
  return `the entropy of ${length === 1 ? 'seat' : 'seats'} ${numbers}`;
}

/** Whoever adds to the deal last, and knows all the rest, can try until they like it. */
function deal({ dealt, kept, teams }: Findings): Point {
  if (!dealt) return {};
  const { order } = kept;
  if (!order || order === 'given-back' || !(kept.seedCommitment || kept.firstHash)) {
    return {
      ...(kept.entropy !== null && { proved: 'The entropy in the deal is what you sent.' }),
      ...(kept.seedCommitment && { proved: 'The seed is the one that you were promised.' }),
      notProved: `${order === 'given-back' ? `${GIVEN_BACK} ` : ''}It does not show that the server chose its seed blindly.`,
    };
  }
  const bound = 'The server was bound to its seed before it saw your entropy';
  if (order === 'last') {
    // With the seed fixed, the terms are all that is left to steer a deal by.
    const barred = kept.terms === 'whole' ? 'choose the deal' : 'pick a seed to suit';
    return { proved: `${bound}, and yours came last, so it could not ${barred}.` };
  }
  const isOneOther = teams.length === 2;
  const doubts = {
    unpinned: `It does not show that ${isOneOther ? "the creator's entropy" : 'the entropy of all who came before you'} was fixed before yours. By changing it, the server could have chosen the deal.`,
    'seats-open':
      'Nobody joined after you, but a seat was still open. Had the server disliked this deal, it could have changed it by having somebody join.',
    followed: isOneOther
      ? "It does not show that your opponent, who joined after you, did so blindly. With the server's help, they could have chosen the deal."
      : "It does not show that those who joined or left after you did so blindly. With the server's help, they could have chosen the deal. Only the player who took the last seat can rule that out.",
  };
  return { proved: `${bound}, so it could not pick a seed to suit.`, notProved: doubts[order] };
}

function banks({ dealt, timeGivenBack }: Findings): Point {
  if (!dealt || timeGivenBack === null) return {};
  const proved = 'Each time bank follows from the times in the log.';
  if (timeGivenBack === 0) return { proved };
  const seconds = timeGivenBack / 1000;
  return {
    proved,
    notProved: `The server gave ${seconds} ${seconds === 1 ? 'second' : 'seconds'} in all back to the banks that were running. That it was out of service for so long is the server's word.`,
  };
}

function terms({ game, dealt, kept }: Findings): Point {
  if (!dealt) return {};
  const hasDecks = BUILT_IN.some(({ id, decks }) => id === game && decks);
  const fit = `The game, options, seats and clock are those that you sent or were shown${hasDecks ? ', and so is any deck of yours' : ''}.`;
  const steered = 'By changing them, the server could have steered the deal.';
  switch (kept.terms) {
    case 'whole':
      return { proved: fit };
    case 'uneven':
      return {
        proved: fit,
        notProved:
          "These terms fix part of the deal or may favour a seat, and you have only the server's word for who chose them.",
      };
    case 'part':
      return {
        notProved: `Some of the options, seats and decks were not checked, since what was kept does not spell them out. ${steered}`,
      };
    case undefined:
      return {
        notProved: `The options and decks were not checked against those that were asked for. ${steered}`,
      };
  }
}

function signature({ signature }: Findings): Point {
  switch (signature) {
    case 'good':
      return { proved: 'The server signed this whole log, and cannot deny it.' };
    case 'unchecked':
      return { notProved: "The export's signature was not checked: that needs the server's keys." };
    case 'absent':
      return { notProved: 'The export is not signed, so the server could deny it.' };
  }
}

function receipt(findings: Findings, isReplayed: boolean): Point {
  const { receiptVersion, receiptSignature, version, signature } = findings;
  if (receiptVersion === null) {
    const who = signature === 'good' ? 'the server can sign' : 'anyone who has the seed can write';
    return {
      notProved: `Without a receipt from the time, it does not show that this is the match that was played: ${who} another ${isReplayed ? 'legal ' : ''}log, with another result.`,
    };
  }
  const whole = receiptVersion === version;
  const gaps = [
    ...(whole
      ? []
      : [
          `What follows the receipt ${isReplayed ? 'is legal, but ' : ''}may have been rewritten, and the result with it.`,
        ]),
    ...(receiptSignature === 'unchecked'
      ? ["Your receipt's signature was not checked: that needs the server's keys."]
      : []),
  ];
  return {
    proved: `The receipt ties this log to what you were sent, up to version ${receiptVersion} of ${version}.${whole ? ' That is the whole match.' : ''}`,
    ...(gaps.length > 0 && { notProved: gaps.join(' ') }),
  };
}
