import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import {
  check,
  type ComputerTurn,
  drawFor,
  fastRandom,
  type ForwardModel,
  GameFault,
  type GameResult,
  MOST_SEATS,
  MOST_TURN_SECONDS,
  type Move,
  ownTeams,
  ranksIn,
  type Seat,
  winnerBy,
} from '#match';
import { whyRefused } from './arena-log.js';
import { BotProcess } from './bot-process.js';
import type { Answer, Contestant, ExitReport, Failure, KnownGame } from './match-plan.js';

// What a bot's program may print, and the answers to its questions.

const lineSchema = z.object({ ask: z.unknown().optional(), move: z.unknown().optional() });
const present = z.unknown().refine((value) => value !== undefined, 'is required');

type Ask =
  | { readonly ask: 'imagine' }
  | { readonly ask: 'play'; readonly state: unknown; readonly seat: Seat; readonly move: unknown };

/** By the number of seats, less one. */
const ASK_SCHEMAS = Array.from({ length: MOST_SEATS }, (_, last): z.ZodType<Ask> => {
  const seat = z.int().min(0).max(last);
  return z.discriminatedUnion(
    'ask',
    [
      z.object({ ask: z.literal('imagine') }),
      z.object({ ask: z.literal('play'), state: present, seat, move: present }),
    ],
    'must be "imagine" or "play"',
  );
});

type Teams = readonly number[];
interface Failed {
  readonly failure: Failure;
}
type Model = ForwardModel<unknown, Move>;

const illegal = (reason: string): Failed => ({
  failure: { kind: 'illegal', reason, stack: null },
});

const quoted = (text: string): string => `\`${text.slice(0, 100)}${text.length > 100 ? '…' : ''}\``;

function parseLine(line: string, teams: Teams): Ask | { readonly move: unknown } | Failed {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return illegal(
      `printed ${quoted(line)}, which is not JSON. Keep a message on one line, and print notes to stderr`,
    );
  }
  const { ask, move } = lineSchema.safeParse(json).data ?? {};
  if (ask === undefined || ask === null)
    return move === undefined
      ? illegal(`printed ${quoted(line)}, which is neither {"move": …} nor {"ask": …}`)
      : { move };
  const checked = check(ASK_SCHEMAS[teams.length - 1] ?? z.never(), json);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(({ path, detail }) => `${path.join('.')} ${detail}`);
  return illegal(`printed ${quoted(line)}, in which ${faults.join('; ')}`);
}

/** The line that answers an ask. A fault in `imagine` is the game's own, and is thrown. */
function answerTo(ask: Ask, model: Model, teams: Teams): { readonly line: object } | Failed {
  if (ask.ask === 'imagine') return { line: stateLine(model, model.imagine(), teams) };
  const { state, seat } = ask;
  try {
    const admitted = admit(model, ask);
    if ('move' in admitted)
      return { line: stateLine(model, model.play(state, seat, admitted.move), teams) };
    return illegal(
      `asked to play ${quoted(keyOf(ask.move))}, which is not legal for seat ${seat} in that state${admitted.why}`,
    );
  } catch (error) {
    // The state is the bot's word, and the rules were not written for what it may have made up.
    const cause = String(error instanceof GameFault ? error.cause : error).slice(0, 200);
    return illegal(`asked to play from a state on which the rules threw ${cause}`);
  }
}

/** The move as the model takes it: one that it lists, or any that passes a game's own check. */
function admit(
  model: Model,
  { state, seat, move }: Extract<Ask, { ask: 'play' }>,
): { readonly move: Move } | { readonly why: string } {
  if (model.result(state) || !model.toMove(state).includes(seat)) return { why: '' };
  if (model.admit) {
    const admitted = model.admit(state, seat, move);
    return 'move' in admitted ? admitted : { why: `. ${whyRefused(admitted)}` };
  }
  const key = keyOf(move);
  const listed = model.legalMoves(state, seat).find((legal) => keyOf(legal) === key);
  return listed ? { move: listed } : { why: '' };
}

