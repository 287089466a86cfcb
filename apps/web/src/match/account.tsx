import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnyMatch, AnyEvent, Seat } from 'gemfall/client';
import { type Cast, narrate } from '#narration';
import { presenterOf } from '../games/presenters.js';

function leaversIn({ type, data }: AnyEvent): readonly Seat[] {
  if (type === 'PlayerResigned') return [data.seat];
  return type === 'TurnTimedOut' ? data.seats : [];
}

/** Who an event is told of. A move in a seat that has been left is the computer's, not the leaver's. */
function castFor(event: AnyEvent, match: Cast, leavings: readonly AnyEvent[]): Cast {
  if (event.type !== 'MoveMade') return match;
  const { seat } = event.data;
  const hasLeft = leavings.some(
    (one) => one.version < event.version && leaversIn(one).includes(seat),
  );
  if (!hasLeft) return match;
  return {
    ...match,
    you: null,
    seats: match.seats.with(seat, { type: 'computer', level: 'basic' }),
  };
}

/** The running account of moves. Screen readers announce each line as it is added. */
export function Account({
  match,
  log,
}: {
  match: AnyMatch;
  log: readonly AnyEvent[];
}): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [log.length]);
  const { narrator } = presenterOf(match.game);
  const latest = log.at(-1)?.step;
  const leavings = log.filter((event) => leaversIn(event).length > 0);
  return (
    <section class="panel account">
      <h2 id="account">Moves</h2>
      <div ref={list} role="log" aria-labelledby="account" tabIndex={0}>
        {log.map((event) => {
          const sentence = narrate(event, castFor(event, match, leavings), narrator);
          return (
            sentence && (
              <p
                key={event.version}
                class={`${event.type} ${event.step === latest ? 'latest' : ''}`}
              >
                {sentence}
              </p>
            )
          );
        })}
      </div>
    </section>
  );
}
