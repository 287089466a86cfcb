import { type ComponentChildren, createContext, Fragment, type JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SignedOut } from '../identity/signed-out.js';
import { usePlayerChanges } from '../identity/use-identity.js';
import { Pending } from '../ui/pending.js';
import { refusals } from '../session/server.js';
import { useLoad } from '../ui/use-load.js';
import { type Admission, admissionTo, type LinkedPage } from './admission.js';
import { Hidden } from './hidden.js';
import { type EarlyCommand, TooLate } from './too-late.js';

/** Lets a page tell its gate that the server refused a command, as the match no longer waits. */
export const CameTooLate = createContext<(command: EarlyCommand) => void>(() => undefined);

interface Props {
  readonly id: string;
  readonly page: LinkedPage;
  readonly children: ComponentChildren;
}

/** Shows a match's page to whoever may see it, afresh for each player, and tells others why not. */
export function Gate({ id, page, children }: Props): JSX.Element {
  const changes = usePlayerChanges();
  const [checks, setChecks] = useState(0);
  const recheck = (): void => setChecks((count) => count + 1);
  const [late, setLate] = useState<{ command: EarlyCommand; changes: number }>();
  const { value } = useLoad(async () => {
    // Any other failure is for the page itself to report, or to get over.
    const admission = await admissionTo(id).catch((): Admission => ({}));
    return { ...admission, changes };
  }, [changes, checks, late]);

  useEffect(() => {
    if (!value || value.denial) return undefined;
    const stop = refusals.observe(({ status }) => {
      if (status !== 404) return;
      // Once only, or the check's own 404 would start another.
      stop();
      recheck();
    });
    return stop;
  }, [value]);

  if (!value) return <Pending />;
  const { me, match, denial } = value;
  if (denial) return <Hidden id={id} page={page} onChange={recheck} {...denial} />;
  return (
    <CameTooLate.Provider value={(command) => setLate({ command, changes })}>
      {me?.type === 'lapsed' && <SignedOut />}
      {match && late?.changes === changes && (
        <TooLate command={late.command} match={match} onClose={() => setLate(undefined)} />
      )}
      <Fragment key={value.changes}>{children}</Fragment>
    </CameTooLate.Provider>
  );
}
