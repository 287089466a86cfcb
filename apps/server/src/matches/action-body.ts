// HTTP clients send all sorts of bodies with a POST, so an action such as `resign` ignores its body.
// But it refuses a field that would have changed the outcome, so that nobody believes that it did.
import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  type Type,
  UseGuards,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBody } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { type Fault, Rulebook } from '#match';
import { optionSchemas } from '../games/game-schemas.js';
import { fieldsOf, isUuid } from '../http/fields.js';
import { UnreadBody } from '../http/json-body.js';
import { Problem } from '../http/problem.js';
import { bodyAs } from '../http/validation.js';

/** What an action cannot change, by the names of the fields that set it elsewhere. */
export interface SettledTerms {
  readonly names: readonly string[];
  /** Any name that starts with one of these is refused too. */
  readonly prefixes: readonly string[];
  /** True if any id is refused too, besides the caller's own and the path's. */
  readonly hasIds?: true;
}

interface Declared {
  readonly terms: SettledTerms;
  /** The fields that the route does read. */
  readonly read: readonly string[];
}

const Declared = Reflector.createDecorator<Declared>();

/** Declares a route as an action, which reads the fields of `dto` and no others. */
export function ActionBody(terms: SettledTerms, dto?: Type): MethodDecorator {
  return applyDecorators(
    Declared({ terms, read: dto ? fieldsOf(dto) : [] }),
    UseGuards(ActionBodyGuard),
    ...(dto ? [ApiBody({ type: dto, required: false })] : []),
  );
}

/** Hands an action those fields, from a body that may be anything. */
export const FieldsFor = createParamDecorator(
  (dto: Type<object>, context: ExecutionContext): object => {
    const { body } = context.switchToHttp().getRequest<FastifyRequest>();
    const sent = Object.entries(isObject(body) ? body : {});
    return bodyAs(dto, Object.fromEntries(sent.filter(([name]) => fieldsOf(dto).includes(name))));
  },
);

/** Whom or what a request is about. An object under such a name is judged by its own fields. */
const SUBJECTS = [
  'player',
  'entrant',
  'participant',
  'member',
  'user',
  'target',
  'winner',
  'match',
  'tournament',
];
/** A field's name, as it stands in JSON, in a form or in a multipart body. */
const NAME_IN_TEXT = /(?<![\w-])([\w-]{1,60})(?:["']? ?[:=[]|"\r)/g;
const SETTLED =
  'cannot be set here: this route acts for its caller, on what its path names, and on the terms that were set at creation. Leave it out';

/** So that `turnSeconds`, `turn_seconds` and `TurnSecond` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[_-]|s$/g, '');

@Injectable()
class ActionBodyGuard implements CanActivate {
  private readonly optionNames: readonly string[];

  constructor(
    private readonly reflector: Reflector,
    { games }: Rulebook,
  ) {
    this.optionNames = games.flatMap((game) => Object.keys(optionSchemas(game)));
  }

  canActivate(context: ExecutionContext): boolean {
    const { body, caller, params } = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Params: { id?: string } }>>();
    if (body === undefined) return true;
    const { terms, read } = this.reflector.get(Declared, context.getHandler());
    const names = new Set([...terms.names, ...SUBJECTS, ...this.optionNames].map(plain));
    const isSettled = (name: string, value?: unknown): boolean => {
      // To name oneself, or what the path names, changes nothing.
      if (value === null || value === caller.id || (value && value === params.id)) return false;
      if (isObject(value) && SUBJECTS.includes(name.toLowerCase())) return false;
      return (
        names.has(plain(name)) ||
        terms.prefixes.some((prefix) => plain(name).startsWith(prefix)) ||
        namesSomething(plain(name)) ||
        (terms.hasIds === true && isUuid(value))
      );
    };
    const faults =
      body instanceof UnreadBody
        ? faultsInText(body, read, isSettled)
        : faultsInJson(body, [], read, isSettled);
    if (faults.length > 0) throw Problem.invalid(faults);
    return true;
  }
}

type Test = (name: string, value?: unknown) => boolean;

/** Such as `targetPlayerId`, `cardId` or `myDeck`. */
function namesSomething(name: string): boolean {
  const owner = /^(.+)(id|name)$/.exec(name)?.[1] ?? '';
  return name.includes('deck') || [...SUBJECTS, 'card'].some((one) => owner.endsWith(one));
}

function faultsInJson(
  json: unknown,
  path: readonly string[],
  read: readonly string[],
  isSettled: Test,
): Fault[] {
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json).flatMap(([name, value]) => {
    if (read.includes(name)) return [];
    if (isSettled(name, value)) return [{ path: [...path, name], detail: SETTLED }];
    return faultsInJson(value, [...path, name], [], isSettled);
  });
}

function faultsInText(
  { bytes, problem }: UnreadBody,
  read: readonly string[],
  isSettled: Test,
): Fault[] {
  for (const [, name = ''] of bytes.toString().matchAll(NAME_IN_TEXT)) {
    if (!isSettled(name)) continue;
    const unread = `could not be read. ${problem.message.replace(/\.$/, '')}`;
    return [{ path: [name], detail: read.includes(name) ? unread : SETTLED }];
  }
  return [];
}
