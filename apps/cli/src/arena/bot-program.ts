import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import {
  check,
  type ComputerTurn,
  drawFor,
  fastRandom,
  type ForwardModel,
  GameFault,
  MOST_TURN_SECONDS,
  type Move,
  seatSchema,
} from '#match';
import { type Pair, pairOf } from '#two-seats';
import { BotProcess } from './bot-process.js';
import type { Answer, Contestant, ExitReport, Failure, KnownGame } from './match-plan.js';

// What a bot's program may print, and the answers to its questions.

const lineSchema = z.object({ ask: z.unknown().optional(), move: z.unknown().optional() });
const present = z.unknown().refine((value) => value !== undefined, 'is required');
const askSchema = z.discriminatedUnion(
  'ask',
  [
    z.object({ ask: z.literal('imagine') }),
    z.object({ ask: z.literal('play'), state: present, seat: seatSchema, move: present }),
  ],
  'must be "imagine" or "play"',
);

type Ask = z.infer<typeof askSchema>;
interface Failed {
  readonly failure: Failure;
}
type Model = ForwardModel<unknown, Move>;

const illegal = (reason: string): Failed => ({
  failure: { kind: 'illegal', reason, stack: null },
});

const quoted = (text: string): string => `\`${text.slice(0, 100)}${text.length > 100 ? '…' : ''}\``;

function parseLine(line: string): Ask | { readonly move: unknown } | Failed {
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
  const checked = check(askSchema, json);
  if ('value' in checked) return checked.value;
  const faults = checked.faults.map(({ path, detail }) => `${path.join('.')} ${detail}`);
  return illegal(`printed ${quoted(line)}, in which ${faults.join('; ')}`);
}

/** The line that answers an ask. A fault in `imagine` is the game's own, and is thrown. */
function answerTo(ask: Ask, model: Model): { readonly line: object } | Failed {
  if (ask.ask === 'imagine') return { line: stateLine(model, model.imagine()) };
  const { state, seat } = ask;
  try {
    const key = keyOf(ask.move);
    const move = stateLine(model, state).legalMoves[seat]?.find((legal) => keyOf(legal) === key);
    if (move) return { line: stateLine(model, model.play(state, seat, move)) };
    return illegal(
      `asked to play ${quoted(key)}, which is not legal for seat ${seat} in that state`,
    );
  } catch (error) {
    // The state is the bot's word, and the rules were not written for what it may have made up.
    const cause = String(error instanceof GameFault ? error.cause : error).slice(0, 200);
    return illegal(`asked to play from a state on which the rules threw ${cause}`);
  }
}

function stateLine(
  model: Model,
  state: unknown,
): { readonly legalMoves: Pair<readonly Move[]>; readonly [field: string]: unknown } {
  const result = model.result(state);
  const toMove = result ? [] : model.toMove(state);
  const legalMoves = pairOf((seat) => (toMove.includes(seat) ? model.legalMoves(state, seat) : []));
  return { type: 'state', state, toMove, legalMoves, result };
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
      const said = parseLine(line);
      if (!('ask' in said)) return said;
      model ??= game.model?.(situation, fastRandom(draw.word()));
      if (!model) return illegal(`asked, but there is no forward model of ${game.id} here`);
      const answer = answerTo(said, model);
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
