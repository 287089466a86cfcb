// A replay's position lives in its address, as in `#/replay/ID?step=12&seat=1`.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { replayLink } from '../ui/route.js';
import type { Position, Recording } from './recording.js';

/** Browsers refuse to rewrite the address more than ten times a second, as a slider would. */
const REWRITE_GAP_MS = 150;

const SPECTATOR = 'spectator';

/** The position, a way to change it, and a link to it. */
export function usePosition(recording: Recording): [Position, (to: Position) => void, string] {
  const [position, setPosition] = useState(() => positionInAddress(recording));
  const writtenAt = useRef(-Infinity);
  const isHere = (): boolean =>
    location.hash.toLowerCase().startsWith(replayLink(recording.match.id));

  useEffect(() => {
    const follow = (): void => {
      if (isHere()) setPosition(positionInAddress(recording));
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [recording]);

  useLayoutEffect(() => {
    const write = (): void => {
      if (!isHere()) return;
      history.replaceState(history.state, '', linkTo(recording, position));
      writtenAt.current = performance.now();
    };
    const timer = setTimeout(
      write,
      Math.max(0, writtenAt.current + REWRITE_GAP_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [position]);

  return [position, setPosition, linkTo(recording, position).href];
}

/** A step that ends a round has two beats: `at=result` is the one before the board is cleared. */
function linkTo({ match, beats, presenter }: Recording, { index, seat }: Position): URL {
  const query = new URLSearchParams({ step: String(beats[index]?.step ?? 1) });
  if (beats[index]?.result) query.set('at', 'result');
  if (seat !== undefined) query.set('seat', String(seat));
  else if (presenter.oneViewAtATime) query.set('seat', SPECTATOR);
  return new URL(`${replayLink(match.id)}?${query.toString()}`, location.href);
}

/** A step that the match does not have leads to the nearest one that it has. */
function positionInAddress(recording: Recording): Position {
  const { beats } = recording;
  const query = new URLSearchParams(location.hash.split('?')[1]);
  const step = Number(query.get('step'));
  const last = Math.max(
    0,
    beats.findLastIndex((beat) => beat.step <= step),
  );
  const atResult = query.get('at') === 'result' && beats[last - 1]?.result;
  return {
    index: atResult ? last - 1 : last,
    seat: viewpointNamed(query.get('seat'), recording),
  };
}

/** Where everything cannot be shown at once, a player starts from their own seat. */
function viewpointNamed(name: string | null, recording: Recording): Position['seat'] {
  const { match, presenter, hasViewWithoutSeat } = recording;
  if (name === SPECTATOR && hasViewWithoutSeat) return undefined;
  const own = presenter.oneViewAtATime ? match.you : null;
  return [...match.seats.keys()].find((seat) => String(seat) === name) ?? own ?? undefined;
}
