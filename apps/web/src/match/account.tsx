import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnyMatch, AnyEvent } from 'gemfall/client';
import { leaversIn, narrate } from '#narration';
import { presenterOf } from '../games/presenters.js';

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
          const left = leavings
            .filter(({ version }) => version <= event.version)
            .flatMap(leaversIn);
          const sentence = narrate(event, { ...match, left }, narrator);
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
