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
