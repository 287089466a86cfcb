// What a line means as a move of a game of one's own.
import type { OwnMove } from '#client';
import { eitherOf, labelOf } from '#narration';
import { commandIn, folded, isReserved } from '../../play/commands.js';
import { MoveForm } from '../../play/form/move-form.js';
import type { MoveLines } from '../../play/form/move-lines.js';
import { type Choice, choiceFor, choicesCalled, choiceShown } from './choices.js';

/** `lines` is for a game that checks its moves, whose `choices` are only examples. */
export function typedMove(
  typed: string,
  choices: readonly Choice[],
  lines?: MoveLines,
): OwnMove | MoveForm | undefined {
  const isCommand = commandIn(typed, { status: 'playing' }) !== undefined;
  if (choices.length === 0 || isReserved(typed) || (isCommand && typed.startsWith('/')))
    return undefined;
  // So "Q" plays a queen where that is shown, and otherwise quits.
  const shown = choiceShown(typed, choices);
  if (shown || isReserved(folded(typed))) return shown?.move;
  if (!lines) return choiceFor(typed, choices)?.move;

  // A slip in a command or in an example's number must not be played as free text.
  const isSlip =
    /^([/#{]|$)/.test(typed) || (lines.bare?.field.shape.kind === 'text' && /^\d+$/.test(typed));
  const own = lines.named(typed) ?? (isCommand || isSlip ? undefined : lines.alone(typed));
  const [example, another] = choicesCalled(typed, choices);
  if (!example || another || own instanceof MoveForm) return own;
  // Where the two differ only in case, the player's own spelling is the one that is meant.
  return own && spelling(own) === spelling(example.move) ? own : example.move;
}

const spelling = (move: OwnMove): string => folded(JSON.stringify(Object.entries(move).sort()));

/** What can be typed, in a few words. */
export function waysToMove(choices: readonly Choice[], lines?: MoveLines): string {
  const number = choices[0]?.marked ? '#number' : 'number';
  if (!lines)
    return choices[0]?.isOwn
      ? `a move, or its ${number}`
      : `a move's ${number}, or words to find it`;
  const { bare, openers } = lines;
  const own = bare ? `your ${labelOf(bare.field.name)}` : `${eitherOf(openers)} to make your own`;
  return `${own}, or an example's ${number}`;
}

export function helpWithMoves(lines?: MoveLines): string {
  if (!lines)
    return (
      'Type a move as it is shown, or its number. Other text lists just the moves that fit it. ' +
      'If a move has the name of a command, a slash makes it the command, as in /rules.'
    );
  const { bare, openers } = lines;
  const form = `The moves shown are only examples. Type ${eitherOf(openers)} to be asked for each part of your own.`;
  if (!bare) return form;
  const [type, field] = [labelOf(bare.type), labelOf(bare.field.name)];
  return `${form} Or type just the ${field}, with ${type} before it if it is also a command.`;
}
