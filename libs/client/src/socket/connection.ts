// What travels on `/v1/socket`. OpenAPI cannot describe a socket, so the envelopes are written here.
import WebSocket from 'isomorphic-ws';
import type { AnyEvent, AnyMatch, ProblemDocument } from '../shapes.js';
import { isLast } from '../stream.js';
import { applyPatch, type Operation } from './apply-patch.js';

export interface MoveOrder {
  readonly matchId: string;
  readonly move: object;
  readonly ifVersion?: number;
  readonly key: string;
}

/** What a client asks for. It goes out with a `ref`, which comes back in the answer. */
export type ClientMessage =
  | { readonly type: 'watch'; readonly matchId: string; readonly after: number }
  | { readonly type: 'watch'; readonly scope: 'mine' }
  | { readonly type: 'unwatch'; readonly matchId: string }
  | { readonly type: 'ping' }
  | ({ readonly type: 'move' } & MoveOrder);

export type Answer =
  | { readonly type: 'done'; readonly ref: string; readonly version?: number }
  | {
      readonly type: 'problem';
      readonly ref: string | null;
      /** Set when a watch that had begun has ended early for this match. */
      readonly matchId?: string;
      readonly problem: ProblemDocument;
    };

export interface Step {
  readonly type: 'step';
  readonly matchId: string;
  readonly events: readonly AnyEvent[];
  readonly match: AnyMatch;
}

export type ServerMessage = Answer | Step | { readonly type: 'welcome' };

/** As it travels, a step has either the match, or a patch on the one in that match's last step. */
type LeanStep = Omit<Step, 'match'> & { readonly match?: AnyMatch; readonly patch?: Operation[] };

/** After this long with no message a connection is probed, and after as long again it is given up. */
const SILENCE_MS = 10_000;

/** Whoever listens is told of each message, and then null when the connection has closed. */
export type Listener = (message: ServerMessage | null) => void;

/** One connection, from its hello to its end. It asks for patches, and tells of whole matches. */
export class SocketConnection {
  readonly listeners = new Set<Listener>();
  state: 'opening' | 'open' | 'closed' = 'opening';
  private socket: WebSocket | undefined;
  private refs = 0;
  /** Each watched match as its last step left it. Listeners get copies, which they may change. */
  private readonly held = new Map<string | undefined, AnyMatch>();
  /** By `ref`. Until the server has agreed to an unwatch, that match's patches may still come. */
  private readonly unwatching = new Map<string | null, string>();
  private silence: ReturnType<typeof setTimeout> | undefined;

  dial(server: string, token: string | undefined): void {
    if (this.state === 'closed') return;
    const socket = new WebSocket(`${server.replace(/^http/i, 'ws').replace(/\/$/, '')}/v1/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token }));
    socket.onmessage = ({ data }) => this.hear(data);
    socket.onerror = socket.onclose = this.close;
    this.socket = socket;
    this.silence = setTimeout(this.close, SILENCE_MS);
  }

  /** Gives the `ref` that the answer will carry. */
  send(ask: ClientMessage): string {
    const ref = String(++this.refs);
    const patches = ask.type === 'watch' || undefined;
    if (ask.type === 'unwatch') this.unwatching.set(ref, ask.matchId);
    if (this.state === 'open') this.socket?.send(JSON.stringify({ ...ask, ref, patches }));
    return ref;
  }

  readonly close = (): void => {
    if (this.state === 'closed') return;
    this.state = 'closed';
    clearTimeout(this.silence);
    this.socket?.close();
    // Node would stay up for the other side's goodbye, which a dead connection never brings.
    if (this.socket && 'terminate' in this.socket) this.socket.terminate();
    this.tell(null);
  };

  private hear(data: unknown): void {
    if (this.state === 'closed') return;
    const message = parse(data);
    if (this.state === 'opening' && message?.type === 'welcome') this.state = 'open';
    if (!message || this.state !== 'open') {
      this.close();
      return;
    }
    clearTimeout(this.silence);
    this.silence = setTimeout(this.probe, SILENCE_MS);
    if (message.type === 'step') {
      this.hearStep(message);
      return;
    }
    if (message.type !== 'welcome') {
      this.held.delete(
        message.type === 'done' ? this.unwatching.get(message.ref) : message.matchId,
      );
      this.unwatching.delete(message.ref);
    }
    this.tell(message);
  }

  /** After a patch that fits nothing, the next connection starts again from whole matches. */
  private hearStep({
    matchId,
    events,
    match = this.held.get(matchId),
    patch = [],
  }: LeanStep): void {
    if (!match || !applyPatch(match, patch)) {
      this.close();
      return;
    }
    if (events.some(isLast)) this.held.delete(matchId);
    else this.held.set(matchId, match);
    this.tell({ type: 'step', matchId, events, match: structuredClone(match) });
  }

  /** A page cannot see the server's pings, so it sends one of its own. */
  private readonly probe = (): void => {
    this.send({ type: 'ping' });
    this.silence = setTimeout(this.close, SILENCE_MS);
  };

  private tell(message: ServerMessage | null): void {
    for (const listener of [...this.listeners]) listener(message);
  }
}

export function answers(ref: string, message: ServerMessage): message is Answer {
  return 'ref' in message && message.ref === ref;
}

/** Null for what no Gemfall server sends. */
function parse(data: unknown): ServerMessage | null {
  try {
    const message: unknown = JSON.parse(String(data));
    return typeof message === 'object' ? (message as ServerMessage | null) : null;
  } catch {
    return null;
  }
}
