import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { minVersion, satisfies } from 'semver';
import { run } from './support/index.js';

describe('the package', () => {
  let packed;
  beforeAll(async () => {
    const { stdout } = await run('npm', ['pack', '--dry-run', '--ignore-scripts', '--json']);
    packed = Object.values(JSON.parse(stdout))[0].files.map(({ path }) => path);
  });
  const has = (path) => packed.some((file) => file === path || file.startsWith(`${path}/`));

  /** Each `[page, text]` where a pattern matches in the packed docs. */
  const mentions = (pattern) =>
    packed
      .filter((file) => file.endsWith('.md'))
      .flatMap((page) =>
        (readFileSync(page, 'utf8').match(pattern) ?? []).map((text) => [page, text]),
      );

  it('holds all that its docs link to', () => {
    const links = mentions(/(?<=\]\()(?!\w+:)[^)#\s]+/g);
    expect(links).toContainEqual(['README.md', 'docs/architecture.md']);
    const target = (page, link) => posix.join(posix.dirname(page), link).replace(/\/$/, '');
    expect(links.filter(([page, link]) => !has(target(page, link)))).toEqual([]);
  });

  it('holds the examples that its docs run', () => {
    const examples = mentions(/(dist\/)?examples\/[\w-]+\.\w+/g).map(([, path]) => path);
    expect(examples).toContain('dist/examples/bot.js');
    expect(examples.filter((path) => !has(path))).toEqual([]);
  });

  it('holds no installed or generated sources', () => {
    expect(packed.filter((file) => /node_modules|^libs.*\/generated\//.test(file))).toEqual([]);
  });
});

describe('the lockfile', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const refusing = (node) =>
    Object.keys(packages).filter((path) => !satisfies(node, packages[path].engines?.node ?? '*'));

  it('has only packages that accept the oldest Node that Gemfall does', () => {
    expect(refusing(minVersion(packages[''].engines.node).version)).toEqual([]);
  });

  it('leaves the build tools out of what the Dockerfile installs', () => {
    const omitted = readFileSync('Dockerfile', 'utf8').match(/(?<=^RUN .*--omit=)\w+/gm);
    const kept = ({ dev, optional, devOptional }) =>
      !(dev && omitted.includes('dev')) &&
      !(optional && omitted.includes('optional')) &&
      !(devOptional && omitted.includes('dev') && omitted.includes('optional'));
    const tools = ['prisma', 'typescript', 'vite', 'jest', '@prisma/engines'];
    expect(tools.filter((name) => kept(packages[`node_modules/${name}`]))).toEqual([]);
  });
});
