import type { Ability } from './ability.js';

const alwaysOn = (description: string): Ability => ({ description, alwaysOn: true });

export const silence = alwaysOn("The opponent's leader does nothing.");
export const randomMedics = alwaysOn("For both seats, a medic's unit is picked at random.");
export const doubleSpies = alwaysOn('Every spy, on both sides, has double strength.');
export const weatherproof = alwaysOn('Weather only halves your units, rounded up.');
export const extraCard = alwaysOn('You draw 11 cards at the start.');
