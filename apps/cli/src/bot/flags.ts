import type { ServerFlags } from '../connection/connect.js';

export interface BotFlags extends ServerFlags {
  readonly only?: readonly string[];
  readonly seek?: string;
  readonly turnSeconds?: number;
  readonly tournament?: readonly string[];
  readonly deck?: string;
  readonly moveSeconds: number;
  readonly invitations: number;
  readonly matches?: number;
}
