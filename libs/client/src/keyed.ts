import { v4 as randomUuid } from 'uuid';
import type { Abortable } from './transport.js';

export interface Keyed extends Abortable {
  /** Made up for each call unless given. Give one to repeat a command after your own restart. */
  readonly idempotencyKey?: string;
}

export function keyed({
  idempotencyKey = randomUuid(),
  signal,
}: Keyed): Abortable & { headers: { 'idempotency-key': string } } {
  return { headers: { 'idempotency-key': idempotencyKey }, signal };
}
