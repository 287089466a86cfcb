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

export function launchBrowser() {
  return chromium.launch({
    executablePath: browserPath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
}
