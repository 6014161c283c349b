// Plays the part of a hand that follows the Charleston.
import { openCharleston } from '../../src/engine/charleston/phase.ts';
import { newGame } from '../../src/engine/setup.ts';
import { expect } from './fixtures.ts';
import { button } from './player.ts';

export const result = (page) => page.getByRole('status', { name: 'Result' });
