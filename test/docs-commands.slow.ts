// The commands in the docs do what their pages say.
import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { PAGES, textOf } from './support/docs.js';
import {
  emptyDatabase,
  GEMFALL,
  OPERATOR_TOKEN,
  run,
  scratchFile,
  scratchFolder,
  serve,
} from './support/index.js';
import { freePort } from './support/postgres.mjs';
import { startProvider } from './support/provider.mjs';
import { has } from './support/terminal.js';

/** What each page's commands print, when run from top to bottom. */
const PRINTS = {
  'README.md': /"totals".*\n\{"winner":(0|1|null),"reason":"played","ranks":\[[12],[12]\]\}\n$/,
  'docs/event-sourcing.md':
    /^\[9,2,"PlayerPassed"\]\n\[10,2,"TurnChanged"\]\n\[11,3,"CardPlayed"\]\n$/,
  'docs/api.md':
    /"playing".*\n"waiting"\n\[0,1\]\n.*"you":1.*"random".*\n.*"rated":true}\n1\n\{"drawOffers":\[0\],"banks":.*\n.*"agreed".*\n(\d+)\n\1\n.*"deadline"[^]*"DeckShuffled"[^]*"winner":0,"reason":"resigned"[^]*event: ShapeThrown[^]*event: MatchEnded\ntrue\n$/,
  'docs/client.md': /1 MatchCreated[^]*MatchEnded\n[^]*"played"[^]*"played".*\ntrue\n$/,
  'docs/audit.md':
    /^This match holds\.\n\{"promiseKept":true,"rated":true\}\n\["null","array"\]\n[^]*» You resign[^]* holds\.[^]*could\snot\schoose\sthe\sdeal[^]*The server signed this[^]*The receipt ties[^]*winner should be 1, but is 0\.\nexit 1\nunreadable Nothing was checked\.\n$/,
  'docs/bots.md':
    /^gwent, 20 played, seed demo\nfirst.mjs\n {2}won \d+[^]*Hand of[^]*"forfeits":\[0,0\][^]*\nhearts, 8 played[^]*Mean rank by seat[^]*#2 basic[^]*Decided: basic[^]*\nrpsls, 2 played[^]*Result: {'winner'[^]*first\.jq\n.*\nrandom\n[^]*\ntic-tac-toe, 4 played[^]*Playing as My bot.*\n.*\(played\)\. This match holds\..*\n$/,
  'docs/deployment.md': /^gemfall_computer_backlog \d+\ngemfall_webhook_backlog \d+\n$/,
  'docs/log-format.md': /^Holds: chain, deal\.\n$/,
  'docs/game-reference.md': /^{ coins: \[ 'heads', 'tails' \] }\n$/,
  'docs/tournaments.md':
    /^1\n2\n\[1,"Bob"\]\n\[2,"Ann"\]\n1\n[^]*\nfinished\nThis tournament's log only agrees with itself\./,
  'docs/accounts.md': /^true \{ linked: true \}\n$/,
  'docs/ratings.md': /paired true\n$/,
  'docs/decks.md': /^Saved Wall[^]*mine.csv is ranked.\n\[true,false,12\]\n$/,
  'docs/moderation.md':
    /^"Bridge Troll"\n1\n"Renamed"\n"suspended"\ntrue\n404\n\["cancelled",null,false\]\n"Deleted player"\n$/,
  'docs/feed.md':
    /^\["MatchCreated"[^]*"MatchEnded"\]\n[^]*: won \d[^]*2 only agree with themselves.*\n2 held, 0 broken, 0 unreadable\.\nListening at .*\nthe basic computer beat Me at rpsls \(resigned\)\n.*"status":204/,
  'docs/cli.md': /(Pikeman|Archer)[^]*(the match|a draw)[^]*Ann wins the tournament/,
};

/** These need a project of their own, which guide.slow.ts and going-online.slow.ts give them. */
const GUIDES = ['docs/adding-a-game.md', 'docs/going-online.md'];

const commandsIn = (page) =>
  [...textOf(page).matchAll(/^```(bash|js)\n(.*?)^```/gms)]
    .map(([, language, block]) =>
      language === 'bash'
        ? block
        : `(cd '${resolve()}' && node --input-type=module) <<'END'\n${block}END\n`,
    )
    .join('');

let server, settings, provider;
beforeAll(async () => {
  settings = await emptyDatabase();
  provider = await startProvider();
  server = await serve({ ...settings, ...provider.settings, GEMFALL_WEBHOOK_ALLOW: '127.0.0.0/8' });
});
afterAll(() => provider.stop());

(['jq', 'curl', 'python3'].every(has) ? it : it.skip).each(
  PAGES.filter((page) => !GUIDES.includes(page) && commandsIn(page)),
)('runs the commands in %s', async (page) => {
  const command = scratchFile(
    'gemfall',
    `#!/bin/sh\nexec '${process.execPath}' '${GEMFALL}' "$@"\n`,
  );
  chmodSync(command, 0o755);
  const cwd = scratchFolder();
  for (const folder of ['examples', 'dist', 'test'])
    symlinkSync(resolve(folder), join(cwd, folder));
  const env = {
    ...settings,
    PATH: `${dirname(command)}${delimiter}${process.env.PATH}`,
    RECEIVER_PORT: String(await freePort()),
    ID_TOKEN: await provider.idToken(),
    GEMFALL_SERVER: server.url,
    GEMFALL_OPERATOR_TOKEN: OPERATOR_TOKEN,
  };
  const script = commandsIn(page)
    .replaceAll(':4000', `:${env.RECEIVER_PORT}`)
    .replaceAll('http://127.0.0.1:3000', server.url);
  const { code, stdout, stderr } = await run('bash', ['-ec', script], { env, cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(PRINTS[page]);
});
