import { render } from 'preact';
import { App } from './app.js';
import './styles/base.css';
import './styles/home.css';
import './styles/match.css';
import './styles/gwent.css';
import './styles/cards.css';
import './styles/rpsls.css';

render(<App />, document.getElementById('app') ?? document.body);
