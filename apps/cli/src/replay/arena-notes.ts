import { z } from 'zod';

/** As much of a bot's path as a board has room for. The end tells most. */
const MOST_NAME_LENGTH = 40;

const name = z.string().transform((path) => {
  const letters = Array.from(path);
  return letters.length > MOST_NAME_LENGTH
    ? `…${letters.slice(1 - MOST_NAME_LENGTH).join('')}`
    : path;
});

const notesSchema = z.object({
  names: z.tuple([name, name]),
  forfeits: z.array(z.object({ seat: z.literal([0, 1]), reason: z.string().max(10_000) })).max(2),
});

/** What the arena saved beside a match's events. It is no part of the proof, so it may be missing. */
export function arenaNotesIn(json: unknown): z.infer<typeof notesSchema> | undefined {
  return z.object({ arena: notesSchema }).safeParse(json).data?.arena;
}
