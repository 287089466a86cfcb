// Plays Gwent against the computer or, given a match's id, joins or resumes that match.
import { GemfallClient, GemfallError, type Match, type MatchOf, type Move } from 'gemfall/client';

/** Plays its strongest unit, and passes when it has won the round or has only weather left. */
function choose({ state, you }: MatchOf<'gwent'>): Move {
  const own = state?.sides[you ?? 0];
  const other = state?.sides[you === 0 ? 1 : 0];
  const units = own?.hand?.filter((card) => card.type === 'unit') ?? [];
  const [strongest] = units.toSorted((one, another) => another.strength - one.strength);
  const won = own && other?.passed && own.total > other.total;
  return strongest && !won ? { type: 'play', cardId: strongest.id } : { type: 'pass' };
}

const server = new GemfallClient({ server: process.env.GEMFALL_SERVER ?? 'http://127.0.0.1:3000' });
const client = server.as(
  process.env.GEMFALL_TOKEN ?? (await server.register('TypeScript bot')).token,
);

const [id] = process.argv.slice(2);
let match = await (id ? client.read(id) : client.create({ game: 'gwent' }));
if (match.status === 'waiting' && (match.you === null || match.awaited.includes(match.you)))
  match = await client.join(match.id);
while (match.status === 'waiting' || match.status === 'playing') {
  const move = match.game === 'gwent' ? match.legalMoves[0] && choose(match) : match.legalMoves[0];
  // `wait` holds each answer until it is this bot's turn again.
  const read = (): Promise<Match> => client.read(match.id, { wait: 30 });
  // A 409 means that the match has changed meanwhile: the opponent may have resigned.
  const readIfChanged = (error: unknown): Promise<Match> => {
    if (error instanceof GemfallError && error.status === 409) return read();
    throw error;
  };
  match = await (move ? client.move(match.id, move, { wait: 30 }).catch(readIfChanged) : read());
}
console.log(`Match ${match.id}, as seat ${String(match.you)}: ${JSON.stringify(match.result)}`);
