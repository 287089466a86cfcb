// examples/verify.py shares no code with the server, so it shows that docs/log-format.md is enough.
import { readFileSync } from 'node:fs';
import { createSigner } from 'fast-jwt';
import { canonicalJson, commitmentTo, sealed } from '#match';
import { signer } from './support/forgeries.js';
import { emptyDatabase, hosted, run, scratchFile, signUp } from './support/index.js';
import { keysOf, ownKey, receiptOf } from './support/receipts.js';

const ENTROPY = ['Zoë 🎲 "\\\n\u001f\u007f\u2028', 'e\u0301 骰子'];
const { pem } = ownKey();

let keys, host, guest, third, honest, kept;
beforeAll(async () => {
  const server = await hosted({
    ...(await emptyDatabase()),
    GEMFALL_SIGNING_KEY: pem,
    GEMFALL_GAMES: 'examples/liars-dice.js',
  });
  [keys, host, guest] = await Promise.all([keysOf(server), signUp(server), signUp(server)]);
  third = await signUp(server);
  const match = await begin({ game: 'gwent' }, ENTROPY);
  kept = await receiptOf(host, match);
  await Promise.all([host.playOut(match), guest.playOut(match)]);
  honest = await exportOf(match);
}, 120_000);

const exportOf = ({ id }) => host.ok('GET', `/v1/matches/${id}/export?signed=true`);

async function begin(request, [entropy, joiners] = [], deck = undefined) {
  const deal = entropy === undefined ? undefined : (await host.ok('POST', '/v1/deals')).id;
  const { id } = await host.create({ opponent: { type: 'open' }, deal, entropy, ...request });
  return guest.ok('POST', `/v1/matches/${id}/join`, { entropy: joiners, deck });
}

async function python(...args) {
  const { code, stdout, stderr } = await run('python3', ['-B', ...args]);
  return `${code} ${stdout}${stderr}`.trim();
}

const fileOf = (json) => scratchFile('file.json', JSON.stringify(json));
const check = (file, ...receipt) =>
  python('examples/verify.py', fileOf(file), fileOf(keys), ...receipt);

