import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Takes files that are dropped anywhere on the page, since a browser would leave it for one that
 * missed. Says whether any are being held over it.
 */
export function useDropped(take: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(true);
    };
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      setHovering(false);
      take([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', () => setHovering(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => leaving.abort();
  }, [take]);
  return hovering;
}
