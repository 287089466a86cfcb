/** A token as a server would make it, for `setToken`. */
export function newToken(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));
  return `gf_${base64.replaceAll('+', '-').replaceAll('/', '_').replace('=', '')}`;
}
