import { GemfallClient } from '#client';
import { until } from './processes.mjs';

/** A typed client that lists its verdicts, and can wait for a match's last. */
export function provingClient({ url }, { token }, { proof, ...options } = {}) {
  const verdicts = [];
  const onVerdict = (matchId, verdict) => verdicts.push({ of: matchId, ...verdict });
  const client = new GemfallClient({
    server: url,
    token,
    proof: { onVerdict, ...proof },
    ...options,
  });
  const verdictOn = ({ id }) => until(() => verdicts.findLast(({ of }) => of === id));
  const resigned = async (match) => verdictOn(await client.resign(match.id));
  // A receipt that is slow to come is given up, and only another sight of the match prompts the next.
  const receiptOf = ({ id }) =>
    until(async () => client.proofs.kept((await client.read(id)).id).receipt);
  return Object.assign(client, { receiptOf, verdicts, verdictOn, resigned });
}
