// The phrases that the lists and a match's answer share.
import type { GameInfo, MatchSummary, Schemas } from '#client';
import { hasLeft, printableLines } from '#narration';

type Standing = Pick<MatchSummary, 'status' | 'you' | 'awaited' | 'toMove' | 'left'>;

const seatList = (seats: readonly number[]): string =>
  `${seats.length === 1 ? 'seat' : 'seats'} ${seats.join(', ')}`;

/** "your turn", or "waiting for seat 1 to join". */
export function standingOf(match: Standing): string {
  const { status, you, awaited, toMove } = match;
  switch (status) {
    case 'waiting':
      return you !== null && awaited.includes(you)
        ? 'you are invited'
        : `waiting for ${seatList(awaited)} to join`;
    case 'playing':
      if (hasLeft(match)) return 'you have left';
      return you !== null && toMove.includes(you) ? 'your turn' : `${seatList(toMove)} to move`;
    case 'finished':
    case 'cancelled':
      return status;
  }
}

/** Whoever holds a seat. It has a player's name, so it belongs in a marked line. */
export function seatLine({ type, id, name, level }: Schemas['SeatHolder']): string {
  if (type === 'player') return `player ${id}, named ${JSON.stringify(name ?? '')}`;
  return type === 'computer' ? `computer, level ${level}` : 'open';
}

/** They are the words of the game's author, whom the server's operator chose, so they are not marked. */
export function rulesLines({ name, rules, moveSchema, listsExamples }: GameInfo): string[] {
  const text = [
    `Rules of ${name}:`,
    rules?.replace(/\n\s*\n/g, '\n') ??
      'Its author gives none. Go by the board and the legal moves.',
    ...(listsExamples && moveSchema
      ? [`JSON Schema of a move: ${JSON.stringify(moveSchema)}`]
      : []),
  ];
  return text.flatMap(printableLines);
}
