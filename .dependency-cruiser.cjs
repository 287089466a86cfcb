const { readdirSync } = process.getBuiltinModule('node:fs');

const libraries = (names) => `^libs/(${names.join('|')})/`;
const PURE = [
  'refusal',
  'ranking',
  'match',
  'two-seats',
  'games',
  'own-game',
  'search',
  'card-expert',
  'ratings',
  'tournament',
];
const IMPURE = [
  'client',
  'narration',
  'form-shape',
  'database',
  'kernel',
  'event-store',
  'game-files',
  'json-text',
  'flush',
];
/** Any other library is a game. */
const GAME_NAMES = readdirSync('libs').filter((name) => ![...PURE, ...IMPURE].includes(name));
const GAMES = libraries(GAME_NAMES);
const RULES = libraries([...PURE, ...GAME_NAMES]);
/** The one file of the typed client that may load the rules, to check a match that is over. */
const CLIENT_CHECK = '^libs/client/src/proof/check\\.ts$';

/** From the bottom up. Each may import only those before it. */
const SERVER_FOLDERS = [
  ...['platform', 'http', 'site', 'games', 'players', 'decks', 'receipts', 'matches'],
  ...['feed', 'ratings', 'tournaments', 'socket', 'webhooks', 'moderation'],
];
const inServer = (folders) => `^apps/server/src/(${folders.join('|')})/`;

const WEB_VERIFIER = '^apps/web/src/verifier/';

/** It takes the types of a board from where a game's author does. */
const MODULE_BOARD = '^apps/web/src/own-game/module-board\\.tsx$';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('every-import-resolves', {}, { couldNotResolve: true }),
    rule('libraries-know-no-app', { path: '^libs/' }, { path: '^apps/' }),
    rule(
      'rules-do-no-io',
      { path: RULES },
      {
        pathNot: [
          RULES,
          '^(node:)?crypto$',
          '^node_modules/(@noble|@exodus/bytes|zod|fastest-levenshtein|glicko2-lite|@standard-schema|safe-stable-stringify|uuid|edmonds-blossom)/',
        ],
      },
    ),
    rule('match-knows-no-game', { path: '^libs/match/' }, { path: [GAMES, '^libs/games/'] }),
    rule('games-know-no-other-game', { path: GAMES }, { path: GAMES, pathNot: '^libs/$1/' }),
    rule(
      'storage-knows-no-game',
      { path: '^libs/(event-store|database)/' },
      { path: [GAMES, '^libs/games/'] },
    ),
    rule(
      'only-commands-write',
      { path: '^apps/server/', pathNot: '(commands?|module|match-starter)\\.ts$' },
      { path: '/(match|tournament)-writer\\.ts$' },
    ),
    rule(
      'the-kernel-knows-no-domain',
      { path: '^libs/kernel/' },
      { path: '^libs/', pathNot: libraries(['kernel', 'database', 'refusal']) },
    ),
    rule('server-reaches-games-through-the-list', { path: '^apps/server/' }, { path: GAMES }),
    ...SERVER_FOLDERS.map((folder, index) =>
      rule(
        `${folder}-imports-only-downwards`,
        { path: inServer([folder]) },
        {
          path: '^apps/server/',
          pathNot: inServer(SERVER_FOLDERS.slice(0, index + 1)),
        },
      ),
    ),
    rule(
      'every-server-folder-has-its-place',
      { path: '^apps/server/src/[^/]+/', pathNot: inServer(SERVER_FOLDERS) },
      {},
    ),
    rule(
      'clients-use-only-the-api',
      {
        path: '^(libs/(client|narration|form-shape)|apps/web|apps/cli/src/(play|views|games))/',
        pathNot: ['views/verdict', CLIENT_CHECK, WEB_VERIFIER, MODULE_BOARD],
      },
      {
        path: [RULES, '^libs/(event-store|database)/', '^apps/server/'],
        pathNot: '^libs/ranking/',
      },
    ),
    rule(
      'the-board-takes-only-types',
      { path: MODULE_BOARD },
      { path: RULES, dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'the-client-loads-only-the-verifier',
      { path: CLIENT_CHECK },
      { path: [RULES, '^libs/(event-store|database)/'], pathNot: '^libs/games/src/index\\.ts$' },
    ),
    rule(
      'the-client-loads-the-verifier-late',
      { path: CLIENT_CHECK },
      { path: RULES, dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'pages-load-the-rules-late',
      { path: '^apps/web/', pathNot: WEB_VERIFIER },
      { path: WEB_VERIFIER, dynamic: false, dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'libraries-are-entered-by-their-index',
      { path: '^(apps|libs)/([^/]+)/' },
      { path: '^libs/', pathNot: ['^$1/$2/', '/index\\.ts$'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules|/generated/' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['gemfall-source', 'import', 'require', 'node', 'default', 'types'],
    },
  },
};
