import { readFileSync } from 'node:fs';

it('keeps the image’s data folder in a volume, which the server’s user owns', () => {
  const image = readFileSync('Dockerfile', 'utf8')
    .split(/^FROM /m)
    .at(-1);
  const [, folder] = /^ENV .*GEMFALL_DATA_DIR=(\S+)/m.exec(image);
  const [, user] = /^USER (\S+)/m.exec(image);
  // Docker discards what is done to a folder after it is declared a volume.
  expect(image).toMatch(
    new RegExp(`^RUN install -d -o ${user} .*${folder}$[^]*^VOLUME ${folder}$`, 'm'),
  );
});
