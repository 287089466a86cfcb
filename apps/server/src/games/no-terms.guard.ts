import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { isObject } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { type Fault, Rulebook } from '#match';
import { isUuid } from '../http/fields.js';
import { UnreadBody } from '../http/json-body.js';
import { Problem } from '../http/problem.js';
import { optionSchemas } from './game-schemas.js';

/** Whom or what a request is about. An object under such a name is judged by its own fields. */
const SUBJECTS = 'player|entrant|participant|member|user|target|winner|match|tournament';
const SUBJECT = new RegExp(`^(${SUBJECTS})$`, 'i');

/** Patterns for the fields by which a sender could hope to shape a match, in any spelling. */
const TERMS = [
  ...[
    'game',
    'opponent\\w{0,5}',
    'seats?',
    'level',
    'visibility',
    'turn_?seconds',
    'seed',
    'label',
  ],
  ...['options?', 'rated', '\\w{0,20}deck\\w{0,20}', 'cards', 'card_?id', 'shape', 'if_?version'],
  ...['faction', 'leader', 'deal', 'entropy', 'listed', 'hidden', 'winner', 'result', 'move'],
  ...['ids?', `(${SUBJECTS})s?`, `[\\w-]{0,20}(${SUBJECTS})[_-]?(id|name)s?`, 'token', 'dry_?run'],
];

const TOURNAMENT_TERMS = [
  'name',
  'format',
  'rounds?',
  'matches_?per_?pairing',
  'seed\\w{1,10}',
  'pairings?',
  'status',
  'force',
  '(start|end)s?_?(at|time)',
];

type ActionRequest = FastifyRequest<{ Params: { id?: string } }>;

/**
 * For a match's actions, which read no body. HTTP clients send all sorts of bodies with a POST, and
 * those pass. One that would have changed the match is refused, so that nobody believes that it did.
 */
@Injectable()
export class NoTerms implements CanActivate {
  /** The fields of a JSON body that the route does read. */
  protected readonly taken: readonly string[] = [];
  private readonly term: RegExp;
  /** As a field's name stands in JSON, in a form or in a multipart body. */
  private readonly termInText: RegExp;

  constructor({ games }: Rulebook) {
    const options = games.flatMap((game) => Object.keys(optionSchemas(game)));
    const terms = [...this.terms(), ...options.filter((name) => /^[\w-]+$/.test(name))].join('|');
    this.term = new RegExp(`^(${terms})$`, 'i');
    this.termInText = new RegExp(`\\b(${terms})(["']? ?[:=[]|"\\r)`, 'i');
  }

  canActivate(context: ExecutionContext): boolean {
    const { body, caller, params } = context.switchToHttp().getRequest<ActionRequest>();
    // To name oneself, or what the path names, changes nothing.
    const harmless = [null, caller.id, params.id ?? null];
    const faults = body instanceof UnreadBody ? this.inText(body) : this.inJson(body, [], harmless);
    if (faults.length === 0) return true;
    throw Problem.invalid(faults);
  }

  protected terms(): readonly string[] {
    return TERMS;
  }

  protected isTerm(key: string, value: unknown): boolean {
    return this.term.test(key) && !(isObject(value) && SUBJECT.test(key));
  }

  private inJson(json: unknown, path: readonly string[], harmless: readonly unknown[]): Fault[] {
    if (typeof json !== 'object' || json === null) return [];
    const unread = Object.entries(json).filter(
      ([key]) => path.length > 0 || !this.taken.includes(key),
    );
    return unread.flatMap(([key, value]) =>
      !harmless.includes(value) && this.isTerm(key, value)
        ? [faultAt([...path, key])]
        : this.inJson(value, [...path, key], harmless),
    );
  }

  private inText({ bytes, problem }: UnreadBody): Fault[] {
    const name = this.termInText.exec(bytes.toString())?.[1];
    if (name === undefined) return [];
    if (!this.taken.includes(name)) return [faultAt([name])];
    return [{ path: [name], detail: `could not be read. ${problem.message.replace(/\.$/, '')}` }];
  }
}

export const JOIN_FIELDS = ['deck', 'entropy'];
export const REMATCH_FIELDS = ['deal', 'entropy'];

/** A join may bring a deck and entropy. Any other term is refused as where no body is read. */
@Injectable()
export class JoinTerms extends NoTerms {
  protected override readonly taken = JOIN_FIELDS;
}

@Injectable()
export class RematchTerms extends NoTerms {
  protected override readonly taken = REMATCH_FIELDS;
}

/** For a tournament's actions. */
@Injectable()
export class TournamentTerms extends NoTerms {
  protected override terms(): readonly string[] {
    return [...TERMS, ...TOURNAMENT_TERMS];
  }

  /** Under whatever name an id comes, its sender may have meant that entrant. */
  protected override isTerm(key: string, value: unknown): boolean {
    return super.isTerm(key, value) || isUuid(value);
  }
}

/** A tournament's seeds are picked after its entries, so entropy in one would prove nothing. */
@Injectable()
export class EntryTerms extends TournamentTerms {
  protected override readonly taken = ['deck'];
}

/** Just these fields, of a body that may be anything. */
export function fieldsOf(body: unknown, names: readonly string[]): object {
  return Object.fromEntries(
    Object.entries(isObject(body) ? body : {}).filter(([name]) => names.includes(name)),
  );
}

function faultAt(path: readonly string[]): Fault {
  const detail =
    'cannot be set here: this route acts for its caller, on what its path names, and on the terms that were set at creation. Leave it out';
  return { path, detail };
}
