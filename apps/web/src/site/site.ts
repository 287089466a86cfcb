import type { Site } from 'gemfall/client';
import { client } from '../session/server.js';
import { useLoad } from '../ui/use-load.js';

let asked: Promise<Site> | undefined;
let known: Site | undefined;

/** What `GET /v1/site` says. It is asked for once, unless that fails. */
export async function readSite(): Promise<Site> {
  try {
    return (known = await (asked ??= client().site()));
  } catch (error) {
    asked = undefined;
    throw error;
  }
}

/** The same, for a component. Undefined until it has arrived. */
export function useSite(): Site | undefined {
  return useLoad(readSite, []).value ?? known;
}
