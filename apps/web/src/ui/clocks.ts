/** The times for a turn that a form offers. Each id is in seconds. */
export const CLOCKS = [
  { id: '86400', name: 'A day' },
  { id: '300', name: '5 minutes' },
  { id: '120', name: '2 minutes' },
  { id: '60', name: '1 minute' },
];
