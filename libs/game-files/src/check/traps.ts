import crypto, { webcrypto } from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { BrokenRule } from '#own-game';

type Source = readonly [rule: 'luck' | 'clock', name: string, owner: object, methods: string[]];

const WHY = {
  luck: 'so a match could not be replayed from its seed. Take all luck from chance, in setUp, play or imagine: chance.int(n), chance.pick(items) or chance.shuffle(items).',
  clock:
    "so a replay would read another time from the clock. Count moves in the state instead, and leave time limits to the match's turnSeconds or clock.",
};

const NODE_RANDOM = ['randomBytes', 'randomFillSync', 'randomInt', 'randomUUID'];
const SOURCES: readonly Source[] = [
  ['luck', 'Math', Math, ['random']],
  ['luck', 'crypto', webcrypto, ['getRandomValues', 'randomUUID']],
  ['luck', 'crypto', crypto, NODE_RANDOM],
  ['clock', 'Date', Date, ['now']],
  ['clock', 'performance', performance, ['now']],
  ['clock', 'process.hrtime', process.hrtime, ['bigint']],
  ['clock', 'process', process, ['hrtime', 'uptime']],
];

/**
 * From now on, notes each use of the clock or of unseeded luck in this thread. A use still works,
 * because a game's own `catch` could hide a throw.
 */
export function setTraps(): BrokenRule[] {
  const sprung: BrokenRule[] = [];
  const note = (rule: Source[0], call: string): void => {
    if (sprung.length < 1000) sprung.push(new BrokenRule(`It calls ${call}, ${WHY[rule]}`));
  };
  const trapped = <F extends object>(original: F, rule: Source[0], call: string): F =>
    new Proxy(original, {
      apply(target, self, args): unknown {
        note(rule, call);
        return Reflect.apply(target as () => unknown, self, args);
      },
      construct(target, args, newTarget): object {
        if (args.length === 0) note(rule, `new ${call}`);
        return Reflect.construct(target as () => unknown, args, newTarget) as object;
      },
    });

  for (const [rule, name, owner, methods] of SOURCES) {
    for (const method of methods) {
      const original = Reflect.get(owner, method) as object;
      Reflect.set(owner, method, trapped(original, rule, `${name}.${method}()`));
    }
  }
  globalThis.Date = trapped(Date, 'clock', 'Date()');
  syncBuiltinESMExports();
  return sprung;
}
