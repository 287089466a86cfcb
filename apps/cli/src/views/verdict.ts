import type { Verdict } from '#games';
import { printable } from '#narration';
import { colours } from './colours.js';
import { wrapped } from './text.js';

type Holds = Extract<Verdict, { status: 'holds' }>;

const SHOWN =
  'This shows that the deal follows from the seed that was committed to in the first event, and ' +
  'that every move, score and deadline follows the rules.';
const NOT_SHOWN =
  "It does not show that the server chose its seed blindly, or that a computer's moves were more than legal.";

export function verdictLines(verdict: Exclude<Verdict, { status: 'unreadable' }>): string[] {
  if (verdict.status === 'broken') {
    const heading =
      verdict.version === null
        ? 'The receipt does not fit.'
        : `Broken at version ${verdict.version}.`;
    return [colours.red(heading), ...wrapped(printable(verdict.reason))];
  }
  const { matchId, game, version, result } = verdict;
  const winner = result?.winner ?? null;
  const outcome = result
    ? `${winner === null ? 'a draw' : `seat ${winner} won`} (${result.reason})`
    : 'cancelled';
  return [
    colours.green(`Match ${matchId} holds.`),
    `${game}, ${version} events: ${outcome}.`,
    ...[SHOWN, NOT_SHOWN, reach(verdict)].flatMap((text) => ['', ...wrapped(text)]),
  ];
}

function reach({ receiptVersion, version }: Holds): string {
  if (receiptVersion === null) {
    return (
      'Nor does it show that this is the match that was played: anyone who has the seed can write ' +
      'another legal log. To rule that out, give --receipt the last hash that you received.'
    );
  }
  const rest =
    receiptVersion < version
      ? 'What follows is legal, but may have been rewritten.'
      : 'That is the whole match.';
  return `The receipt ties this log to what you were sent, up to version ${receiptVersion} of ${version}. ${rest}`;
}
