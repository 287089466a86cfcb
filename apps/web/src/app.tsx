import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './art/icon.js';
import { Home } from './home/home.js';
import { useLoad } from './use-load.js';
import { MatchPage } from './match/match-page.js';
import { Pending } from './pending.js';
import { ReplayPage } from './replay/replay-page.js';
import { useRoute } from './route.js';
import { client, connection } from './session.js';

export function App(): JSX.Element {
  const { page, id } = useRoute();
  const games = useLoad(() => client().games(), []);
  const [away, setAway] = useState(false);
  useEffect(() => connection.observe(setAway), []);

  // A new page is announced from its top, as it would be after a real navigation.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (location.hash !== '') main.current?.focus({ preventScroll: true });
  }, [page, id]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <Icon name="gem" /> Gemfall
        </a>
        <p role="status" class={away ? 'away' : ''}>
          {away && 'Connection lost. Reconnecting…'}
        </p>
        <a href="/docs">API</a>
      </header>
      <main ref={main} tabIndex={-1}>
        {!games.value && <Pending error={games.error} />}
        {games.value && page === 'home' && <Home games={games.value} />}
        {games.value && page === 'match' && <MatchPage key={id} id={id} games={games.value} />}
        {games.value && page === 'replay' && <ReplayPage key={id} id={id} games={games.value} />}
      </main>
    </>
  );
}