function stateLine(model: Model, state: unknown, teams: Teams): object {
  const result = model.result(state);
  const toMove = result ? [] : model.toMove(state);
  const legalMoves = teams.map((_, seat) =>
    toMove.includes(seat) ? model.legalMoves(state, seat) : [],
  );
  return { type: 'state', state, toMove, legalMoves, result: result && ranked(result, teams) };
}

/** A game gives a winner or ranks, and a bot gets both, as it does at the end. */
function ranked(result: GameResult, teams: Teams): object {
  const ranks = ranksIn(result, teams);
  return { winner: winnerBy(ranks), ranks, scores: result.scores, text: result.text };
}

/** Equal for two moves whatever the order of their keys, and whether a field is null or missing. */
const keyOf = (move: unknown): string =>
  stringify(move, (_key, value: unknown) => value ?? undefined) ?? 'null';

/** An `exec:` contestant: a fresh process for each match, which speaks one JSON object to a line. */
export class BotProgram implements Contestant {
  private running: BotProcess | undefined;
  private hasMoved = false;

  constructor(
    private readonly game: KnownGame,
    private readonly command: string,
  ) {}

  async prepare(): Promise<void> {
    this.running ??= await BotProcess.start(this.command).catch((error: unknown) => {
      const cause = error instanceof Error ? error.message : String(error);
      throw new Error(`Cannot start exec:${this.command}: ${cause}.`);
    });
  }

  async ask(turn: ComputerTurn, seed: string, seconds: number): Promise<Answer> {
    const { running } = this;
    if (!running) throw new Error(`${this.command} has not been started.`);
    // Taken for this turn's answer, a second answer to the last would fail in a puzzling way.
    if (this.hasMoved && running.pending)
      return illegal(`printed ${quoted(running.pending)} after its move`);
    const start = performance.now();
    const answer = await this.converse(running, turn, seed, seconds);
    this.hasMoved = true;
    return { ...answer, ms: performance.now() - start };
  }

  async finish(result: object | null): Promise<ExitReport> {
    const { running } = this;
    running?.write({ type: 'end', result });
    const exitReport = await running?.part();
    this.close();
    return exitReport ?? {};
  }

  close(): void {
    this.running?.kill();
    this.running = undefined;
    this.hasMoved = false;
  }

  private async converse(
    bot: BotProcess,
    turn: ComputerTurn,
    seed: string,
    seconds: number,
  ): Promise<Answer> {
    const { game } = this;
    const { situation } = turn;
    const { teams = ownTeams(2) } = situation;
    const deadline = performance.now() + Math.min(seconds, MOST_TURN_SECONDS) * 1000;
    // The match's seed would give the deal away, so the bot and its model get only words drawn from it.
    const draw = drawFor(turn, seed);
    const extras = { seconds, random: draw.word(), canAsk: game.model !== undefined };
    bot.write({ type: 'turn', game: game.id, ...situation, ...extras });

    let model: Model | undefined;
    for (;;) {
      const line = await bot.read(deadline);
      if (line === null) return tooSlow(seconds, bot.pending);
      if (typeof line !== 'string') return { failure: line };
      const said = parseLine(line, teams);
      if (!('ask' in said)) return said;
      model ??= game.model?.(situation, fastRandom(draw.word()));
      if (!model) return illegal(`asked, but there is no forward model of ${game.id} here`);
      const answer = answerTo(said, model, teams);
      if ('failure' in answer) return answer;
      bot.write(answer.line);
    }
  }
}

function tooSlow(seconds: number, pending: string): Answer {
  const hint =
    pending && !pending.includes('\n')
      ? `It printed ${quoted(pending)}: end each line with a newline, and flush`
      : 'If it did answer, it forgot to flush stdout (in Python, print with flush=True)';
  const reason = `took more than ${seconds} s over a move. ${hint}`;
  return { failure: { kind: 'slow', reason, stack: null } };
}
