import type { JSX } from 'preact';
import type { AnyMatch } from 'gemfall/client';
import { nameOf } from '#narration';
import { hasStarted } from '../match/started.js';
import { BackToStart } from '../ui/notice.js';

/** What can be done only while a match waits. */
export type EarlyCommand = 'join' | 'cancel';

const ONLY_RESIGNED = 'A match that has begun can only be resigned.';

function newsOf(command: EarlyCommand, match: AnyMatch): string | null {
  // A cancelled match says why itself.
  if (!hasStarted(match)) return null;
  if (command === 'join')
    return match.you === null ? 'Someone else took the seat first, so you are watching.' : null;
  return match.you === 0
    ? `${nameOf(match, 1)} joined first, so it was too late to cancel. ${ONLY_RESIGNED}`
    : `You had already accepted, so it was too late to decline. ${ONLY_RESIGNED}`;
}

interface Props {
  readonly command: EarlyCommand;
  readonly match: AnyMatch;
  readonly onClose: () => void;
}

/** Says why a command was refused, since the form that sent it goes when the match starts. */
export function TooLate({ command, match, onClose }: Props): JSX.Element | null {
  const news = newsOf(command, match);
  return news === null ? null : (
    <div class="panel banner">
      <p role="alert">{news}</p>
      {match.you === null && <BackToStart label="Find another match" />}
      <button class="button quiet" onClick={onClose}>
        Close
      </button>
    </div>
  );
}
