import { type Command, Option } from 'commander';
import type { BotFlags } from '../bot.js';
import { collect, wholeNumber, wholeNumberOrZero } from '../flag-values.js';
import { bankOption, incrementOption } from '../timing-flags.js';

/** Adds the flags of `BotTerms`, which the arena and `gemfall bot` share. */
export function withBotTerms(command: Command): Command {
  return command
    .option(
      '--move-seconds <seconds>',
      'a bot that takes longer over a move loses',
      wholeNumber,
      30,
    )
    .option(
      '--start-seconds <seconds>',
      "extra time for a program's first answer",
      wholeNumberOrZero,
      30,
    )
    .option(
      '--retries <n>',
      'further tries in a move after an illegal answer',
      wholeNumberOrZero,
      0,
    )
    .option('--keep-running', "let a bot's process play match after match");
}

/** `command` already has the flags of one that talks to a server. */
export function describeBot(command: Command): void {
  withBotTerms(command)
    .description("play all of a player's matches with a bot, and accept their invitations")
    .argument('<contestant>', "exec:COMMAND, the path of a bot's module, or a computer level")
    .option('--only <game>', 'leave matches of other games alone; may be repeated', collect)
    .option('--seek <game>', 'find one rated match after another')
    .option('--seats <n>', "how many seats to seek with (default: the game's fewest)", wholeNumber)
    .option('--turn-seconds <seconds>', 'the time for each turn to seek with', wholeNumber)
    .addOption(bankOption())
    .addOption(incrementOption())
    .option('--tournament <id>', 'enter this tournament; may be repeated', collect)
    .option('--deck <file>', "in gwent-full: a file, a ready deck's id or a saved deck")
    .option(
      '--at-once <n>',
      'the most matches to be in, invited or sought (default: 32, or 1 with --keep-running)',
      wholeNumber,
    )
    .addOption(
      new Option('--invitations <n>').argParser(wholeNumber).conflicts('atOnce').hideHelp(),
    )
    .option('--matches <n>', 'stop when this many have ended', wholeNumber)
    .action(async (contestant: string, flags: BotFlags) =>
      (await import('../bot.js')).bot(contestant, flags),
    );
}
