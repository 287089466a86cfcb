import { SourceMap, type SourceMapPayload } from 'node:module';
import type { BrowserBundle } from '#match';

/** `FILE:LINE` of the innermost line that the author wrote, in a browser's stack of a board. */
export function placeInBoard(stack: string, { files }: BrowserBundle): string | undefined {
  const json = new TextDecoder().decode(files.get('board.js.map')?.body);
  const map = new SourceMap(JSON.parse(json) as SourceMapPayload);
  const places = [...stack.matchAll(/\/board\.js:(\d+):(\d+)/g)].flatMap(([, line, column]) => {
    const origin = map.findOrigin(Number(line), Number(column));
    return 'fileName' in origin
      ? `${decodeURIComponent(origin.fileName)}:${origin.lineNumber}`
      : [];
  });
  return places.find((place) => !place.includes('node_modules')) ?? places[0];
}
