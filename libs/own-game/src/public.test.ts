import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The packages that a module loads, directly or not. */
function packagesOf(file) {
  const imports = readFileSync(file, 'utf8').matchAll(
    /^(?:import|export) (?!type )[^;]*from '(.*)';/gm,
  );
  return [...imports].flatMap(([, name]) => {
    if (name.startsWith('#')) return packagesOf(`libs/${name.slice(1)}/src/index.ts`);
    return name.startsWith('.') ? packagesOf(join(dirname(file), name.replace(/js$/, 'ts'))) : name;
  });
}

it('loads neither the server nor a module of Node with every game', () => {
  expect([...new Set(packagesOf('libs/own-game/src/public.ts'))]).toEqual([
    'safe-stable-stringify',
  ]);
});
