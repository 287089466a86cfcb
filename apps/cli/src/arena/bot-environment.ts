/** The environment that a bot is handed: ours, less the tokens. */
export function botEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^GEMFALL_(OPERATOR_)?TOKEN$/i.test(name)),
  );
}
