// Keeps webhooks from being aimed at the server's own network.
import ipaddr from 'ipaddr.js';

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

export const NOT_ALLOWED = 'is not a public address, and GEMFALL_WEBHOOK_ALLOW does not cover it';

/** True for a public address, or one in an allowed range. IPv4 dressed as IPv6 counts as IPv4. */
export function mayReach(text: string, allowedRanges: readonly string[]): boolean {
  const address = ipaddr.process(text);
  const isPublic =
    address.range() === 'unicast' &&
    (address instanceof ipaddr.IPv4 || address.match(GLOBAL_UNICAST));
  return (
    isPublic ||
    allowedRanges
      .map((range) => ipaddr.parseCIDR(range))
      .some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits))
  );
}

/** The address that a URL gives in place of a name. `URL` has already turned `0x7f.1` into dots. */
export function literalIn({ hostname }: URL): string | null {
  const host = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) ? host : null;
}

/** What is wrong with an endpoint's URL, as far as can be told without looking a name up. */
export function faultInUrl(text: string, allowedRanges: readonly string[]): string | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol)) return 'must be an http or https URL';
  try {
    decodeURIComponent(`${url.username}:${url.password}`);
  } catch {
    return 'must write each % in its user name or password as %25';
  }
  const literal = literalIn(url);
  return literal === null || mayReach(literal, allowedRanges) ? null : NOT_ALLOWED;
}