describe('an honest export', () => {
  it.each([
    ['golden/format-1/gwent.json', 'chain, deal'],
    ['golden/format-1/rpsls.json', 'chain'],
    ['golden-2/gwent-full.json', 'chain, opening deal'],
  ])('holds in %s', async (file, checked) => {
    expect(await python('examples/verify.py', `test/${file}`)).toBe(`0 Holds: ${checked}.`);
  });

  it('holds with entropy that is not ASCII, and with a receipt from its first turn', async () => {
    expect(honest.events.slice(0, 2).map(({ data }) => data.entropy)).toEqual(ENTROPY);
    const { version } = honest.events.find(({ type }) => type === 'TurnChanged');
    expect(await check(honest, kept)).toBe(
      `0 Holds: chain, deal, receipt, kept receipt for event ${version}.`,
    );
  });

  it.each([
    ['no entropy', 'deal', { label: 'é' }],
    ["only the joiner's entropy, which is empty", 'deal', {}, [undefined, '']],
    ['an unlisted seat', 'deal', { opponent: { type: 'open', listed: false } }, ENTROPY],
    ['a creator in seat 1', 'deal', { seat: 1 }, ENTROPY],
    ['a seat that was drawn', 'drawn seat, deal', { seat: 'random' }, ENTROPY],
    [
      'full decks, from seat 1',
      'opening deal',
      { game: 'gwent-full', deck: 'highmark', seat: 1 },
      ENTROPY,
      'saltborn',
    ],
    ['no shuffle and no coin', 'deal', { options: { shuffle: false, starter: 1 } }, ['a']],
    ['full decks', 'opening deal', { game: 'gwent-full', deck: 'highmark' }, ENTROPY, 'saltborn'],
    [
      'a seat that picks the starter',
      'opening deal',
      { game: 'gwent-full', deck: 'highmark' },
      ENTROPY,
      'thornwood',
    ],
  ])('holds with %s', async (_, deal, ...terms) => {
    const match = await begin(...terms);
    await Promise.all(
      [host, guest].map((player) => player.playOut(match, ({ legalMoves }) => legalMoves.at(-1))),
    );
    const file = await exportOf(match);
    expect(file.formatVersion).toBe(3);
    expect(await check(file)).toBe(`0 Holds: chain, ${deal}, receipt.`);
  });

  it('holds with the deck of a computer that was seated later', async () => {
    const deal = (await host.ok('POST', '/v1/deals')).id;
    const terms = { game: 'gwent-full', deck: 'highmark', seat: 1, opponent: { type: 'open' } };
    const { id } = await host.create({ ...terms, deal, entropy: 'a' });
    await host.ok('POST', `/v1/matches/${id}/computer`, { deck: 'saltborn' });
    const file = await exportOf(await host.act({ id }, 'resign'));
    expect(await check(file)).toBe('0 Holds: chain, opening deal, receipt.');
    const restacked = forged((_, first) => first('ComputerSeated').loadout.cards.reverse(), file);
    expect(await check(restacked)).toMatch(/^1 Broken: the deal of round 1 to seat 0/);
  });

  it('gives the key that rolled the dice of four, from the joins that hold', async () => {
    const deal = (await host.ok('POST', '/v1/deals')).id;
    const opponents = Array(3).fill({ type: 'open' });
    const { id } = await host.create({
      game: 'liars-dice',
      opponents,
      seat: 1,
      deal,
      entropy: 'h',
    });
    const join = (player, entropy) => player.ok('POST', `/v1/matches/${id}/join`, { entropy });
    await join(guest, 'gone');
    await join(third, 't');
    await guest.act({ id }, 'cancel');
    await host.ok('POST', `/v1/matches/${id}/computer`, { seat: 0 });
    await join(guest, 'back');
    const { state } = await host.ok('GET', `/v1/matches/${id}`);
    for (const player of [host, guest, third]) await player.act({ id }, 'resign');
    const script = `import json, sys; sys.path.append("examples"); from verify import *
export = json.load(open(sys.argv[1], "rb")); entropies, _ = brought(export["events"])
stream = words(key_of(export["seed"], entropies), "set-up")
dice = [sorted(1 + below(stream, 6) for _ in range(${state.dice[1].length})) for _ in entropies]
print(canonical([entropies, dice[1]]))`;
    expect(await python('-c', script, fileOf(await exportOf({ id })))).toBe(
      `0 ${JSON.stringify([[null, 'h', 't', 'back'], state.dice[1].toSorted()])}`,
    );
  });

  it('holds in UTF-16, as PowerShell saves it', async () => {
    const file = scratchFile(
      'match.json',
      Buffer.from(`\uFEFF${JSON.stringify(honest)}\r\n`, 'utf16le'),
    );
    expect(await python('examples/verify.py', file)).toBe('0 Holds: chain, deal.');
  });
});

it('writes the canonical JSON that a game of your own may need', async () => {
  const numbers = [0.5, -0.000001, 1e-7, 1.5e-10, 1e20, 1e21, 1.25e300, 0.1 + 0.2, 5e-324];
  const value = { ﬁ: numbers, '🎲': ENTROPY, 9: true, 10: null };
  const script = `import json, sys; sys.path.append("examples"); from verify import canonical
print(canonical(json.load(open(sys.argv[1], "rb"))).encode().hex())`;
  expect(await python('-c', script, fileOf(value))).toBe(
    `0 ${Buffer.from(canonicalJson(value)).toString('hex')}`,
  );
});

function receiptFor({ matchId, events }, options = {}) {
  const [{ version, hash }, { seedCommitment }] = [events.at(-1), events[0].data];
  const sign = createSigner({ key: pem, algorithm: 'EdDSA', kid: keys.keys[0].kid, ...options });
  return sign({ matchId, version, hash, seedCommitment });
}

function edited(edit, original = honest) {
  const file = structuredClone(original);
  edit(file, (type) => file.events.find((event) => event.type === type).data);
  return file;
}

/** What a dishonest operator can do: edit the log, chain it again, and sign it. */
function forged(edit, original) {
  const file = edited(edit, original);
  const events = [];
  for (const event of file.events) events.push(sealed(file.seed, events.at(-1)?.hash ?? '', event));
  return { ...file, events, receipt: receiptFor({ ...file, events }) };
}

const golden = (name) => JSON.parse(readFileSync(`test/${name}.json`, 'utf8'));
const signedWith = (options) => ({ ...honest, receipt: receiptFor(honest, options) });
const relabel = (_, first) => (first('MatchCreated').label = 'other');
const reorder = (_, first) => first('DeckShuffled').cardIds.reverse();
const reseed = (file, first) => {
  file.seed = 'other';
  Object.assign(first('MatchCreated'), { seed: 'other', seedCommitment: commitmentTo('other') });
};

