// Pages live in the URL's fragment, so the server has only one to serve.
import { useEffect, useState } from 'preact/hooks';

interface Route {
  readonly page: 'home' | 'match' | 'replay';
  readonly id: string;
}

export const matchLink = (id: string): string => `#/match/${id}`;
export const replayLink = (id: string): string => `#/replay/${id}`;

export function openMatch({ id }: { id: string }): void {
  location.hash = matchLink(id);
}

function current(): Route {
  const [, page, id = ''] = /^#\/(\w+)\/([\w-]+)/.exec(location.hash) ?? [];
  return { page: page === 'match' || page === 'replay' ? page : 'home', id };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = (): void => setRoute(current());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
