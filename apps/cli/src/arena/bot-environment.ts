/** With any of these, a bot could play as someone else, sign receipts, or read every match's seed. */
const SECRETS = /^(GEMFALL_(TOKEN|OPERATOR_TOKEN|SIGNING_KEY)|DATABASE_URL|PGPASSWORD)$/i;

/** The environment that a bot is handed: ours, less Gemfall's secrets. */
export function botEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRETS.test(name)));
}
