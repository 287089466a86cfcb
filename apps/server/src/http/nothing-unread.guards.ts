import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { Problem } from './problem.js';

/** Refuses every query parameter, so that nobody believes in one that the route would ignore. */
export const noQuery: CanActivate = {
  canActivate(context: ExecutionContext): boolean {
    const { query } = context.switchToHttp().getRequest<{ query: object }>();
    const names = Object.keys(query);
    if (names.length === 0) return true;
    throw Problem.invalid(names.map((name) => ({ path: [name], detail: 'is not a known field' })));
  },
};
