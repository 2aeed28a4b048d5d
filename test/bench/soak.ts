// `npm run soak`: the checks that are too long for every run.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { realWorld } from '#main/app/world';
import { roll } from '#main/rules/dice';
import { killRounds } from '../support/kill';
import { scratch } from '../support/process';

const [DICE, KILLS] = [600_000, 1_000];
/** Fair dice pass this 999 times in 1,000, at 5 degrees of freedom. */
const CHI_SQUARE_LIMIT = 20.515;

const { faces } = roll({ name: 'The soak', dice: DICE, hit: 6 }, { by: 'app' }, realWorld().die);
const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((each) => each === face).length);
const chiSquare = counts.reduce((total, count) => total + (count - DICE / 6) ** 2 / (DICE / 6), 0);
console.log(
  `${DICE} dice: ${counts.join(', ')}. Chi-square ${chiSquare.toFixed(2)}, limit ${CHI_SQUARE_LIMIT}.`,
);
assert.ok(chiSquare < CHI_SQUARE_LIMIT, 'The dice are not fair.');

const home = scratch();
console.log(
  `${KILLS} kills: all ${await killRounds(home, KILLS)} commands that were reported saved are in the file.`,
);
rmSync(home, { recursive: true });
