import type { JSX } from 'preact';
import { serverAddress } from '../session/server.js';
import { signInLink } from '../ui/route.js';
import { ShareLink } from '../ui/share-link.js';

export function SignInLink({ label, token }: { label: string; token: string }): JSX.Element {
  return <ShareLink label={label} link={serverAddress + signInLink(token)} />;
}
