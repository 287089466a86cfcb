import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAGES, textOf } from './support/docs.js';
import { anonymous, emptyDatabase, hosted } from './support/index.js';

it.each(PAGES)('has no dead link in %s', (page) => {
  const headings = (path) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const dead = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !headings(target).includes(anchor));
    },
  );
  expect(dead.map(([link]) => link)).toEqual([]);
});

it('serves the OpenAPI document that is committed, and shows it', async () => {
  const server = await hosted(await emptyDatabase());
  expect(await anonymous(server).ok('GET', '/openapi.json')).toEqual(
    JSON.parse(textOf('openapi.json')),
  );
  expect((await anonymous(server).get('/docs')).text).toContain('swagger-ui');
  expect((await anonymous(server).get('/docs/swagger-ui-bundle.js')).status).toBe(200);
});
