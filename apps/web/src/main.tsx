// First, so that the styles of a page or a game can override them.
import './styles/base.css';
import './styles/home.css';
import './styles/identity.css';
import './styles/match.css';
import { render } from 'preact';
import { config } from 'zod/mini';
import { App } from './app.js';

// The rules' schemas would otherwise try `new Function`, which the Content-Security-Policy forbids.
config({ jitless: true });

render(<App />, document.getElementById('app') ?? document.body);
