// Matches, receipts and forgeries of both, as a dishonest operator or player could make them.
import { createHmac, generateKeyPairSync, sign } from 'node:crypto';
import { gwent } from '#gwent';
import { exportOf, hashEvent } from '#match';
import { rpsls } from '#rpsls';
import { GUEST, HOST, player, Table } from './rules.js';

export const encoded = (json) => Buffer.from(JSON.stringify(json)).toString('base64url');

/** Signs with Node's own Ed25519, which the verifier does not use. */
export function signer(kid) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const jwk = { ...publicKey.export({ format: 'jwk' }), kid, alg: 'EdDSA', use: 'sig' };
  const receipt = (claims, header = {}) => {
    const text = `${encoded({ alg: 'EdDSA', kid, ...header })}.${encoded(claims)}`;
    return `${text}.${sign(null, Buffer.from(text), privateKey).toString('base64url')}`;
  };
  const signed = (file, header) => ({ ...file, receipt: receipt(claimsOf(file), header) });
  return { jwk, privateKey, receipt, signed };
}

export const claimsOf = ({ matchId, events }, version = events.length) => ({
  matchId,
  version,
  hash: events[version - 1].hash,
  seedCommitment: events[0].data.seedCommitment,
  iat: 1_893_456_000,
});

/** A match to which both players brought entropy. After so many moves, a seat resigns. */
export function played({ game = gwent, joiner = 'Bob', moves = 4, loser = 1, ...plan } = {}) {
  const table = new Table(game, {
    seats: [player(HOST), { type: 'open' }],
    entropy: 'Ann',
    ...plan,
  });
  table.act({ type: 'join', playerId: GUEST, entropy: joiner, loadout: plan.loadouts?.[0] });
  table.playAtRandom('moves', moves).act({ type: 'resign', seat: loser });
  return JSON.parse(JSON.stringify(exportOf(table.match, table.log)));
}

/** A copy with a change, and with every hash made again, as anyone who has the seed can. */
export function rechained(honest, change) {
  const file = JSON.parse(JSON.stringify(honest));
  change(file.events, file);
  let hash = '';
  for (const event of file.events) event.hash = hash = hashEvent(file.seed, hash, event);
  return file;
}

export const server = signer('this-year');
export const retired = signer('last-year');
export const KEYS = { keys: [retired.jwk, server.jwk] };
export const HONEST = played();
export const LAST = HONEST.events.length;
export const COMMITMENT = HONEST.events[0].data.seedCommitment;
export const RECEIPT = server.receipt(claimsOf(HONEST));
const { game, options, seats, turnSeconds, visibility } = HONEST.events[0].data;
/** The honest match, as its joiner read it. */
export const SHOWN = { game, options, seats, turnSeconds, visibility, status: 'waiting' };

const keys = KEYS;
const stranger = signer('stranger');
const impostor = signer(server.jwk.kid);
const otherSeed = played({ seed: 'bad5'.repeat(16) });
const otherEnd = played({ loser: 0 });
const shorter = played({ moves: 1 });
const otherMatch = played({ id: '00000000-0000-7000-8000-000000000002' });
const cut = { ...HONEST, events: HONEST.events.slice(0, -2) };
const throws = played({ game: rpsls });
const otherThrows = rechained(throws, (events) => (events[1].data.entropy = 'Eve'));
const withReceipt = (receipt) => ({ ...HONEST, receipt });
const unsigned = (alg) => `${encoded({ alg, kid: server.jwk.kid })}.${encoded(claimsOf(HONEST))}`;
const keyedWithPublicKey = createHmac('sha256', Buffer.from(server.jwk.x, 'base64url'))
  .update(unsigned('HS256'))
  .digest('base64url');
const [head, , signature] = RECEIPT.split('.');
const ann = { seat: 0, text: 'Ann' };
const bob = { seat: 1, text: 'Bob' };

