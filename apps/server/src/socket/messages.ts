// What a socket carries, in both directions.
import { z } from 'zod';
import { LAST_POSSIBLE_VERSION } from '#event-store';
import { check, type EventView } from '#match';
import { Problem, type ProblemDocument, PROBLEMS } from '../http/problem.js';
import type { MatchResponse } from '../matches/match.dto.js';
import type { Operation } from './json-patch.js';

const MOST_REF_LENGTH = 255;

/** As in a body, null means left out. */
const maybe = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const ref = maybe(
  z.string().max(MOST_REF_LENGTH, `must have at most ${MOST_REF_LENGTH} characters`),
);
const version = maybe(z.int().min(0).max(LAST_POSSIBLE_VERSION));
const matchId = z.string();

const clientMessage = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('hello'), ref, token: maybe(z.string()) }),
    z.strictObject({ type: z.literal('ping'), ref }),
    z.strictObject({
      type: z.literal('watch'),
      ref,
      matchId: maybe(matchId),
      after: version,
      scope: maybe(z.literal('mine')),
      patches: maybe(z.boolean()),
    }),
    z.strictObject({ type: z.literal('unwatch'), ref, matchId }),
    z.strictObject({
      type: z.literal('move'),
      ref,
      matchId,
      // Checked by the same code as the body and the header of a request.
      move: z.unknown(),
      key: maybe(z.unknown()),
      ifVersion: version,
    }),
  ],
  'must be one of: hello, watch, unwatch, move, ping',
);

export type ClientMessage = z.infer<typeof clientMessage>;
export type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;
export type Ref = string | undefined;

export type ServerMessage =
  | { type: 'welcome'; ref: Ref; playerId: string | null }
  | { type: 'done'; ref: Ref; version?: number }
  | { type: 'step'; matchId: string; events: EventView[]; match: MatchResponse }
  | { type: 'step'; matchId: string; events: EventView[]; patch: Operation[] }
  | {
      type: 'problem';
      ref: Ref | null;
      problem: ProblemDocument;
      /** The match whose watch has ended. */
      matchId?: string;
      retryAfterSeconds?: number;
    };

/** A frame that is no message, with its `ref` if that much can be read. */
export interface Unreadable {
  readonly type: 'unreadable';
  readonly ref: Ref;
  readonly problem: Problem;
}

export function readMessage(frame: Buffer, isBinary: boolean): ClientMessage | Unreadable {
  if (isBinary) return malformed('Send JSON in a text frame, not a binary one.');
  let json: unknown;
  try {
    json = JSON.parse(frame.toString());
  } catch (error) {
    return malformed(`Send valid JSON. This message is not: ${String(error).toWellFormed()}.`);
  }
  const checked = check(clientMessage, json);
  if ('value' in checked) return checked.value;
  const given = ref.safeParse(Reflect.get(Object(json), 'ref')).data;
  return {
    type: 'unreadable',
    ref: given,
    problem: Problem.invalid(checked.faults, 'The message'),
  };
}

function malformed(detail: string): Unreadable {
  return { type: 'unreadable', ref: undefined, problem: new Problem('malformed-request', detail) };
}

/** Why the server ends a socket. A code from 4000 up is 4000 and the HTTP status of the same meaning. */
export interface Closing {
  readonly code: number;
  readonly reason: string;
}

export const STOPPING: Closing = { code: 1001, reason: 'stopping' };
export const NO_HELLO: Closing = { code: 4408, reason: 'no-hello' };
export const SILENT: Closing = { code: 4408, reason: 'silent' };
export const SLOW_READER: Closing = { code: 4408, reason: 'slow-reader' };

export function closingFor({ code }: Problem): Closing {
  return { code: 4000 + PROBLEMS[code][0], reason: code };
}
