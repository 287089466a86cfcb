import type { StandardSchemaV1 } from '@standard-schema/spec';
import { stringify } from 'safe-stable-stringify';
import { ownTeams } from '#ranking';
import {
  asDrawing,
  asFairness,
  asRefusal,
  asResult,
  asSeats,
  asShownMove,
  asState,
  asTeams,
  asText,
  asValidation,
  asView,
  asWinnerOnly,
  atOnce,
} from './answers.js';
import { BrokenRule, explained } from './broken-rule.js';
import type { Chance, GameDefinition, Move, Result, Seat } from './definition.js';
import { asMoves } from './moves.js';
import { frozen } from './plain-json.js';

/** Makes the error for a member of a game that threw, or whose answer is a `BrokenRule`. */
export type Blame = (member: string, cause: unknown) => Error;

/**
 * The one way to call a definition. It is handed only frozen values, so it cannot change a match in
 * place, and each answer is checked and copied. Optional members have their defaults here.
 */
export class Rules {
  constructor(
    readonly definition: GameDefinition,
    private readonly blame: Blame,
  ) {}

  /** Without a schema, every option is unknown. */
  options(input: object): StandardSchemaV1.Result<unknown> {
    const schema = this.definition.options?.['~standard'];
    if (!schema) {
      const message = 'is not a known field';
      const issues = Object.keys(input).map((key) => ({ path: [key], message }));
      return issues.length > 0 ? { issues } : { value: {} };
    }
    // A copy with no undefined field. It is not frozen, since some libraries fill defaults in place.
    const json: unknown = JSON.parse(JSON.stringify(input));
    return this.ask('options', asValidation, () => schema.validate(json));
  }

  /** Takes the `value` that `options` gave. Without `isFair`, only the default options are fair. */
  isFair(options: unknown): boolean {
    if (this.definition.isFair)
      return this.ask('isFair', asFairness, (game) => game.isFair?.(frozen(options)));
    const defaults = this.options({});
    return !defaults.issues && textOf(defaults.value) === textOf(options);
  }

  teams(seats: number): readonly number[] {
    if (!this.definition.teams) return ownTeams(seats);
    return this.ask(
      'teams',
      (answer) => asTeams(answer, seats),
      (game) => game.teams?.(seats),
    );
  }

  /** Takes the `value` that `options` gave. */
  setUp(options: unknown, chance: Chance, seats: number): unknown {
    return this.ask('setUp', asState, (game) => game.setUp(frozen(options), chance, seats));
  }

  toMove(state: unknown, seats: number): readonly Seat[] {
    return this.ask(
      'toMove',
      (answer) => asSeats(answer, seats),
      (game) => game.toMove(frozen(state)),
    );
  }

  legalMoves(state: unknown, seat: Seat, chance: Chance): readonly Move[] {
    return this.ask('legalMoves', asMoves, (game) => game.legalMoves(frozen(state), seat, chance));
  }

  /** Only for a game that has `moveSchema`. It takes JSON text, so that the schema gets a copy. */
  moveSchema(json: string): StandardSchemaV1.Result<unknown> {
    return this.ask('moveSchema', asValidation, (game) =>
      game.moveSchema?.['~standard'].validate(JSON.parse(json)),
    );
  }

  /** Only for a game that has `refuse`. */
  refuse(state: unknown, seat: Seat, move: Move): string | null {
    return this.ask('refuse', asRefusal, (game) =>
      game.refuse?.(frozen(state), seat, frozen(move)),
    );
  }

  play(state: unknown, seat: Seat, move: Move, chance: Chance): unknown {
    return this.ask('play', asState, (game) =>
      game.play(frozen(state), seat, frozen(move), chance),
    );
  }

  /** Without `teams`, the match is in format 1 or 2. */
  result(state: unknown, teams: readonly number[] | undefined): Result | null {
    const kept = teams ? (answer: unknown): Result | null => asResult(answer, teams) : asWinnerOnly;
    return this.ask('result', kept, (game) => game.result(frozen(state)));
  }

  view(state: unknown, seat: Seat | null): unknown {
    if (!this.definition.view) return frozen(state);
    return this.ask('view', asView, (game) => game.view?.(frozen(state), seat));
  }

  /** What a viewer sees of a move while the match runs. Null means only that one was made. */
  showMove(move: Move, mover: Seat, seat: Seat | null): unknown {
    if (!this.definition.view || seat === mover) return move;
    return this.ask('showMove', asShownMove, (game) => game.showMove?.(frozen(move), mover, seat));
  }

  /** Only for a game that has `imagine`. */
  imagine(view: unknown, seat: Seat, chance: Chance): unknown {
    return this.ask('imagine', asState, (game) => game.imagine?.(frozen(view), seat, chance));
  }

  /** Empty for a game with no `draw`. */
  draw(view: unknown): string {
    if (!this.definition.draw) return '';
    return this.ask('draw', asDrawing, (game) => game.draw?.(frozen(view)));
  }

  /** Takes what `showMove` gave. Empty for a game with no `describeMove`. */
  describeMove(shown: unknown): string {
    if (!this.definition.describeMove) return '';
    return this.ask('describeMove', asText, (game) => game.describeMove?.(frozen(shown) as Move));
  }

  /** The error for a rule that shows only across several answers. */
  broken(member: string, howToMend: string): Error {
    return this.blame(member, new BrokenRule(howToMend));
  }

  private ask<T>(
    member: string,
    kept: (answer: unknown) => T,
    call: (game: GameDefinition) => unknown,
  ): T {
    try {
      return kept(atOnce(call(this.definition)));
    } catch (thrown) {
      throw this.blame(member, explained(thrown));
    }
  }
}

/** Equal for equal options, which a schema may have transformed into what JSON has no word for. */
function textOf(options: unknown): string | undefined {
  return stringify(options, (_key, value: unknown) => {
    if (value instanceof Map || value instanceof Set) return Array.from<unknown>(value);
    return value instanceof RegExp ? String(value) : value;
  });
}
