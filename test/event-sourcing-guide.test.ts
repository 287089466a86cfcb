// What docs/event-sourcing.md says of the code is held against the code.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { textOf } from './support/docs.js';

const guide = textOf('docs/event-sourcing.md');
const squeezed = (code) => code.replace(/\s+/g, '');

/** The source of a function, class or `Class.method` in a file. */
function sourceOf(path, dottedName) {
  const find = (node, name) => {
    const members = node.statements ?? node.members;
    const inClasses = members.filter(ts.isClassDeclaration).flatMap((one) => one.members);
    return [...members, ...inClasses].find((member) => member.name?.text === name);
  };
  const file = ts.createSourceFile(path, textOf(path), ts.ScriptTarget.Latest, true);
  return dottedName.split('.').reduce(find, file).getText();
}

const hops = [...guide.matchAll(/^\| +\d+ \| \[`(.*?)`\]\((.*?)\) +\|.*\|(.*)\|$/gm)];

it('lists every hop of a move with calls that its function really makes', () => {
  expect(hops).toHaveLength(16);
  const missing = hops.flatMap(([, name, link, calls]) => {
    const source = squeezed(sourceOf(join('docs', link), name));
    return calls
      .match(/(?<=`)[^`, ][^`]*(?=`)/g)
      .filter((call) => !source.includes(squeezed(call)));
  });
  expect(missing).toEqual([]);
});

it('quotes the code as it is', () => {
  const quotes = [...guide.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```/gms)].filter(([, path]) =>
    existsSync(path),
  );
  expect(quotes).toHaveLength(2);
  for (const [, path, code] of quotes) expect(squeezed(textOf(path))).toContain(squeezed(code));
});
