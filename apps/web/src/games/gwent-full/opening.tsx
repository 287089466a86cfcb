import type { JSX } from 'preact';
import { does, nearAndFar } from '#narration';
import { Banner } from './banner.js';
import type { TableContext } from './sitting.js';

/** Stands in for the empty board until round 1: who meets whom, and who opens. */
export function Opening({ context }: { context: TableContext }): JSX.Element {
  const { match, state } = context;
  const [near, far] = nearAndFar(match);
  return (
    <div class="field opening">
      <Banner seat={far} context={context} />
      <p class="versus">
        {state.starter === null ? 'against' : `${does(match, state.starter, 'open')} round 1`}
      </p>
      <Banner seat={near} context={context} />
    </div>
  );
}
