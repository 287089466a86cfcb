// First, so that the styles of the page and of a table can override them.
import '../styles/base.css';
import '../styles/home.css';
import '../styles/identity.css';
import '../styles/match.css';
import { render } from 'preact';
import { AuthorPage } from './author-page.js';
import { SeatPage } from './seat-page.js';
import './dev.css';

// The author's page shows each seat in a frame, which loads this same page.
const page = parent === window ? <AuthorPage /> : <SeatPage />;
render(page, document.getElementById('app') ?? document.body);
