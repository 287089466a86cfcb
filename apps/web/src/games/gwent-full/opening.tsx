import type { JSX } from 'preact';
import { does, nearAndFar } from '#narration';
import { Banner } from './banner.js';
import type { Sitting } from './sitting.js';

/** Stands in for the empty board until round 1: who meets whom, and who opens. */
export function Opening({ sitting }: { sitting: Sitting }): JSX.Element {
  const { match, state } = sitting;
  const [near, far] = nearAndFar(match);
  return (
    <div class="field opening">
      <Banner seat={far} sitting={sitting} />
      <p class="versus">
        {state.starter === null ? 'against' : `${does(match, state.starter, 'open')} round 1`}
      </p>
      <Banner seat={near} sitting={sitting} />
    </div>
  );
}
