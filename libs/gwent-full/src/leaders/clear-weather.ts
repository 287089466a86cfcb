import { discardWeather } from '../effects/weather.js';
import type { Ability } from './ability.js';

export const clearWeather: Ability = {
  description: 'Discards all weather.',
  usable: ({ weather }) => weather.length > 0,
  use: discardWeather,
};
