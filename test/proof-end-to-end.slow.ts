// From a real server's deal to the verdicts of `gemfall verify`.
import { rechained, server as operator } from './support/forgeries.js';
import { emptyDatabase, gemfall, hosted, scratchFile, signUp } from './support/index.js';

it('proves a match to both players, and a rewritten one against its operator', async () => {
  const GEMFALL_SIGNING_KEY = operator.privateKey.export({ format: 'pem', type: 'pkcs8' });
  const server = await hosted({ ...(await emptyDatabase()), GEMFALL_SIGNING_KEY });
  const [ann, bob] = [await signUp(server, 'Ann'), await signUp(server, 'Bob')];
  const env = { GEMFALL_SERVER: server.url, GEMFALL_TOKEN: ann.token };
  const jwks = await ann.get('/.well-known/jwks.json');
  const keys = scratchFile('keys.json', jwks.text);
  const verify = async (source, ...flags) => {
    const { code, stdout, stderr } = await gemfall(['verify', source, '--keys', keys, ...flags], {
      env,
    });
    return `${code} ${stdout}${stderr}`.replace(/\s+/g, ' ');
  };

  const deal = await ann.ok('POST', '/v1/deals');
  const match = await ann.create({ opponent: { type: 'open' }, deal: deal.id, entropy: 'Ann’s ü' });
  const path = `/v1/matches/${match.id}`;
  await bob.ok('POST', `${path}/join`, { entropy: '' });
  const { receipt } = await bob.ok('GET', `${path}/receipt`);
  await bob.act(match, 'resign');

  const promised = ['--commitment', deal.seedCommitment];
  expect(await verify(match.id, ...promised, '--entropy', 'Ann’s ü', '--seat', '0')).toMatch(
    /^0 .*both players' entropy.*The server signed this.*they could have chosen the deal/,
  );
  const bobs = ['--entropy', '', '--seat', '1', '--first-hash', match.hash, '--receipt', receipt];
  bobs.push('--terms', JSON.stringify(match));
  const signed = (await gemfall(['export', '--signed'], { env })).stdout;
  expect(await verify(scratchFile('signed.json', signed), ...promised, ...bobs)).toMatch(
    /^0 .*could not choose the deal.*The server signed this.*The receipt ties/,
  );
  const plain = (await gemfall(['export'], { env })).stdout;
  expect(await verify(scratchFile('plain.json', plain))).toMatch(/^1 The export is not signed/);

  // The operator has the key, and signs a legal match in which Ann resigned.
  const other = rechained(JSON.parse(plain), (events) => {
    events.at(-2).data.seat = 0;
    Object.assign(events.at(-1).data, { winner: 1, ranks: [2, 1] });
  });
  const { kid } = jwks.body.keys.find(({ x }) => x === operator.jwk.x);
  const forged = scratchFile('forged.json', JSON.stringify(operator.signed(other, { kid })));
  const last = await ann.ok('GET', `${path}/receipt`);
  expect(await verify(forged, '--receipt', receipt)).toMatch(/^0 .*may have been rewritten/);
  expect(await verify(forged, '--receipt', last.receipt)).toMatch(/^1 The server signed both/);
});
