import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Database } from '#database';
import { GameFileError, useBundle } from '#game-files';
import { openDatabase } from '#open-database';
import { type Application, DATABASE_PATIENCE_MS, startForTrial } from '#server';
import type { Settings } from '#settings';
import type { Edition, Reloader } from './reloader.js';

/**
 * The API and the players' pages, as `serve` has them, with the last save's rules and a database
 * that is thrown away. The author's page needs neither, so both start when they are first asked for.
 */
export class TrialSite {
  private folder: string | undefined;
  private database: Promise<Database> | undefined;
  private running:
    { readonly edition: Edition; readonly application: Promise<Application> } | undefined;
  private stopping: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly settings: Settings,
    private readonly reloader: Reloader,
  ) {
    // Its sockets and streams end, so a page that is open comes back to the new rules.
    reloader.statuses.subscribe(() => this.running?.edition !== reloader.edition && this.retire());
  }

  /** A server that does not listen, to which requests are handed. */
  async server(): Promise<Server> {
    const { edition, statuses } = this.reloader;
    if (!edition)
      throw new GameFileError(statuses.value.failure?.lines ?? ['The game is loading.']);
    this.running ??= { edition, application: this.start(edition) };
    return (await this.running.application).app.getHttpServer();
  }

  async stop(): Promise<void> {
    this.retire();
    await this.stopping;
    await this.database?.then(
      (database) => database.close(),
      () => null,
    );
    if (this.folder !== undefined) await rm(this.folder, { recursive: true, force: true });
  }

  private async start({ rules, game }: Edition): Promise<Application> {
    await this.stopping;
    this.folder ??= mkdtempSync(join(tmpdir(), 'gemfall-dev-'));
    const settings = { ...this.settings, GEMFALL_DATA_DIR: this.folder, GEMFALL_TITLE: game.name };
    const database = await (this.database ??= openDatabase(settings, DATABASE_PATIENCE_MS));
    // The rules that are known to load, whatever has been saved since.
    for (const source of settings.GEMFALL_GAMES) useBundle(source, rules);
    return startForTrial(settings, database);
  }

  private retire(): void {
    if (!this.running) return;
    this.stopping = this.running.application.then(
      (application) => application.stop(),
      () => null,
    );
    this.running = undefined;
  }
}
