import { distance } from 'fastest-levenshtein';
import type { GameDefinition } from '#own-game';

/** What other frameworks, and authors who guess, call each member. In lower case, with no `get`. */
const OTHER_NAMES: Partial<Record<keyof GameDefinition, RegExp>> = {
  name: /^(title|displayname)$/,
  rulesVersion: /^version$/,
  options: /^(config|settings|parameters|optionsschema|validatesetupdata)$/,
  open: /^(isopen|public|ispublic|perfectinformation)$/,
  isFair: /^(fair|rated|israted|ranked)$/,
  setUp: /^(init|initial|initiali[sz]e|(new)?initialstate|newgame|start|reset|create)$/,
  toMove: /^(turn|whoseturn|turnorder|(current|active|next)(player|seat)s?)$/,
  legalMoves: /^(enumerate|(legal|valid|possible|available)?(moves|actions))$/,
  play: /^((apply|make|do|play|on)?(move|action)|apply|reducer?|step|next(state)?|update)$/,
  result: /^(endif|winner|outcome|returns|(is)?(terminal|over|gameover|finished))$/,
  showMove: /^(redact(move)?|(view|hide|mask|public)move|moveview|logview)$/,
  view: /view|^observ|^informationstate|secret|^(player|public|visible|client|filter|mask)state/,
  imagine: /^(determini[sz]e|resample.*|samplestate)$/,
  draw: /^(render|tostring|display|print|ascii)$/,
};

/** The member that an unknown name was probably meant to be. */
export function likelyMember(written: string, members: readonly string[]): string | undefined {
  const plain = written.toLowerCase().replace(/[_-]|^get(?=.)/g, '');
  return (
    members.find((member) => looksLike(plain, member.toLowerCase())) ??
    Object.entries(OTHER_NAMES).find(([, names]) => names.test(plain))?.[0]
  );
}

function looksLike(written: string, name: string): boolean {
  const letters = (word: string): string => word.split('').sort().join('');
  return distance(written, name) <= (name.length > 7 ? 2 : 1) || letters(written) === letters(name);
}
