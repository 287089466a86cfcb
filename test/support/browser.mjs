import { chromium } from 'playwright-core';
import { systemProgram } from './processes.mjs';

/** The headless shell comes first: it builds no window for each context, which takes a second. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** TEST_BROWSER, or a Chromium on the PATH. Playwright's own is a download, so it is not used. */
export const browserPath = process.env.TEST_BROWSER ?? NAMES.map(systemProgram).find(Boolean);

const CLUB_HOST = 'club.test';

/** The same loopback address, by a name that a browser trusts no more than a club's network. */
export const insecurely = (url) => url.replace('127.0.0.1', CLUB_HOST);

export function launchBrowser() {
  return chromium.launch({
    executablePath: browserPath,
    args: [
      ...['--disable-gpu', '--disable-quic', '--disable-background-networking'],
      ...['--no-proxy-server', `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1`],
    ],
  });
}
