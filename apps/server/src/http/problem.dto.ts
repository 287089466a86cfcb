import { Field, List, Maybe, OneOf } from './fields.js';
import { type ProblemCode, PROBLEMS } from './problem.js';

export class FieldError {
  @Field('A JSON Pointer into the body or the query.') declare pointer: string;
  @Field() declare detail: string;
}

/** RFC 9457. */
export class ProblemDocument {
  @Field() declare type: string;
  @Field() declare title: string;
  @Field() declare status: number;
  @Field('Says what to do.') declare detail: string;
  @OneOf(Object.keys(PROBLEMS)) declare code: ProblemCode;
  @Maybe() @List(FieldError, 'For a bad body or query.') errors?: readonly FieldError[];
}
