import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { RateLimits } from '../callers/rate-limits.js';
import { Tokens } from '../callers/tokens.js';
import type { Workload } from '../http/overload.js';
import { ProblemFilter } from '../http/problem.filter.js';
import { Watchers } from '../live/watchers.js';
import { Moves } from './moves.js';
import { OwnMatches } from './own-matches.js';
import { StepStreams } from './step-streams.js';

/** What all sockets share. Nest makes it once, and each session holds one reference to it. */
@Injectable()
export class SessionServices {
  readonly workload: Workload;

  constructor(
    readonly tokens: Tokens,
    readonly limits: RateLimits,
    readonly watchers: Watchers,
    readonly moves: Moves,
    readonly steps: StepStreams,
    readonly ownMatches: OwnMatches,
    readonly problems: ProblemFilter,
    http: HttpAdapterHost,
  ) {
    this.workload = http.httpAdapter.getInstance<FastifyInstance>().workload;
  }
}
