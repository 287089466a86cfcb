import { inspect } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { MOST_SEATS } from '#match';
import { type GameDefinition, seatRangeIn } from '#own-game';

/** What is wrong with a definition, and under which name it is written. */
export interface BadMember {
  readonly name: string;
  readonly problem: string;
}

type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];

const method = (signature: string): Rule => [
  `a function, ${signature}`,
  (value) => typeof value === 'function',
];

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
const areTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && Array.from(value).every(isText);
const isCount = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MOST_SEATS;

function isSeats(value: unknown): value is GameDefinition['seats'] {
  const { min, max, ...rest } = Object(value) as Record<string, unknown>;
  const isRange = isCount(min) && isCount(max) && min <= max && Object.keys(rest).length === 0;
  return isCount(value) || isRange;
}

const schema = (example: string): Rule => [
  `a Standard Schema, such as ${example}`,
  (value) => '~standard' in Object(value),
];

const MEMBERS: Record<keyof GameDefinition, Rule> = {
  id: [
    'up to 64 lower-case letters, digits and hyphens, such as "my-game"',
    (value) => typeof value === 'string' && /^[a-z\d-]{1,64}$/.test(value),
  ],
  name: ['the name that players see', isText],
  rulesVersion: [
    'a whole number from 1 to 2147483647',
    (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) < 2 ** 31,
  ],
  seats: [
    `a number from 1 to ${MOST_SEATS}, or a range of them such as { min: 2, max: 4 }`,
    isSeats,
  ],
  seatNames: [
    "a different name for each seat, such as ['White', 'Black']",
    (value) => areTexts(value) && new Set(value).size === value.length,
  ],
  rules: [
    'how to play, as text or a list of paragraphs',
    (value) => isText(value) || areTexts(value),
  ],
  options: schema('z.object({ … })'),
  moveSchema: schema("z.object({ type: z.literal('guess'), … })"),
  board: [
    "a file's URL, or its path from the game's file",
    (value) => typeof value === 'string' || value instanceof URL,
  ],
  open: ['true, if everyone may see the whole state', (value) => typeof value === 'boolean'],
  share: ['true, if the rules may be sent to browsers', (value) => typeof value === 'boolean'],
  isFair: method('isFair(options)'),
  teams: method('teams(seats)'),
  setUp: method('setUp(options, chance, seats)'),
  toMove: method('toMove(state)'),
  legalMoves: method('legalMoves(state, seat)'),
  refuse: method('refuse(state, seat, move)'),
  play: method('play(state, seat, move, chance)'),
  result: method('result(state)'),
  view: method('view(state, seat)'),
  showMove: method('showMove(move, mover, seat)'),
  imagine: method('imagine(view, seat, chance)'),
  draw: method('draw(view)'),
  describeMove: method('describeMove(move)'),
};

const REQUIRED = ['id', 'name', 'setUp', 'toMove', 'legalMoves', 'play', 'result'];
const NAMES = Object.keys(MEMBERS);
const WANTED = new Map(Object.entries(MEMBERS).map(([name, [wanted]]) => [name, wanted]));

/** An unknown member is refused, because a `view` under another name would hide nothing. */
export function badMembersOf(game: object): BadMember[] {
  const has = (name: string): boolean => Reflect.get(game, name) !== undefined;
  const strangers = namesIn(game)
    .filter((name) => !NAMES.includes(name))
    .map((name) => ({ name, likely: likelyMember(name, NAMES) }));
  const unknown = strangers.map(({ name, likely }) => {
    const remedy =
      likely === undefined
        ? `Remove it, or move it out of the game into a constant or a function. The members are ${NAMES.join(', ')}.`
        : has(likely)
          ? `Make it part of ${likely}, or move it out of the game into a constant or a function.`
          : `Rename it to ${likely}, and make it ${WANTED.get(likely) ?? ''}.`;
    return { name, problem: `A game has no member ${name}. ${remedy}` };
  });
  const isMisnamed = (name: string): boolean => strangers.some(({ likely }) => likely === name);

  const wrong = Object.entries(MEMBERS).flatMap(([name, [wanted, holds]]) => {
    const value: unknown = Reflect.get(game, name);
    if (value !== undefined) {
      const shown = inspect(value, { depth: 0, breakLength: Infinity }).slice(0, 80);
      return holds(value) ? [] : { name, problem: `${name} is ${shown}. Make it ${wanted}.` };
    }
    const isMissing = REQUIRED.includes(name) && !isMisnamed(name);
    return isMissing ? { name, problem: `${name} is missing. Add ${wanted}.` } : [];
  });
  return [
    ...unknown,
    ...wrong,
    ...(wrong.length > 0 || isMisnamed('moveSchema') ? [] : atOddsWithOthers(game)),
    ...(isMisnamed('view') && !has('view') ? [] : atOddsWithView(game)),
  ];
}

