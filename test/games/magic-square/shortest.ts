import assert from 'node:assert/strict';
import { after, manhattan } from '../../../src/games/magic-square/solver/board';
import { finish } from '../../support/examples';

/** The length that one search finds by itself, having checked that its path leads to the goal. */
export function shortest(search) {
  for (let bound = search.estimate; ; bound += 2) {
    const path = finish(() => search.within(bound));
    if (!path) continue;
    assert.equal(manhattan(after(search.board, path)), 0);
    return path.length;
  }
}
