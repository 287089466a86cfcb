const GAMES = '^libs/(gwent|rpsls)/';
const RULES = '^libs/(match|gwent|rpsls|games)/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('every-import-resolves', {}, { couldNotResolve: true }),
    rule('libraries-know-no-app', { path: '^libs/' }, { path: '^apps/' }),
    rule(
      'rules-do-no-io',
      { path: RULES },
      { pathNot: [RULES, '^(node:)?crypto$', '^node_modules/(zod|safe-stable-stringify|uuid)/'] },
    ),
    rule('match-knows-no-game', { path: '^libs/match/' }, { path: [GAMES, '^libs/games/'] }),
    rule('games-know-no-other-game', { path: GAMES }, { path: GAMES, pathNot: '^libs/$1/' }),
    rule(
      'storage-knows-no-game',
      { path: '^libs/(event-store|database)/' },
      { path: [GAMES, '^libs/games/'] },
    ),
    rule('server-reaches-games-through-the-list', { path: '^apps/server/' }, { path: GAMES }),
    rule(
      'clients-use-only-the-api',
      {
        path: '^(libs/(client|narration)|apps/web|apps/cli/src/(play|views))/',
        pathNot: 'views/verdict',
      },
      { path: [RULES, '^libs/(event-store|database)/', '^apps/server/'] },
    ),
    rule(
      'libraries-are-entered-by-their-index',
      { path: '^(apps|libs)/([^/]+)/' },
      { path: '^libs/', pathNot: ['^$1/$2/', '/src/index\\.ts$'] },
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
