// What is in sight in a terminal of 80 columns and 24 rows.
import { unit } from './support/gwent.js';
import { emptyDatabase, hosted, pair, signUp, until } from './support/index.js';
import { itInTerminal, terminal } from './support/terminal.js';

let server;
beforeAll(async () => (server = await hosted(await emptyDatabase())));

const open = ({ token }, ...args) =>
  terminal(['play', ...args], { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: token }, { rows: 24 });

/** Types a line, and gives what is in sight once it has been answered. */
async function answer(tty, line, next = /(or help\)>|exit 0)$/) {
  const before = tty.text().length + line.length + 1;
  tty.type(line);
  await until(() => next.test(tty.text().slice(before)));
  return tty.screen();
}

function expectWholeTurn(screen) {
  expect(screen.match(/: total \d+ · gems \d/g)).toHaveLength(2);
  expect(screen.match(/^ {2}(melee|ranged|siege) +\d+ │/gm)).toHaveLength(6);
  const cards = Number(/\(1-(\d+)\)[^\n]*>$/.exec(screen)[1]);
  for (let card = 1; card <= cards; card++) {
    expect(screen).toMatch(new RegExp(`(^| )${card} +\\S.* (melee|ranged|siege|weather)`, 'im'));
  }
}

itInTerminal("keeps the score, the hand and the round's result in sight to the end", async () => {
  const tty = open(await signUp(server), '--seed', 'fun');
  await tty.shows(/help\)>$/);
  for (const line of ['1', '2', '5', '2', '3']) expectWholeTurn(await answer(tty, line));
  for (const line of ['pass', 'oops']) {
    const screen = await answer(tty, line);
    expectWholeTurn(screen);
    expect(screen).toMatch(/wins? round 1, \d+ to \d+/);
  }
  const help = (await answer(tty, 'help')).replace(/\s+/g, ' ');
  expect(help).toMatch(/total.*total.*Each turn, play one card/);
  expect(help).toMatch(/tie costs both.*at most 3.*New weather replaces.*Type board/);
  expect(await answer(tty, 'resign')).toMatch(/total[^]*total[^]*round 1[^]*by resignation/);
});

/** Long names, and a player who has passed and watches nine cards fill a row. */
async function crowded() {
  const [me, foe] = [await signUp(server, '長'.repeat(40)), await signUp(server, 'W'.repeat(40))];
  const deck = [
    { ...unit('長'.repeat(100), 'ranged', 99, 'morale-boost', 'tight-bond'), count: 25 },
  ];
  const match = await pair(me, foe, {
    turnSeconds: 600,
    options: { starter: 0, decks: [deck, deck] },
  });
  const foePlays = async () => {
    const { legalMoves } = await foe.read(match);
    await foe.move(
      match,
      legalMoves.find(({ type }) => type === 'play'),
    );
  };
  const tty = open(me, '--resume', match.id);
  await tty.shows(/help\)>$/);
  await answer(tty, 'pass', /quit\)>$/);
  for (let played = 0; played < 9; played++) await foePlays();
  const { total } = (await foe.read(match)).state.sides[1];
  await tty.sees(new RegExp(`total ${total}[^]*total 0[^]*quit\\)>$`));
  return { tty, foePlays };
}

itInTerminal('does so with long names, full rows and a full hand, and while waiting', async () => {
  const { tty, foePlays } = await crowded();
  await foePlays();
  await foePlays();
  await tty.shows(/wins round 1[^]*\(1-10\).*>$/);
  for (const screen of [tty.screen(), await answer(tty, '長'.repeat(30))]) {
    expectWholeTurn(screen);
    expect(screen).toMatch(/wins round 1[^]*s to move/);
  }
});

itInTerminal('does so in RPSLS, however often the player mistypes', async () => {
  const tty = open(await signUp(server), 'rpsls', '--option', 'rounds=9', '--seed', 'a');
  await tty.shows(/help\)>$/);
  for (const line of ['rock', 'help', 'help', 'help', 'stone']) {
    expect(await answer(tty, line)).toMatch(/score \d[^]*score \d[^]*5 +spock[^]*round 1/i);
  }
});

itInTerminal('says how to see a board that is cut short, during play and after it', async () => {
  const { tty } = await crowded();
  expect(tty.screen()).toContain('(type board to see it all)');
  expect(await answer(tty, 'resign', /exit 0$/)).toContain('(gemfall replay shows it all)');
});
