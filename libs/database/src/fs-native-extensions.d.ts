// Held at 1.4, which ships no types: 1.6 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file. False if another holds one. */
  export function tryLock(descriptor: number): boolean;
}
