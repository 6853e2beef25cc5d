import type { VNode } from 'preact';

const SCRAPS = 48;
/** Steps of the golden ratio scatter evenly without looking regular. */
const scatter = (index: number, salt: number): number => (index * 0.618034 * salt) % 1;

export const Confetti = (): VNode => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: SCRAPS }, (_, index) => (
      <i style={{ '--across': scatter(index, 1), '--delay': scatter(index, 7), '--hue': scatter(index, 3) * 360 }} />
    ))}
  </div>
);
