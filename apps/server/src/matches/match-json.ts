import type { MatchResponse } from './dto/match.dto.js';

const optionTexts = new WeakMap<object, string>();

/** A match as JSON. Its options are half of that and never change, so their text is kept. */
export function matchJson({ options, ...rest }: MatchResponse): string {
  let text = optionTexts.get(options);
  if (text === undefined) optionTexts.set(options, (text = JSON.stringify(options)));
  return `${JSON.stringify(rest).slice(0, -1)},"options":${text}}`;
}
