import { standingsToCsv } from './csv.js';

const figures = {
  points: 1.5,
  wins: 1,
  draws: 1,
  losses: 0,
  byes: 0,
  tieBreak: 0.25,
  withdrawn: true,
};

it.each([
  ['Zoë', 'Zoë'],
  ['=1+1', "'=1+1"],
  ['@Kim', "'@Kim"],
  ['007', "'007"],
  ['Kim, "K"', '"Kim, ""K"""'],
  ['a;=1', '"a;=1"'],
])('keeps the name %j as text, and figures as numbers', (name, cell) => {
  expect(standingsToCsv([{ rank: 1, name, playerId: 'id', ...figures }])).toBe(
    `\uFEFFrank,name,points,wins,draws,losses,byes,tieBreak,playerId,withdrawn\r\n1,${cell},1.5,1,1,0,0,0.25,id,true\r\n`,
  );
});
