import { z } from 'zod';
import { BUILT_IN } from '#games';
import { Rulebook } from '#match';
import { gameSchemas } from './game-schemas.js';

it("leaves out the schemas that a game of one's own has named", () => {
  const described = () => gameSchemas(new Rulebook(BUILT_IN), ['gwent'], undefined);
  const before = described();
  z.string().meta({ id: 'Seat' });
  z.object({ size: z.int() }).meta({ id: 'Player' });
  z.date().meta({ id: 'NotJson' });
  expect(before).toMatchObject({ Seat: { type: 'integer' }, Result: {}, GwentCard: {} });
  expect(described()).toEqual(before);
});
