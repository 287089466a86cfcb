import type { GameInfo, ProofOptions } from 'gemfall/client';

type GameDefinition = NonNullable<ProofOptions['games']>[number];

const PATIENCE_MS = 10_000;

/** A browser remembers that an import failed, so the next try goes to another address. */
let failures = 0;

/** Imports the rules that this server shares, for the verifier. An error's message is for a player. */
export class SharedRulesLoader {
  private games: Promise<readonly GameInfo[]> | undefined;

  /** The list is asked for afresh: rules from before a restart could take a true match for a false one. */
  constructor(
    private readonly server: {
      games(options: { signal: AbortSignal }): Promise<readonly GameInfo[]>;
    },
    private readonly serverAddress: string,
  ) {}

  /** Undefined if the server does not share them. */
  async addressOf(game: string, rulesVersion: number): Promise<string | undefined> {
    this.games ??= this.server.games({ signal: AbortSignal.timeout(PATIENCE_MS) });
    const games = await this.games.catch((cause: unknown) => {
      throw new Error('The server did not say whether it shares them.', { cause });
    });
    const { sharedRules = [] } = games.find(({ id }) => id === game) ?? {};
    const path = sharedRules.find((one) => one.rulesVersion === rulesVersion)?.path;
    return path && new URL(path, this.serverAddress).href;
  }

  async load(game: string, rulesVersion: number): Promise<GameDefinition | undefined> {
    const address = await this.addressOf(game, rulesVersion);
    if (address === undefined) return undefined;
    const late = new Promise<never>((_, reject) =>
      setTimeout(() => reject(new Error('They took too long.')), PATIENCE_MS),
    );
    try {
      const loading = import(/* @vite-ignore */ `${address}#${failures}`);
      const module = (await Promise.race([loading, late])) as { default?: GameDefinition };
      if (module.default) return module.default;
      throw new Error('The module has no default export.');
    } catch (cause) {
      failures++;
      console.error(`The rules at ${address} failed.`, cause);
      throw new Error('The server shares them, but they did not load.', { cause });
    }
  }
}
