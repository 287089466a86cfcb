import { networkInterfaces } from 'node:os';

/**
 * Where a server can be opened. An invitation's link has the address by which its host opened the
 * site, so one that listens on every interface also gives those that other machines can reach.
 */
export function greetingFor(url: string, host: string, interfaces = networkInterfaces): string {
  const isOnAll = host === '0.0.0.0' || host === '::';
  const others = Object.values(isOnAll ? interfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => Object.assign(new URL(url), { hostname: address }).origin);
  return [`Gemfall is serving at ${url}`, ...others.map((one) => `On your network: ${one}`)].join(
    '\n',
  );
}
