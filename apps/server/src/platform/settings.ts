import envPaths from 'env-paths';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { check } from '#match';
import { signingKeySetting } from './signing-key-setting.js';

const wholeNumber = (least: number, most: number): z.ZodType<number> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most,
      `must be a whole number from ${least} to ${most}`,
    )
    .transform(Number);

const listOf = (what: string, fits: (item: string) => boolean): z.ZodType<string[]> =>
  z
    .string()
    .transform((text) =>
      text
        .split(',')
        .map((item) => item.trim())
        .filter(Boolean),
    )
    .refine((items) => items.every(fits), `must be a comma-separated list of ${what}`);

const isRange = (text: string): boolean =>
  z.union([z.cidrv4(), z.cidrv6()]).safeParse(text).success && ipaddr.isValidCIDR(text);

const isOrigin = (text: string): boolean =>
  text === '*' || (/^https?:\/\/[^/?#]+\/?$/i.test(text) && URL.canParse(text));

export const LONGEST_TITLE = 60;

const title = z
  .string()
  .trim()
  .refine(
    (text) => text !== '' && Array.from(text).length <= LONGEST_TITLE,
    `must have from 1 to ${LONGEST_TITLE} characters`,
  )
  .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, 'must be one line, with no control characters');

/** Who may become a player: anyone, whom the operator creates, or whom the provider signs in. */
export const SIGN_UPS = ['open', 'operator', 'oidc'] as const;

/** True of a URL whose answers nobody on the network can change. */
export function isSecureUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback);
}

const issuer = z
  .string()
  .refine(isSecureUrl, 'must be an https: URL, or an http: one on loopback')
  .refine(
    (text) => !/[?#]|\/\/[^/]*@|\/\.well-known\//.test(text),
    'must be the issuer alone, with no password, query or /.well-known/ path',
  )
  .transform((text) => new URL(text).href);

const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL that starts with postgres://')
    .optional(),
  GEMFALL_DATA_DIR: z.string().default(() => envPaths('gemfall', { suffix: '' }).data),
  GEMFALL_TITLE: title.default('Gemfall'),
  GEMFALL_GAMES: listOf('files or packages', () => true).default([]),
  GEMFALL_BUILT_IN: listOf('ids', () => true)
    .refine(
      (ids) => ids.length === 1 || (ids.length > 1 && !ids.includes('none')),
      'must be either a comma-separated list of built-in games, or none',
    )
    .transform((ids) => ids.filter((id) => id !== 'none'))
    .optional(),
  GEMFALL_OPERATOR_TOKEN: z
    .string()
    .regex(/^[!-~]{32,}$/, 'must be at least 32 characters of ASCII, with no spaces')
    .optional(),
  GEMFALL_SIGNING_KEY: signingKeySetting.optional(),
  GEMFALL_SIGNUP: z.enum(SIGN_UPS).default('open'),
  GEMFALL_OIDC_ISSUER: issuer.optional(),
  GEMFALL_OIDC_CLIENT_ID: z.string().optional(),
  GEMFALL_OIDC_CLIENT_SECRET: z.string().optional(),
  GEMFALL_RATE_LIMIT: wholeNumber(0, 1_000_000_000).default(6000),
  GEMFALL_TRUST_PROXY: listOf('CIDR ranges, such as 10.0.0.0/8', isRange).default([]),
  GEMFALL_CORS_ORIGINS: listOf('origins, such as https://example.com', isOrigin)
    .transform((origins) =>
      origins.map((origin) => (origin === '*' ? origin : new URL(origin).origin)),
    )
    .default([]),
  GEMFALL_WEBHOOK_ALLOW: listOf('CIDR ranges, such as 127.0.0.0/8', isRange).default([]),
  GEMFALL_WEBHOOK_RETRY_SECONDS: listOf('seconds, such as 5,300', (item) =>
    /^\d{1,7}(\.\d+)?$/.test(item),
  )
    .transform((items) => items.map(Number))
    .optional(),
  GEMFALL_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

/** What the environment says, checked, under the variables' own names. */
export type Settings = Readonly<z.infer<typeof settingsSchema>>;
export const SETTINGS = Symbol('Settings');

/** The server cannot start as it is set up. The message names what to change. */
export class StartError extends Error {}

/** Refuses a provider that is only half set up. */
function requireWholeProvider(settings: Settings): Settings {
  const names = ['GEMFALL_OIDC_ISSUER', 'GEMFALL_OIDC_CLIENT_ID'] as const;
  const missing = names.filter((name) => settings[name] === undefined).join(' and ');
  const given = [...names, 'GEMFALL_OIDC_CLIENT_SECRET' as const].find((name) => settings[name]);
  const cause =
    settings.GEMFALL_SIGNUP === 'oidc' ? 'GEMFALL_SIGNUP is oidc' : given && `${given} is`;
  if (missing && cause) throw new StartError(`${missing} must be set, since ${cause}.`);
  return settings;
}

/** A variable that is set to nothing counts as unset. Values are never quoted: some are secret. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const checked = check(settingsSchema, given);
  if ('value' in checked) return requireWholeProvider(checked.value);
  throw new StartError(
    checked.faults.map(({ path, detail }) => `${String(path[0])} ${detail}.`).join(' '),
  );
}
