import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** TEST_BROWSER, or a Chromium on the PATH. Playwright's own is a download, so it is not used. */
export const browserPath =
  process.env.TEST_BROWSER ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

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
