import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type GemfallClient, GemfallError } from '#client';

/** The console's tokens, by server and name. Lines are only added, so none is ever lost. */
export class SavedPlayers {
  private readonly file: string;

  constructor(
    private readonly folder: string,
    private readonly server: string,
  ) {
    this.file = join(folder, 'tokens');
  }

  /** The saved player of this name that the server knows, or null. */
  async find(client: GemfallClient, name: string): Promise<GemfallClient | null> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await appendFile(this.file, '', { mode: 0o600 });
    const prefix = this.prefix(name);
    const lines = (await readFile(this.file, 'utf8')).split(/\r?\n/);
    for (const line of lines.filter((one) => one.startsWith(prefix)).reverse()) {
      const player = client.as(line.slice(prefix.length));
      if (await isKnown(player)) return player;
    }
    return null;
  }

  async register(client: GemfallClient, name: string): Promise<GemfallClient> {
    const { token } = await client.register(name);
    await appendFile(this.file, `${this.prefix(name)}${token}\n`, { mode: 0o600 });
    return client.as(token);
  }

  private prefix(name: string): string {
    return `${this.server} ${JSON.stringify(name)} `;
  }
}

async function isKnown(player: GemfallClient): Promise<boolean> {
  try {
    await player.me();
    return true;
  } catch (error) {
    if (error instanceof GemfallError && error.code === 'unauthenticated') return false;
    throw error;
  }
}
