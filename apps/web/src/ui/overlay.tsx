import { type ComponentChild, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Shows what must stay within reach. An open dialog makes all else inert, so it moves in there. */
export function Overlay({ children }: { children: ComponentChild }): null {
  const [host] = useState(() => document.createElement('div'));
  useLayoutEffect(() => {
    host.style.display = 'contents';
    const place = (): void => {
      const parent = document.querySelector('dialog[open]') ?? document.body;
      if (host.parentNode !== parent) parent.append(host);
    };
    place();
    const observer = new MutationObserver(place);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    return () => {
      observer.disconnect();
      render(null, host);
      host.remove();
    };
  }, []);
  useLayoutEffect(() => render(children, host));
  return null;
}