/** With those that it inherits from a class or a prototype, and without those of every object. */
function namesIn(game: object): string[] {
  const names = new Set<string>();
  let holder: object | null = game;
  // The prototype of all objects is known by its methods, since there may be several realms.
  while (holder && !Object.hasOwn(holder, 'isPrototypeOf')) {
    for (const name of Object.getOwnPropertyNames(holder)) names.add(name);
    holder = Reflect.getPrototypeOf(holder);
  }
  return [...names].filter((name) => name !== 'constructor');
}

/** The members that are sound by themselves, but lack what they need of another. */
function atOddsWithOthers(game: Partial<GameDefinition>): BadMember[] {
  const bad: BadMember[] = [];
  if (game.refuse && !game.moveSchema) {
    const problem = `The game has refuse but no moveSchema, so refuse would be sent any JSON at all. Add moveSchema, ${WANTED.get('moveSchema') ?? ''}.`;
    bad.push({ name: 'refuse', problem });
  }
  const { min, max } = seatRangeIn(game);
  if (game.seatNames && game.seatNames.length !== max) {
    const problem = `seatNames has ${game.seatNames.length}, but the game has ${min < max ? 'up to ' : ''}${max} ${max === 1 ? 'seat' : 'seats'}. Give one name for each seat, or say in seats how many there are.`;
    bad.push({ name: 'seatNames', problem });
  }
  return bad;
}

/** The members that say there are secrets when nothing hides them, or the other way round. */
function atOddsWithView(game: object): BadMember[] {
  const open: unknown = Reflect.get(game, 'open');
  if (Reflect.get(game, 'view') !== undefined) {
    const problem =
      'open: true says that everyone may see the whole state, but the game has a view. Remove open if the game has secrets, and view if it has none.';
    return open === true ? [{ name: 'open', problem }] : [];
  }
  const needing = ['showMove', 'imagine'].filter((name) => Reflect.get(game, name) !== undefined);
  return [...needing, ...(open === false ? ['open'] : [])].map((name) => {
    const said = name === 'open' ? 'open: false' : name;
    return {
      name,
      problem: `The game has ${said} but no view, so everyone sees the whole state and every move. Add view(state, seat). If nothing is secret, remove ${said} and say open: true.`,
    };
  });
}

/** What other frameworks, and authors who guess, call each member. In lower case, with no `get`. */
const OTHER_NAMES: Partial<Record<keyof GameDefinition, RegExp>> = {
  name: /^(title|displayname)$/,
  rulesVersion: /^version$/,
  seats: /^((num|min|max)?(players|seats)|(player|seat)count|numberofplayers)$/,
  seatNames: /^(playernames|sides|colou?rs|roles)$/,
  rules: /^(howtoplay|instructions|help|description)$/,
  moveSchema: /^(schema|actionschema|movetype)$/,
  teams: /^(partners|partnerships|teamof)$/,
  refuse: /^((validate|check|reject)(move|action)?|is(legal|valid)(move)?|whyillegal)$/,
  describeMove:
    /^(describe|(format|name|label)move|move(text|name|label|tostring)|actiontostring)$/,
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
function likelyMember(written: string, members: readonly string[]): string | undefined {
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
