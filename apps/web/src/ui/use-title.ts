import { useLayoutEffect } from 'preact/hooks';
import { SITE_TITLE } from '../site/title.js';

/** What names the tab now. An object, so that two callers with the same words are told apart. */
const titles: { page?: { text: string }; urgent?: { text: string } } = {};

function showTitle(): void {
  const title = titles.urgent ?? titles.page;
  document.title = title ? `${title.text} · ${SITE_TITLE}` : SITE_TITLE;
}

function useTitleAs(rank: keyof typeof titles, text: string | undefined): void {
  useLayoutEffect(() => {
    if (text === undefined) return undefined;
    const ours = (titles[rank] = { text });
    showTitle();
    return () => {
      // The next page may have named the tab already.
      if (titles[rank] === ours) titles[rank] = undefined;
      showTitle();
    };
  }, [text]);
}

/** Names the tab for as long as the caller is on show. Without a heading it leaves the tab alone. */
export function useTitle(heading: string | undefined): void {
  useTitleAs('page', heading);
}

/** As `useTitle`, but in place of the page's own title, and with a mark that a narrow tab still shows. */
export function useUrgentTitle(heading: string | undefined): void {
  useTitleAs('urgent', heading && `● ${heading}`);
}
