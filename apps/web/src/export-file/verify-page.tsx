import type { JSX } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { printable } from '#narration';
import { Explanation, Headline } from '../proof/explanation.js';
import { NO_VERIFIER, toneOf } from '../proof/finding.js';
import { client } from '../session/index.js';
import { Explained, Refusal } from '../ui/refusal.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';
import { FileReplay } from './file-replay.js';
import type { Opened } from '../verifier/open-files.js';
import { useDropped } from './use-dropped.js';
import './verify-page.css';

const HEADING = 'Verify and replay a match';
const KEYS_WAIT_MS = 5000;

/** A file can be judged without them, so a server that is away holds nothing up for long. */
const keysOfServer = (): Promise<unknown> =>
  client()
    .keys({ signal: AbortSignal.timeout(KEYS_WAIT_MS) })
    .catch(() => undefined);

async function open(files: readonly File[]): Promise<Opened> {
  const { openFiles } = await import('../verifier/open-files.js').catch(() => {
    throw new Explained(NO_VERIFIER);
  });
  return openFiles(files, keysOfServer);
}

export function VerifyPage({ games }: { games: readonly GameInfo[] }): JSX.Element {
  useTitle(HEADING);
  const field = useRef<HTMLInputElement>(null);
  const [given, setGiven] = useState<{ files: readonly File[]; count: number }>();
  const take = useCallback((files: File[]) => {
    if (files.length > 0) setGiven((last) => ({ files, count: (last?.count ?? 0) + 1 }));
  }, []);
  const hovering = useDropped(take);
  const pick = (input: HTMLInputElement): void => {
    take([...(input.files ?? [])]);
    // So that the same file can be picked again once it has been mended.
    input.value = '';
  };

  return (
    <div class="verify">
      <section class={hovering ? 'panel file-drop hovering' : 'panel file-drop'}>
        <h1>{HEADING}</h1>
        <p>
          Drop the export of a match or a tournament here. It is checked on this device and is not
          uploaded, and you need no account.
        </p>
        <button class="button primary" onClick={() => field.current?.click()}>
          Choose an export
        </button>
        <input
          ref={field}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => pick(currentTarget)}
        />
        <p class="hint">
          A match's end screen has it under <b>Details</b>. You can add your receipt, and the keys
          of another server that signed it.
        </p>
      </section>
      {given && <Judged key={given.count} files={given.files} games={games} />}
    </div>
  );
}

function Judged({
  files,
  games,
}: {
  files: readonly File[];
  games: readonly GameInfo[];
}): JSX.Element {
  const { value, error } = useLoad(() => open(files), [files]);
  if (error !== undefined) return <Refusal reason={error} />;
  return (
    <>
      <section class={`panel proof ${value ? toneOf(value.report) : ''}`} aria-label="Proof">
        <Headline report={value?.report} />
        {value && <p class="hint">{printable(value.name)}</p>}
        {value && <Explanation report={value.report} />}
      </section>
      {value && value.matches.length > 0 && <FileReplay matches={value.matches} games={games} />}
    </>
  );
}
