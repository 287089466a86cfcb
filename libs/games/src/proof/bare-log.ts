// What can be checked of a log whose game's rules are not at hand.
import { z } from 'zod';
import { commitmentTo, firstBrokenLink, fitsARequest, readExport, setupSchema } from '#match';
import type { MatchForgery } from './forgery.js';
import type { Sources } from './kept.js';

const eventSchema = z.object({
  matchId: z.string(),
  version: z.int(),
  step: z.int(),
  type: z.string(),
  at: z.string(),
  data: z.looseObject({ entropy: z.string().optional() }).refine(fitsARequest),
  hash: z.string(),
});
const logSchema = z.tuple([eventSchema], eventSchema);

/** Checks the commitment, the chain, and that the log has an end. Null if this is no log. */
export function bareLog(json: unknown): Sources | (MatchForgery & { version: number }) | null {
  const file = readExport(json);
  if (typeof file === 'string') return null;
  const { data: events } = logSchema.safeParse(file.events);
  if (!events) return null;

  const [{ data, hash: firstHash }, second] = events;
  const seedCommitment = commitmentTo(file.seed);
  if (data.seedCommitment !== seedCommitment) {
    const reason = "The export's seed is not the one that the server committed to.";
    return { kind: 'other-seed', version: 1, reason };
  }
  const inPlace = events.map((event, index) => ({
    ...event,
    matchId: file.matchId,
    version: index + 1,
  }));
  const version = firstBrokenLink(file.seed, inPlace);
  if (version !== null)
    return { kind: 'log', version, reason: 'The event or its hash has been changed.' };
  const { length } = events;
  if (!['MatchEnded', 'MatchCancelled'].includes(events.at(-1)?.type ?? '')) {
    const reason = 'The log ends here, before the match is over.';
    return { kind: 'cut-short', version: length + 1, reason };
  }
  const joiners = second?.type === 'PlayerJoined' ? second.data.entropy : undefined;
  const setup = setupSchema.safeParse(data).data;
  return { seedCommitment, firstHash, entropy: [data.entropy, joiners], terms: setup && { setup } };
}
