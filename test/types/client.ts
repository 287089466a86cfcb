// Never run: the type checker reads it.
import { GemfallClient, type OwnMatch } from '../../libs/client/src/index.js';

type Words = OwnMatch<{ guesses: string[] }, { type: 'guess'; word: string }>;

export async function ownGame(typed: string): Promise<string[] | undefined> {
  const client = new GemfallClient<Words>({ server: '' });
  const { id } = await client.create({
    game: 'hidden-word',
    opponents: [{ type: 'open' }, { type: 'computer' }],
    seat: 'random',
    clock: { bankSeconds: 300 },
  });
  // @ts-expect-error A move of another shape is not one of this game's.
  await client.move(id, { type: 'guess', letters: typed });
  return (await client.move(id, { type: 'guess', word: typed })).state?.guesses;
}

/** A built-in game's seats still index its pairs. */
export async function builtIn(id: string): Promise<number | undefined> {
  const match = await new GemfallClient({ server: '' }).read(id);
  if (match.game !== 'gwent' || match.you === null) return undefined;
  return match.state?.sides[match.you].total;
}
