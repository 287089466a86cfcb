import { useLayoutEffect } from 'preact/hooks';

/** Names the tab for as long as the caller is on show. Without a heading it leaves the tab alone. */
export function useTitle(heading: string | undefined): void {
  useLayoutEffect(() => {
    if (heading === undefined) return undefined;
    document.title = `${heading} · Gemfall`;
    const ours = document.title;
    return () => {
      // The next page may have named the tab already.
      if (document.title === ours) document.title = 'Gemfall';
    };
  }, [heading]);
}
