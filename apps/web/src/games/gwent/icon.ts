import { iconsOf } from '../../art/icon.js';

export const Icon = iconsOf({
  melee: 'M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-4 4',
  ranged: 'M6 3c9 2 13 6 15 15zM3 21 17 7m0 0h-4m4 0v4M3 17h4v4',
  siege: 'M5 21V10L4 9V4h3v2h3V4h4v2h3V4h3v5l-1 1v11zM10 21v-4a2 2 0 0 1 4 0v4',
  'morale-boost': 'M6 22V3m0 1h13l-3 4.5L19 13H6',
  'tight-bond': 'M9 7a5 5 0 1 0 0 10A5 5 0 0 0 9 7zm6 0a5 5 0 1 0 0 10 5 5 0 0 0 0-10z',
  'biting-frost': 'M12 2v20M3.5 7l17 10m0-10-17 10M9 4l3 3 3-3M9 20l3-3 3 3',
  'impenetrable-fog': 'M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0',
  'torrential-rain':
    'M7 14a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10 1 3.5 3.5 0 0 1 0 7zm1 3-1 4m6-4-1 4m6-4-1 4',
  'clear-weather':
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M5 19l2-2M17 7l2-2',
});
