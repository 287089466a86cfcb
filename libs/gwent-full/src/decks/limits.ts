/** What holds for every deck, ranked or not. */
export const LIMITS = {
  leastUnits: 22,
  mostOthers: 10,
  mostCards: 60,
  mostStrength: 99,
  mostNameLength: 100,
} as const;
