export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));

export function latencies(values) {
  return {
    count: values.length,
    p50: rounded(median(values)),
    p99: rounded(percentile(values, 0.99)),
    max: rounded(percentile(values, 1)),
  };
}

/** Prints rows as a Markdown table, with the first one's keys as its headings. */
export function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const rule = headings.map((key) => (typeof rows[0][key] === 'string' ? '---' : '--:'));
  const cells = rows.map((row) => headings.map((key) => row[key]?.toLocaleString('en') ?? ''));
  for (const line of [headings, rule, ...cells]) console.log(`| ${line.join(' | ')} |`);
}
