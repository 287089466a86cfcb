import { useEffect, useState } from 'preact/hooks';
import { type Identity, identity } from '../session/identity.js';
import { playerChanges } from '../session/tokens.js';
import { useLoad } from '../ui/use-load.js';

let changes = 0;
playerChanges.observe(() => changes++);

/** A number that changes with who this browser is: its token, or its player's name or standing. */
export function usePlayerChanges(): number {
  const [seen, setSeen] = useState(changes);
  useEffect(() => {
    // An effect runs a moment after its render, and a change may have come between.
    setSeen(changes);
    return playerChanges.observe(() => setSeen(changes));
  }, []);
  return seen;
}

/** Undefined until the server has said. */
export function useIdentity(): Identity | undefined {
  return useLoad(identity, [usePlayerChanges()]).value;
}