/** What was done, the export, what it is held against, its `kind`, and the words that name it. */
// prettier-ignore
export const FORGERIES = [
  ['another seed in the export', { ...HONEST, seed: otherSeed.seed }, {}, 'other-seed', /seed was swapped/],
  ['a whole match on another seed', server.signed(otherSeed), { keys, seedCommitment: COMMITMENT }, 'other-seed', /seed was swapped.*promised/],
  ['another entropy under the same deal', rechained(HONEST, (events) => (events[0].data.entropy = 'Eve')), {}, 'wrong-deal', /deal does not follow/],
  ["a whole match on another creator's entropy", server.signed(played({ entropy: 'Eve' })), { keys, entropy: ann }, 'other-entropy', /entropy was swapped.*seat 0/],
  ["a whole match without the joiner's entropy", rechained(throws, (events) => delete events[1].data.entropy), { entropy: bob }, 'other-entropy', /no entropy for seat 1/],
  ["the creator's entropy, picked after the joiner's", played({ entropy: 'Eve' }), { seedCommitment: COMMITMENT, entropy: bob, firstHash: HONEST.events[0].hash }, 'rewritten', /creator's entropy, was rewritten/],
  ['another entropy where the deal looks the same', otherThrows, { entropy: bob }, 'other-entropy', /another entropy for seat 1/],
  ['the same, against a receipt', otherThrows, { receipt: server.receipt(claimsOf(throws, 2)) }, 'rewritten', /another hash for version 2/],
  ['a whole match with shuffling turned off', server.signed(played({ options: { shuffle: false } })), { keys, terms: SHOWN }, 'other-terms', /terms were changed.*"shuffle" should be true, but is false/],
  ['a rewritten result', rechained(HONEST, (events) => (events.at(-1).data.winner = 1)), {}, 'log', /winner should be 0/],
  ['a rewritten log with the old receipt', { ...otherEnd, receipt: RECEIPT }, { keys }, 'rewritten', /log was rewritten/],
  ['a rewritten log, against a hash', otherEnd, { receipt: HONEST.events.at(-1).hash }, 'rewritten', /No event has that hash/],
  ['a rewritten log with no receipt', otherEnd, { keys, receipt: RECEIPT }, 'unsigned', /not signed/],
  ['a rewritten end with a receipt from before it', { ...otherEnd, receipt: server.receipt(claimsOf(HONEST, 5)) }, { keys, receipt: RECEIPT }, 'unsigned', /for version 5 of/],
  ['a receipt that was edited to fit', { ...otherEnd, receipt: `${head}.${encoded(claimsOf(otherEnd))}.${signature}` }, { keys }, 'bad-signature', /not the server's/],
  ['a log cut short, with an honest receipt of that moment', server.signed(cut), { keys, receipt: RECEIPT }, 'cut-short', /was cut short/],
  ['a log cut short and ended anew', { ...shorter, receipt: RECEIPT }, { keys }, 'cut-short', /was cut short/],
  ['a foreign key', stranger.signed(HONEST), { keys }, 'foreign-key', /foreign key.*"stranger"/],
  ['a foreign key under the real kid', impostor.signed(HONEST), { keys }, 'bad-signature', /another key signed it/],
  ['a foreign key in the header', stranger.signed(HONEST, { jwk: stranger.jwk }), { keys }, 'foreign-key', /foreign key/],
  ['the same, under the real kid', impostor.signed(HONEST, { jwk: impostor.jwk }), { keys }, 'bad-signature', /another key signed it/],
  ['alg: none', withReceipt(`${unsigned('none')}.`), { keys }, 'wrong-algorithm', /algorithm "none"/],
  ['alg: none in a kept receipt, with no keys', HONEST, { receipt: `${unsigned('none')}.` }, 'wrong-algorithm', /algorithm "none"/],
  ['HS256, keyed with the public key', withReceipt(`${unsigned('HS256')}.${keyedWithPublicKey}`), { keys }, 'wrong-algorithm', /algorithm "HS256"/],
  ['no signature', withReceipt(`${unsigned('EdDSA')}.`), { keys }, 'bad-signature', /not the server's/],
  ['a receipt that is no JWS', withReceipt({ valid: true }), { keys }, 'bad-receipt', /malformed/],
  ['an extension that must be understood', server.signed(HONEST, { crit: ['b64'], b64: false }), { keys }, 'bad-receipt', /malformed/],
  ["another match's receipt in the export", withReceipt(server.receipt(claimsOf(otherMatch))), { keys }, 'other-match', /another match/],
  ['two endings, both signed', server.signed(otherEnd), { keys, receipt: RECEIPT }, 'signed-both', /server signed both.*another hash/],
  ['two seeds, both signed', server.signed(otherSeed), { keys, receipt: retired.receipt(claimsOf(HONEST, 1)) }, 'signed-both', /server signed both.*another seed/],
  ['an end before a signed version', server.signed(shorter), { keys, receipt: RECEIPT }, 'signed-both', /server signed both.*cut short/],
  ['two endings, with no keys to check either', server.signed(otherEnd), { receipt: RECEIPT }, 'rewritten', /No signature was checked/],
  ["an accusation with another match's receipt", server.signed(HONEST), { keys, receipt: server.receipt(claimsOf(otherMatch)) }, 'other-match', /another match/],
  ['an accusation with a forged receipt', server.signed(HONEST), { keys, receipt: impostor.receipt(claimsOf(otherEnd)) }, 'bad-signature', /Your receipt has a signature/],
  ['an accusation with a forged export', impostor.signed(otherEnd), { keys, receipt: RECEIPT }, 'bad-signature', /export's receipt has a signature/],
  ['an accusation with a bare hash', server.signed(HONEST), { keys, receipt: otherEnd.events.at(-1).hash }, 'rewritten', /No event has that hash/],
];
