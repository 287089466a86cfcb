import type { JSX } from 'preact';
import type { AnyEvent } from 'gemfall/client';
import { narrate } from '#narration';
import { gwentFullNarrator } from '#narration/gwent-full';
import { CardIcon } from '../../cards/card-icon.js';
import { causeOf, newsIn } from './news.js';
import { Spread } from './piece.js';
import type { TableContext } from './sitting.js';

/** The strip between the two sides: the weather, and what the last move did. */
export function Sky({
  context,
  log,
}: {
  context: TableContext;
  log: readonly AnyEvent[];
}): JSX.Element {
  const { match, state } = context;
  const news = newsIn(log);
  const effects = news.filter(causeOf);
  const told = effects.length > 0 ? effects : news;
  const [cause] = effects.map(causeOf);
  return (
    <div class="midline">
      <div class="skies" role="group" aria-label="Weather">
        {state.weather.length > 0 ? (
          <Spread cards={state.weather} context={context} />
        ) : (
          <>
            <CardIcon name="clear-weather" /> Clear
          </>
        )}
      </div>
      {/* A screen reader hears all of this from the account of moves. */}
      <p key={match.version} class={`news ${cause ? 'effect' : ''}`} aria-hidden="true">
        {cause && <CardIcon name={cause} />}
        <span>
          {told.flatMap((event) => narrate(event, match, gwentFullNarrator) ?? []).join(' ')}
        </span>
      </p>
    </div>
  );
}
