import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type AnyMatch, type GemfallClient, GemfallError } from '#client';
import { flushFile, flushFolderAndParents } from '#flush';

/** The console's tokens, by server and name. Lines are only added, so none is ever lost. */
export class SavedPlayers {
  readonly file: string;

  constructor(
    private readonly folder: string,
    private readonly server: string,
  ) {
    this.file = join(folder, 'tokens');
  }

  /** The latest token under this name that the server knows. */
  async find(client: GemfallClient<AnyMatch>, name: string): Promise<string | undefined> {
    for (const token of await this.tokensOf(name))
      if (await isKnown(client.as(token))) return token;
    return undefined;
  }

  /** The latest first. Some may be dead, or of another database that was at this address. */
  async tokensOf(name: string): Promise<string[]> {
    const prefix = this.prefix(name);
    const lines = (await this.read()).split(/\r?\n/).filter((line) => line.startsWith(prefix));
    return lines.map((line) => line.slice(prefix.length)).reverse();
  }

  /** Ends once the token is on the disk: a player's matches are no use without it. */
  async add(name: string, token: string): Promise<void> {
    const saved = await this.read();
    // A power cut can leave half a line, which must not swallow this one.
    const gap = saved === '' || saved.endsWith('\n') ? '' : '\n';
    await appendFile(this.file, `${gap}${this.prefix(name)}${token}\n`);
    await flushFile(this.file);
    await flushFolderAndParents(this.folder);
  }

  /** Makes the file if there is none. */
  private async read(): Promise<string> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await appendFile(this.file, '', { mode: 0o600 });
    return readFile(this.file, 'utf8');
  }

  private prefix(name: string): string {
    return `${this.server} ${JSON.stringify(name)} `;
  }
}

async function isKnown(player: GemfallClient<AnyMatch>): Promise<boolean> {
  try {
    await player.me();
    return true;
  } catch (error) {
    if (error instanceof GemfallError && error.code === 'unauthenticated') return false;
    throw error;
  }
}
