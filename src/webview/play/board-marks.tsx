import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { distance, includesCell, spokenCell } from '../../base/grid';
import type { Move } from '../../core/game';
import type { Journey, LessonStep } from '../../core/teaching';
import { classes, Icon } from '../common/button';
import { at } from '../common/grid';

/** In hundredths of a cell from the middle of either end, which leaves a numeral or a face to be seen. */
const [TAIL_CLEARANCE, TIP_CLEARANCE] = [33, 17];

export function MoveArrow({ from, to }: Journey): VNode {
  const tip = 100 * distance(from, to) - TIP_CLEARANCE;
  const degrees = (Math.atan2(to.row - from.row, to.column - from.column) * 180) / Math.PI;
  return (
    <svg class="placed mark move-arrow" style={at(from)} viewBox="-50 -50 100 100" aria-hidden="true">
      <path
        transform={`rotate(${degrees})`}
        d={`M${TAIL_CLEARANCE}-6H${tip - 24}v-11L${tip} 0l-24 17v-11H${TAIL_CLEARANCE}Z`}
      />
    </svg>
  );
}

/** For the eye only: the lesson also has these in words. */
export function LessonMarks({ lesson: { targets, kept } }: { lesson: LessonStep<Move> }): VNode {
  const ringed = targets.map(({ from }) => from);
  return (
    <div aria-hidden="true">
      {kept.map((cell) => (
        <div key={spokenCell(cell)} class="placed mark kept" style={at(cell)}>
          <Icon name="lock" />
        </div>
      ))}
      {targets.map(({ label, from, to }) => (
        <div key={label}>
          <div class="placed mark in-question" style={at(from)} />
          <div class={classes('placed mark target', includesCell(ringed, to) && 'ringed')} style={at(to)}>
            <span>{label}</span>
          </div>
        </div>
      ))}
    </div>
  );
}

const SCRAPS = 48;
/** Steps of the golden ratio scatter evenly without looking regular. */
const scatter = (index: number, salt: number): number => (index * 0.618034 * salt) % 1;

export const Confetti = (): VNode => (
  <div class="confetti" aria-hidden="true">
    {range(SCRAPS).map((index) => (
      <i style={{ '--across': scatter(index, 1), '--delay': scatter(index, 7), '--hue': scatter(index, 3) * 360 }} />
    ))}
  </div>
);