describe('a forged export', () => {
  it.each([
    ['an edited event', /chain breaks at event 1/, () => edited(relabel)],
    [
      'another seed',
      /not the one that was committed to/,
      () => forged((file) => (file.seed = 'other')),
    ],
    ['another seed and commitment', /the deal/, () => forged(reseed)],
    [
      "another creator's entropy",
      /the deal/,
      () => forged((_, first) => (first('MatchCreated').entropy = 'a')),
    ],
    [
      "the joiner's entropy normalised",
      /the deal/,
      () => forged((_, first) => (first('PlayerJoined').entropy = ENTROPY[1].normalize())),
    ],
    [
      'another starter',
      /another starter/,
      () => forged((_, first) => (first('TurnChanged').toMove[0] ^= 1)),
    ],
    [
      'a better card in hand',
      /round 1 to seat 0/,
      () => forged((_, first) => (first('CardsDrawn').cards[0].strength = 99)),
    ],
    [
      'a later shuffle stacked',
      /round [23] to seat 1/,
      () =>
        forged(({ events }) =>
          events.findLast(({ type }) => type === 'DeckShuffled').data.cardIds.reverse(),
        ),
    ],
    [
      'a stacked deck in format 1',
      /round 1 to seat 0/,
      () => forged(reorder, golden('golden/format-1/gwent')),
    ],
    [
      'a stacked full deck',
      /round 1 to seat 0/,
      () => forged(reorder, golden('golden-2/gwent-full')),
    ],
    ['its log cut short', /cut short/, () => forged(({ events }) => events.pop())],
    [
      'a new chain and the old receipt',
      /signed another log/,
      () => ({ ...forged(relabel), receipt: honest.receipt }),
    ],
    ['an early receipt', /not for its last event/, () => ({ ...honest, receipt: kept })],
    ['no receipt', /has no receipt/, () => ({ ...honest, receipt: undefined })],
    ['a foreign key', /key is not listed/, () => signedWith({ key: ownKey().pem, kid: 'other' })],
    [
      "a foreign key under the server's kid",
      /signature is wrong/,
      () => signedWith({ key: ownKey().pem }),
    ],
    ['alg none', /not plain EdDSA/, () => signedWith({ key: undefined, algorithm: 'none' })],
  ])('is broken with %s', async (_, fault, forge) => {
    const said = await check(forge());
    expect(said).toMatch(/^1 Broken: /);
    expect(said).toMatch(fault);
  });

  it('is broken with a seat that the seed did not draw', async () => {
    const match = await begin({ game: 'rpsls', seat: 'random' }, ENTROPY);
    const file = await exportOf(await host.act(match, 'resign'));
    expect(await check(file)).toBe('0 Holds: chain, drawn seat, receipt.');
    const moved = forged((_, first) => (first('MatchCreated').host = 1 - match.host), file);
    expect(await check(moved)).toBe('1 Broken: the seed draws another seat for the creator.');
  });

  it.each([
    ['Ed25519', 'Ed25519', /^0 Holds/],
    ['Ed448', 'EdDSA', /^1 .*not plain EdDSA/],
    ['EdDSA', 'Ed448', /^1 .*key is not listed/],
  ])('judges %s in a receipt, with %s in its key', async (alg, keyAlg, said) => {
    const { jwk, signed } = signer('named');
    const files = [signed(honest, { alg }), { keys: [{ ...jwk, alg: keyAlg }] }];
    expect(await python('examples/verify.py', ...files.map((one) => fileOf(one)))).toMatch(said);
  });

  it('holds by itself if the server signed it, and is given away by a kept receipt', async () => {
    const file = forged(relabel);
    expect(await check(file)).toBe('0 Holds: chain, deal, receipt.');
    expect(await check(file, kept)).toBe('1 Broken: the server signed another log.');
  });

  it("says so of a file that is no export, and of a file's name in place of a receipt", async () => {
    expect(await check({})).toMatch(/^2 Unreadable: .*no match export/);
    expect(await check(honest, 'receipt.json')).toMatch(/^2 Unreadable: .*not a file's name$/);
  });

  it('is unreadable in a later format', async () => {
    expect(await check({ ...honest, formatVersion: 4 })).toMatch(
      /^2 Unreadable: .*format 1, 2 or 3$/,
    );
  });
});
