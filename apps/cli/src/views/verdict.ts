import { explain, type SignedVerdict } from '#games';
import { printable } from '#narration';
import { colours } from './colours.js';
import { said, wrapped } from './text.js';

type Reached = Exclude<SignedVerdict, { status: 'unreadable' }>;
type Broken = Extract<SignedVerdict, { status: 'broken' }>;

export function verdictLines(verdict: Reached): string[] {
  const { heading, proved, notProved } = explain(verdict);
  if (verdict.status === 'broken') {
    const first = verdict.version === null ? heading : `Broken at version ${verdict.version}.`;
    return [colours.red(first), ...said(verdict.version === null ? verdict.reason : why(verdict))];
  }
  const { matchId, game, version, result } = verdict;
  const winner = result?.winner ?? null;
  const outcome = result
    ? `${winner === null ? 'a draw' : `seat ${winner} won`} (${result.reason})`
    : 'cancelled';
  return [
    colours.green(`Match ${matchId} holds.`),
    `${game}, ${version} events: ${outcome}.`,
    ...[...proved, notProved.join(' ')].flatMap((text) => ['', ...wrapped(text)]),
  ];
}

/** How `gemfall verify` could have proved more. */
export function flagHints(verdict: Reached): string[] {
  if (verdict.status !== 'holds') return [];
  const { receiptVersion, receiptSignature, signature } = verdict;
  const hints = [
    ...(receiptVersion === null ? ['--receipt the last hash or receipt that you received'] : []),
    ...([signature, receiptSignature].includes('unchecked') ? ["--keys the server's keys"] : []),
  ];
  return hints.length > 0 ? ['', ...wrapped(`To prove more, give ${hints.join(', and ')}.`)] : [];
}

/** The verdict on one of several matches. */
export function verdictLine(name: string, verdict: Reached): string {
  if (verdict.status === 'holds') {
    const signed = verdict.signature === 'good' ? ', and is signed' : '';
    return printable(`${name}: match ${verdict.matchId} holds${signed}.`);
  }
  const where = verdict.version === null ? '' : ` at version ${verdict.version}`;
  return colours.red(printable(`${name}: broken${where}. ${why(verdict)}`));
}

export function tallyLine({
  holds,
  broken,
  unreadable,
}: Record<SignedVerdict['status'], number>): string {
  return `${holds} held, ${broken} broken, ${unreadable} unreadable.`;
}

/** The reason, and the forgery's name if it has one. */
function why(verdict: Broken): string {
  return verdict.kind === 'log' ? verdict.reason : `${verdict.reason} ${explain(verdict).heading}`;
}
