import { type ComponentChildren, createContext, Fragment, type JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { SignedOut } from '../identity/signed-out.js';
import { usePlayerChanges } from '../identity/use-identity.js';
import { BackToStart } from '../ui/notice.js';
import { Pending } from '../ui/pending.js';
import { refusals } from '../session/server.js';
import { useLoad } from '../ui/use-load.js';
import { type Admission, admissionTo, type LinkedPage } from './admission.js';
import { Hidden } from './hidden.js';

/** Lets a page tell its gate that the reader's place in the match may have changed. */
export const Recheck = createContext((): void => undefined);

interface Props {
  readonly id: string;
  readonly page: LinkedPage;
  readonly children: ComponentChildren;
}

/** Shows a match's page to whoever may see it, afresh for each player, and tells others why not. */
export function Gate({ id, page, children }: Props): JSX.Element {
  const changes = usePlayerChanges();
  const [checks, setChecks] = useState(0);
  const recheck = useCallback(() => setChecks((count) => count + 1), []);
  const { value } = useLoad(async () => {
    // Any other failure is for the page itself to report, or to get over.
    const admission = await admissionTo(id, page).catch((): Admission => ({ verdict: 'shown' }));
    return { ...admission, changes };
  }, [changes, checks]);

  const admitted = value?.verdict === 'shown' || value?.verdict === 'missed';
  useEffect(() => {
    if (!admitted) return undefined;
    const stop = refusals.observe(({ status }) => {
      if (status !== 404) return;
      // Once only, or the check's own 404 would start another.
      stop();
      recheck();
    });
    return stop;
  }, [value]);

  if (!value) return <Pending />;
  if (!admitted) return <Hidden id={id} page={page} {...value} />;
  return (
    <Recheck.Provider value={recheck}>
      {value.me?.type === 'lapsed' && <SignedOut />}
      {value.verdict === 'missed' && (
        <div class="panel banner">
          <p role="alert">Someone else took the seat first, so you are watching.</p>
          <BackToStart label="Find another match" />
        </div>
      )}
      <Fragment key={value.changes}>{children}</Fragment>
    </Recheck.Provider>
  );
}
