// Adds up Jest's reports and the linters' exit code, which counts as one check.
import { existsSync, readFileSync } from 'node:fs';

const [lintExitCode, ...reports] = process.argv.slice(2);
let [passed, failed] = lintExitCode === '0' ? [1, 0] : [0, 1];
for (const path of reports) {
  if (!existsSync(path)) {
    failed++;
    continue;
  }
  const report = JSON.parse(readFileSync(path, 'utf8'));
  passed += report.numPassedTests;
  failed += report.numFailedTests + report.numPendingTests + report.numRuntimeErrorTestSuites;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
