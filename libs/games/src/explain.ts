// The one place that puts a verdict into words, for the command, the console and the browser.
import type { CancelReason, Result } from '#match';
import type { ForgeryKind } from './proof/forgery.js';
import type { SignedVerdict } from './verify-signed.js';

type Holds = Extract<SignedVerdict, { status: 'holds' }>;

/** A verdict in plain words. `wrong` can quote the file, so show it only as text. */
export interface Explanation {
  /** One sentence, with no id in it. */
  readonly heading: string;
  /**
   * True only if a checked signature, or something that the reader kept, covers the log to its end.
   * Anyone can write a log that merely agrees with itself, so show no other as a success.
   */
  readonly vouched: boolean;
  /** Who won and how, in a sentence. Null unless the `status` is `holds`. */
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
  if (verdict.status !== 'holds') {
    const unchecked =
      'restFits' in verdict ? 'The rules were not checked.' : 'Nothing was checked.';
    return failure(
      verdict.status === 'broken' ? HEADINGS[verdict.kind] : unchecked,
      verdict.reason,
    );
  }
  const vouched = verdict.signature === 'good' || verdict.receiptVersion === verdict.version;
  const points = [rules, deal, terms, signature, receipt].map((point) => point(verdict));
  return {
    heading: vouched ? 'This match holds.' : selfConsistent(verdict),
    vouched,
    outcome: stated(outcomeOf(verdict, names), vouched),
    wrong: [],
    proved: points.flatMap(({ proved }) => proved ?? []),
    notProved: [...points.flatMap(({ notProved }) => notProved ?? []), NEVER_SHOWN],
  };
}

/** Of an export that is broken or unreadable. */
export function failure(heading: string, reason: string): Explanation {
  return { heading, vouched: false, outcome: null, wrong: [reason], proved: [], notProved: [] };
}

/** Ends a sentence on an outcome, which is only a claim if nothing vouches for the log. */
export const stated = (outcome: string, vouched: boolean): string =>
  vouched ? `${outcome}.` : `${outcome}, if this log is to be believed.`;

const selfConsistent = ({ receiptVersion }: Holds): string =>
  receiptVersion === null
    ? 'This log only agrees with itself.'
    : 'After your receipt, this log only agrees with itself.';

const NEVER_SHOWN =
  "No check can show that the server kept hidden things to itself, that its clock was true, or that a computer's moves were more than legal.";

interface Point {
  readonly proved?: string;
  readonly notProved?: string;
}

function rules(verdict: Holds): Point {
  const notProved = doubtAbout(verdict);
  if (!verdict.dealt) return { proved: 'The log is whole, and ends before any deal.', notProved };
  const [first, second] = verdict.entropyFrom;
  const whose =
    second !== undefined ? "both players'" : first === 0 ? "the creator's" : "the joiner's";
  const entropy = first === undefined ? '' : ` and from ${whose} entropy`;
  return {
    proved: `This shows that the deal follows from the seed that was committed to in the first event${entropy}, and that every move, score and deadline follows the rules.`,
    notProved,
  };
}

/** Whoever adds to the deal last, and knows all the rest, can try until they like it. */
function deal({ dealt, joined, kept }: Holds): Point {
  if (!dealt) return {};
  if (kept.entropy === null || !(kept.seedCommitment || (kept.entropy === 1 && kept.firstHash))) {
    return {
      ...(kept.entropy !== null && { proved: 'The entropy in the deal is what you sent.' }),
      ...(kept.seedCommitment && { proved: 'The seed is the one that you were promised.' }),
      notProved: 'It does not show that the server chose its seed blindly.',
    };
  }
  const bound = 'The server was bound to its seed before it saw your entropy';
  if (kept.entropy === 0 ? !joined : kept.firstHash) {
    // With the seed fixed, the terms are all that is left to steer a deal by.
    const barred = kept.terms === 'whole' ? 'choose the deal' : 'pick a seed to suit';
    return { proved: `${bound}, and yours came last, so it could not ${barred}.` };
  }
  return {
    proved: `${bound}, so it could not pick a seed to suit.`,
    notProved:
      kept.entropy === 0
        ? "It does not show that your opponent, who joined after you, did so blindly. With the server's help, they could have chosen the deal."
        : "It does not show that the creator's entropy was fixed before yours. By changing it, the server could have chosen the deal.",
  };
}

function terms({ dealt, kept }: Holds): Point {
  if (!dealt) return {};
  const fit =
    'The game, options, opponent and clock are those that you sent or were shown, and so is any deck of yours.';
  const steered =
    'By changing them, as by turning shuffling off, the server could have steered the deal.';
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
        notProved: `Some of the options and decks were not checked, since what was kept does not spell them out. ${steered}`,
      };
    case undefined:
      return {
        notProved: `The options and decks were not checked against those that were asked for. ${steered}`,
      };
  }
}

function signature({ signature }: Holds): Point {
  switch (signature) {
    case 'good':
      return { proved: 'The server signed this whole log, and cannot deny it.' };
    case 'unchecked':
      return { notProved: "The export's signature was not checked: that needs the server's keys." };
    case 'absent':
      return { notProved: 'The export is not signed, so the server could deny it.' };
  }
}

function receipt({ receiptVersion, receiptSignature, version, signature }: Holds): Point {
  if (receiptVersion === null) {
    const who = signature === 'good' ? 'the server can sign' : 'anyone who has the seed can write';
    return {
      notProved: `Without a receipt from the time, it does not show that this is the match that was played: ${who} another legal log, with another result.`,
    };
  }
  const whole = receiptVersion === version;
  const gaps = [
    ...(whole
      ? []
      : [
          'What follows the receipt is legal, but may have been rewritten, and the result with it.',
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

interface Cancellation {
  readonly how: string;
  /** Set if no rule can bear it out, so that a verdict has only the server's word for it. */
  readonly onServersWord?: true;
}

const CANCELLATIONS: Readonly<Record<CancelReason, Cancellation>> = {
  withdrawn: { how: 'was cancelled by its creator' },
  declined: { how: 'was cancelled, as the invitation was declined' },
  expired: { how: 'was cancelled, as nobody joined in time' },
  'called-off': { how: 'was called off by the server', onServersWord: true },
  'game-fault': {
    how: 'was called off by the server, for a fault in its game',
    onServersWord: true,
  },
};

const WAYS: Readonly<Record<Result['reason'], string>> = {
  played: 'in play',
  resigned: 'by resignation',
  timeout: 'on time',
  agreed: 'by agreement',
};

/** How a match ended. */
interface Ending {
  readonly result: Result | null;
  readonly cancelled?: CancelReason;
}

/** A sentence without its full stop. `names` are by seat, and each must be able to begin one. */
function outcomeOf({ result, cancelled }: Ending, names: readonly string[]): string {
  if (!result)
    return `The match ${cancelled ? CANCELLATIONS[cancelled].how : 'was cancelled'}, so nobody won`;
  const { winner, reason } = result;
  if (winner === null) return `The match was drawn ${WAYS[reason]}`;
  return `${names[winner] ?? `Seat ${winner}`} won ${WAYS[reason]}`;
}

/** What cannot be proved of the way in which a match ended, if anything. */
function doubtAbout({ cancelled }: Ending): string | undefined {
  if (!cancelled || !CANCELLATIONS[cancelled].onServersWord) return undefined;
  return "The call-off and its reason are the server's word. The rules do not show that the match had to end there.";
}
