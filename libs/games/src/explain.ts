// The one place that puts a verdict into words, for the command, the console and the browser.
import type { ForgeryKind } from './proof/finding.js';
import type { SignedVerdict } from './verify-signed.js';

type Holds = Extract<SignedVerdict, { status: 'holds' }>;

/** A verdict in plain words. `wrong` can quote the file, so show it only as text. */
export interface Explanation {
  /** One sentence, with no id in it. */
  readonly heading: string;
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

export function explain(verdict: SignedVerdict): Explanation {
  if (verdict.status !== 'holds') {
    const unchecked =
      'restFits' in verdict ? 'The rules were not checked.' : 'Nothing was checked.';
    const heading = verdict.status === 'broken' ? HEADINGS[verdict.kind] : unchecked;
    return { heading, wrong: [verdict.reason], proved: [], notProved: [] };
  }
  const points = [rules, deal, signature, receipt].map((point) => point(verdict));
  return {
    heading: 'This match holds.',
    wrong: [],
    proved: points.flatMap(({ proved }) => proved ?? []),
    notProved: [...points.flatMap(({ notProved }) => notProved ?? []), NEVER_SHOWN],
  };
}

const NEVER_SHOWN =
  "No check can show that the server kept hidden things to itself, that its clock was true, or that a computer's moves were more than legal.";

interface Point {
  readonly proved?: string;
  readonly notProved?: string;
}

function rules({ dealt, entropyFrom: [first, second] }: Holds): Point {
  if (!dealt) return { proved: 'The match was cancelled by the rules, before any deal.' };
  const whose =
    second !== undefined ? "both players'" : first === 0 ? "the creator's" : "the joiner's";
  const entropy = first === undefined ? '' : ` and from ${whose} entropy`;
  return {
    proved: `This shows that the deal follows from the seed that was committed to in the first event${entropy}, and that every move, score and deadline follows the rules.`,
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
  if (kept.entropy === 0 ? !joined : kept.firstHash)
    return {
      proved: `${bound}, and yours came last, so it could not choose the deal.`,
      notProved:
        'That rests on the options and decks in the log being the ones that were asked for, in the same order, which was not checked.',
    };
  return {
    proved: `${bound}, so it could not pick a seed to suit.`,
    notProved:
      kept.entropy === 0
        ? "It does not show that your opponent, who joined after you, did so blindly. With the server's help, they could have chosen the deal."
        : "It does not show that the creator's entropy was fixed before yours. By changing it, the server could have chosen the deal.",
  };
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
      notProved: `Without a receipt from the time, it does not show that this is the match that was played: ${who} another legal log.`,
    };
  }
  const whole = receiptVersion === version;
  const gaps = [
    ...(whole ? [] : ['What follows the receipt is legal, but may have been rewritten.']),
    ...(receiptSignature === 'unchecked'
      ? ["Your receipt's signature was not checked: that needs the server's keys."]
      : []),
  ];
  return {
    proved: `The receipt ties this log to what you were sent, up to version ${receiptVersion} of ${version}.${whole ? ' That is the whole match.' : ''}`,
    ...(gaps.length > 0 && { notProved: gaps.join(' ') }),
  };
}
