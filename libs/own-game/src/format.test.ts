// What format 3 adds for a game from a file, and what the earlier formats keep.
import { z } from 'zod';
import { verify } from '#games';
import { exportOf, fold, Rulebook } from '#match';
import { rpsls } from '#rpsls';
import { stones, tableOf } from '../../../test/support/own-games.js';
import { GUEST, HOST, player, Table } from '../../../test/support/rules.js';
import { adapt } from './adapter.js';

const FAULT = { type: 'call-off', reason: 'game-fault' };
const take = (count) => ({ type: 'take', count });
const exported = ({ match, log }) => JSON.parse(JSON.stringify(exportOf(match, log)));

describe('a match that is called off for a fault', () => {
  it('is unrated, and verifies in format 3 with its earlier events as they were', () => {
    const table = tableOf(stones, { formatVersion: 1 });
    table.move(0, take(1));
    expect(table.act(FAULT)).toEqual([{ type: 'MatchCancelled', reason: 'game-fault' }]);
    const file = exported(table);
    expect([table.match.setup.rated, file.formatVersion]).toEqual([false, 3]);
    expect(file.events[0].data).toMatchObject({ formatVersion: 1, rated: true });
    expect(verify(file, { games: [stones] })).toMatchObject({ status: 'holds', result: null });
    expect(verify({ ...file, formatVersion: 2 }, { games: [stones] }).status).toBe('broken');
  });

  it('has started, and is of no built-in game', () => {
    const waiting = tableOf(stones, { invitation: true });
    expect(waiting.act(FAULT)).toBe('match-not-started');
    const builtIn = new Table(rpsls);
    builtIn.act(FAULT);
    expect(verify(exported(builtIn)).status).toBe('broken');
  });
});

describe('options', () => {
  const handicap = { ...stones, options: z.object({ lead: z.int().default(0) }) };
  const outcomeOf = (game, plan) => {
    const table = tableOf(game, plan);
    const { rated, formatVersion } = table.match.setup;
    table.act({ type: 'resign', seat: 0 });
    return [rated, formatVersion, verify(exported(table), { games: [game] }).status];
  };

  it.each([
    [{}, true],
    [{ lead: 0 }, true],
    [{ lead: 1 }, false],
  ])('%j are rated: %s, in a game that does not say', (options, rated) => {
    expect(outcomeOf(handicap, { options })).toEqual([rated, 3, 'holds']);
  });

  it.each([
    [0, false],
    [2, true],
  ])('with a lead of %i are rated: %s, as isFair says', (lead, rated) => {
    const game = { ...handicap, isFair: (options) => options.lead === 2 };
    expect(outcomeOf(game, { options: { lead } })).toEqual([rated, 3, 'holds']);
  });

  it.each([
    [{}, true],
    [{ lead: 1 }, false],
  ])('%j are rated: %s, in an unlisted match too', (options, rated) => {
    const table = tableOf(handicap, {
      options,
      seats: [player(HOST), { type: 'open', listed: false }],
    });
    table.act({ type: 'join', playerId: GUEST });
    table.act({ type: 'resign', seat: 0 });
    expect(table.match.setup).toMatchObject({ rated, formatVersion: 3 });
    expect(verify(exported(table), { games: [handicap] }).status).toBe('holds');
  });

  it('stay unrated in a log that verifies after isFair is added', () => {
    const table = tableOf(handicap, { options: { lead: 1 } });
    table.act({ type: 'resign', seat: 0 });
    const games = [{ ...handicap, isFair: () => true }];
    expect(verify(exported(table), { games }).status).toBe('holds');
  });

  it('stay rated in a log that verifies after isFair has turned against them', () => {
    const table = tableOf(handicap);
    table.act({ type: 'resign', seat: 0 });
    const games = [{ ...handicap, isFair: () => false }];
    expect([table.match.setup.rated, verify(exported(table), { games }).status]).toEqual([
      true,
      'holds',
    ]);
  });

  it('were all rated in a log of an earlier format, which still verifies', () => {
    const earlier = { options: { lead: 1 }, formatVersion: 1 };
    expect(outcomeOf(handicap, earlier)).toEqual([true, 1, 'holds']);
  });
});

describe('a game that deals in secret and has no view', () => {
  const dealing = { ...stones, setUp: (_, chance) => ({ ...stones.setUp(), pin: chance.int(99) }) };
  const served = (game) => adapt(game, { file: 'game.js', edition: '', isServed: true });

  it('starts no match on a server, unless it is open', () => {
    expect(() => new Table(served(dealing))).toThrow('failed in setUp');
    expect(new Table(served({ ...dealing, open: true })).match.progress.status).toBe('playing');
  });

  it('still replays a stored match there', () => {
    const { match, log } = tableOf(dealing);
    expect(fold(new Rulebook([served(dealing)]), log)).toEqual(match);
  });
});
