import { gemfall, scratchFolder, serve, signUp } from './support/index.js';

it('plays a match on the embedded database, through a kill -9, with the folder to itself', async () => {
  const settings = { GEMFALL_DATA_DIR: scratchFolder() };
  const first = await serve(settings);
  const player = await signUp(first);

  const second = await gemfall(['serve'], { env: { ...settings, PORT: '0' } });
  expect(second.code).toBe(2);
  expect(second.stderr).toMatch(/^Another Gemfall process is using the data folder .*\n$/);

  const match = await player.create({ options: { starter: 0 } });
  const moved = await player.move(match, match.legalMoves[0]);
  await first.kill('SIGKILL');

  const restarted = await serve(settings);
  const ended = await player.at(restarted).playOut(match);
  expect(ended.result.reason).toBe('played');
  expect((await player.at(restarted).events(match))[moved.version - 1].hash).toBe(moved.hash);

  // With no server named, the console finds this one, and starts its own once this one has stopped.
  const resume = () =>
    gemfall(['play', '--resume', match.id], { env: { ...settings, GEMFALL_TOKEN: player.token } });
  expect((await resume()).stdout).toMatch(/the match|a draw/);
  expect((await restarted.kill('SIGTERM')).code).toBe(0);
  expect(await resume()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/the match|a draw/),
    stderr: '',
  });
});
