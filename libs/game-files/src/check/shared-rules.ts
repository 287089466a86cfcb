// Tries the module that browsers are sent. A bundler finds an import of node:fs, but only a run finds
// a use of `process`, or a package whose build for browsers answers differently.
import { pathToFileURL } from 'node:url';
import { chanceFrom, GameFault, pick, sha256Hex } from '#match';
import {
  chanceOver,
  type CheckPlan,
  exampleChance,
  firstPosition,
  type GameDefinition,
  guard,
  MOST_CALL_MS,
  nextPosition,
  seatRangeIn,
} from '#own-game';
import { accountOf } from '../author-errors.js';
import { cannotBeShared, type SharedRules } from '../bundle-rules.js';
import type { LoadedGame } from '../load-game.js';
import { withinTime } from '../time-limit.js';

const MOST_MOVES = { brief: 40, usual: 300 };

/** Loads a game's shared rules as a browser would. What it gives compares them with the server's. */
export async function loadAsBrowser(
  game: LoadedGame,
  shared: SharedRules,
): Promise<(plan: CheckPlan) => void> {
  const failure = (thrown: unknown): Error => {
    const cause = thrown instanceof GameFault ? thrown.cause : thrown;
    return cannotBeShared(game.placeOf('share'), `${accountOf(cause, '.').text}.`);
  };
  const url = urlOf(shared);
  let inBrowser: GameDefinition;
  const restore = hideNode();
  try {
    ({ default: inBrowser } = (await import(url)) as { default: GameDefinition });
  } catch (thrown) {
    throw failure(thrown);
  } finally {
    restore();
  }

  return (plan) => {
    const expected = answersOnServer(game.definition, plan);
    const answers = answersOf(inBrowser, plan);
    const restore = hideNode();
    let odd: Answer | undefined;
    try {
      odd = expected.find((answer) => answers.next().value?.text !== answer.text);
    } catch (thrown) {
      throw failure(thrown);
    } finally {
      restore();
    }
    if (!odd) return;
    throw cannotBeShared(
      game.placeOf('share'),
      `${odd.member}, at ${game.placeOf(odd.member)}, answers differently there, so a browser would take a true match for a forged one.`,
    );
  };
}

/** With the source map, and a name by which `mapStacks` finds it. */
function urlOf({ body, sourceMap }: SharedRules): string {
  const dataUrl = (type: string, text: string): string =>
    `data:${type};base64,${Buffer.from(text).toString('base64')}`;
  const sourceRoot = pathToFileURL('./').href;
  const map = JSON.stringify({ ...(JSON.parse(sourceMap) as object), sourceRoot });
  const code = `${new TextDecoder().decode(body)}
//# sourceMappingURL=${dataUrl('application/json', map)}
//# sourceURL=gemfall://game/${sha256Hex(map)}`;
  return dataUrl('text/javascript', code);
}

/** Makes this thread's globals more like the page's, until the function that it gives is called. */
function hideNode(): () => void {
  const noEval = (): never => {
    throw new EvalError("The page's Content-Security-Policy forbids making code of a text");
  };
  const lacking = ['process', 'Buffer', 'setImmediate', 'clearImmediate'];
  const replaced = {
    self: globalThis,
    eval: noEval,
    Function: new Proxy(Function, { apply: noEval, construct: noEval }),
  };
  const before = [...lacking, ...Object.keys(replaced)].map(
    (name) => [name, Reflect.getOwnPropertyDescriptor(globalThis, name)] as const,
  );
  for (const name of lacking) Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, replaced);
  return () => {
    for (const [name, descriptor] of before) {
      if (descriptor) Reflect.defineProperty(globalThis, name, descriptor);
      else Reflect.deleteProperty(globalThis, name);
    }
  };
}

interface Answer {
  readonly member: string;
  readonly text: string;
}

/** As many as come in time, and before any fault, which is the rest of the check's to tell. */
function answersOnServer(definition: GameDefinition, plan: CheckPlan): Answer[] {
  const answers: Answer[] = [];
  try {
    withinTime(MOST_CALL_MS, () => {
      for (const answer of answersOf(definition, plan)) answers.push(answer);
    });
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
  }
  return answers;
}

/** All that a browser asks of a game, through a random match at its smallest and largest table. */
function* answersOf(definition: GameDefinition, plan: CheckPlan): Generator<Answer, undefined> {
  const rules = guard(definition);
  const answer = (member: string, value: unknown): Answer => ({
    member,
    text: JSON.stringify([value]),
  });
  const options = rules.options(plan.options);
  if (options.issues) return;
  yield answer('isFair', rules.isFair(options.value));

  const { min, max } = seatRangeIn(definition);
  for (const seats of new Set([plan.seats ?? min, plan.seats ?? max])) {
    const chance = chanceFrom(plan.seed);
    const choices = chance('check');
    const teams = rules.teams(seats);
    let position = firstPosition(
      rules,
      { options: options.value, teams },
      chanceOver(chance('set-up')),
    );
    yield answer('setUp', position);
    while (!position.result && position.movesMade < MOST_MOVES[plan.brief ? 'brief' : 'usual']) {
      const { state, toMove, movesMade } = position;
      const seat = pick(choices, toMove);
      const legal = rules.legalMoves(state, seat, exampleChance(chance)(position, seat));
      yield answer('legalMoves', legal);
      if (legal.length === 0) break;
      const move = pick(choices, legal);
      if (definition.moveSchema) yield answer('moveSchema', rules.moveSchema(JSON.stringify(move)));
      if (definition.refuse) yield answer('refuse', rules.refuse(state, seat, move));
      yield answer('describeMove', rules.describeMove(move));
      yield answer('showMove', rules.showMove(move, seat, null));
      position = nextPosition(
        rules,
        position,
        { seat, move },
        chanceOver(chance(`move/${movesMade + 1}`)),
      );
      yield answer('play', position);
      const view = rules.view(position.state, seat);
      yield answer('view', view);
      yield answer('draw', rules.draw(view));
    }
  }
}
