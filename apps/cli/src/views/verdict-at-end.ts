import type { Verdict } from '#client';
import { explain } from '#games';
import { type Cast, listed, printable, subjectOf } from '#narration';
import type { Audit } from '../proof/auditor.js';
import { colours, rule, said, wrapped } from './text.js';

/** What was proved and what was not, a point apiece. */
export function proofLines(verdict: Verdict, cast: Cast): string[] {
  const names = cast.seats.map((_, seat) => subjectOf(cast, seat));
  const { vouched, outcome, proved, notProved } = explain(verdict, names);
  const result = outcome === null ? [] : [outcome];
  const section = (title: string, points: readonly string[]): string[] =>
    points.length === 0
      ? []
      : [...rule(title), ...points.flatMap((point) => wrapped(printable(point), '· '))];
  return [
    ...section('Proved on this machine', vouched ? [...result, ...proved] : proved),
    ...section('Not proved', vouched ? notProved : [...result, ...notProved]),
  ];
}

/** The verdict in a sentence or two, with what it rests on. */
export function inBrief(verdict: Verdict): string {
  const { heading } = explain(verdict);
  if (verdict.status !== 'holds') return `${heading} ${verdict.reason}`;
  return `${heading} Checked here: ${listed(['the rules', ...checksIn(verdict)])}.`;
}

type Findings = Pick<
  Extract<Verdict, { status: 'holds' }>,
  'signature' | 'kept' | 'receiptVersion'
>;

/** What a log was held against, besides its rules. */
export function checksIn({ signature, kept, receiptVersion }: Findings): string[] {
  return [
    ...(signature === 'good' ? ["the server's signature"] : []),
    ...(kept.entropy === null ? [] : ['your entropy']),
    ...(receiptVersion === null ? [] : ['your receipt']),
  ];
}

/** For a match that does not hold. It is loud without colour too. */
export function alarmLines({ verdict, evidence }: Audit): string[] {
  const where =
    evidence === undefined
      ? ['The evidence could not be saved in the data folder.']
      : [
          'The evidence, with the command that checks it again, is kept in:',
          printable(`  ${evidence}`),
        ];
  return [
    colours.red(colours.bold('!!! THIS MATCH DOES NOT HOLD. DO NOT TRUST ITS RESULT. !!!')),
    ...said(inBrief(verdict)),
    ...where,
  ];
}
