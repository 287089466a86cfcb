import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What this server measures, for Prometheus. */
@Injectable()
export class Metrics implements OnApplicationShutdown {
  readonly registry = new Registry();

  readonly commandSeconds = new Histogram({
    name: 'gemfall_command_seconds',
    help: 'How long a command that committed took, from loading its match to the commit.',
    labelNames: ['command'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5],
    registers: [this.registry],
  });

  readonly conflicts = new Counter({
    name: 'gemfall_conflicts_total',
    help: 'Appends that found their match moved on, and were decided again.',
    registers: [this.registry],
  });

  /** The default metrics cannot be stopped, and would hold on to the application by its gauges. */
  onApplicationShutdown(): void {
    this.registry.clear();
  }

  /** A value that is read at each scrape. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      // The other metrics are most wanted just when the database is away.
      collect: async () => gauge.set(await Promise.resolve(read()).catch(() => NaN)),
    });
  }
}
