import { explain, type Explanation, type SignedVerdict } from '#games';
import { printable } from '#narration';
import { colours } from './colours.js';
import { said, wrapped } from './text.js';

type Reached = Exclude<SignedVerdict, { status: 'unreadable' }>;
type Broken = Extract<SignedVerdict, { status: 'broken' }>;

/** A log that holds is told apart from one that only agrees with itself. */
export type Grade = 'holds' | 'selfConsistent' | 'broken';

export function gradeOf({ status }: Pick<Reached, 'status'>, { vouched }: Explanation): Grade {
  if (status === 'broken') return status;
  return vouched ? 'holds' : 'selfConsistent';
}

export function verdictLines(verdict: Reached): string[] {
  const { heading, vouched, outcome, proved, notProved } = explain(verdict);
  if (verdict.status === 'broken') {
    const first = verdict.version === null ? heading : `Broken at version ${verdict.version}.`;
    return [colours.red(first), ...said(verdict.version === null ? verdict.reason : why(verdict))];
  }
  const { matchId, game, version } = verdict;
  return [
    ...(vouched
      ? [colours.green(`Match ${matchId} holds.`)]
      : [colours.yellow(heading), `Match ${matchId}.`]),
    ...said(`${game}, ${version} events. ${outcome ?? ''}`),
    ...[...proved, notProved.join(' ')].flatMap((text) => ['', ...wrapped(text)]),
  ];
}

/** How `gemfall verify` could have proved more. */
export function flagHints(verdict: Reached): string[] {
  if (verdict.status !== 'holds') return [];
  const { receiptVersion, version, signature, dealt, kept } = verdict;
  const keys = `--keys the server's keys${signature === 'absent' ? ', with a signed export' : ''}`;
  const hints = [
    ...(receiptVersion === version ? [] : ['--receipt the last hash or receipt that you received']),
    ...(signature === 'good' ? [] : [keys]),
    ...(dealt && kept.entropy !== null && !kept.terms ? ['--terms what you asked for'] : []),
  ];
  return hints.length > 0 ? ['', ...wrapped(`To prove more, give ${hints.join(', and ')}.`)] : [];
}

/** The verdict on one of several matches. */
export function verdictLine(name: string, verdict: Reached): string {
  if (verdict.status === 'holds') {
    const { vouched, outcome } = explain(verdict);
    const told = vouched ? 'holds, and is signed' : 'only agrees with itself';
    return printable(`${name}: match ${verdict.matchId} ${told}. ${outcome ?? ''}`);
  }
  const where = verdict.version === null ? '' : ` at version ${verdict.version}`;
  return colours.red(printable(`${name}: broken${where}. ${why(verdict)}`));
}

export function tallyLine(tally: Record<Grade | 'unreadable', number>): string {
  const { holds, selfConsistent, broken, unreadable } = tally;
  const agree = selfConsistent === 1 ? 'agrees with itself' : 'agree with themselves';
  const held = holds + selfConsistent;
  const lesser = `Of the ${held} that held, ${selfConsistent} only ${agree}.\n`;
  return `${selfConsistent > 0 ? lesser : ''}${held} held, ${broken} broken, ${unreadable} unreadable.`;
}

/** The reason, and the forgery's name if it has one. */
function why(verdict: Broken): string {
  return verdict.kind === 'log' ? verdict.reason : `${verdict.reason} ${explain(verdict).heading}`;
}
