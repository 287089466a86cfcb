/** A thread's output travels by messages, and what is still on its way is lost when it is ended. */
export async function flushPrinted(): Promise<void> {
  if (process.stderr.writableLength > 0)
    await new Promise((resolve) => process.stderr.write('', resolve));
}
