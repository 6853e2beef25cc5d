import { minBy, range } from 'es-toolkit';
import type { VNode } from 'preact';
import { count } from '../../base/words';
import type { Detour, Review } from '../../play/review';
import type { PlayModel } from './play-model';

/** The moves left over the course of a game. The keyboard reaches each detour here, and every place in the log below. */
export function ReviewPlot({ model, review }: { model: PlayModel; review: Review }): VNode {
  const { history } = model;
  const { movesLeft, detours } = review;
  const total = history.moveCountAt(history.turns.length);
  const most = movesLeft.reduce((a, b) => Math.max(a, b), 1);
  const x = (move: number): number => (100 * move) / total;
  const y = (move: number): number => 100 * (1 - movesLeft[move] / most);
  const points = movesLeft.map((_, move) => `${x(move)},${y(move)}`).join(' ');
  const moveOf = ({ turn, index }: Detour): number => history.moveCountAt(turn) + index + 1;

  function goToPointer({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const move = ((clientX - left) / width) * total;
    model.goTo(minBy(range(history.turns.length + 1), (turn) => Math.abs(history.moveCountAt(turn) - move)) ?? 0);
  }

  function showByKey(event: KeyboardEvent, detour: Detour): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    model.showDetour(detour);
  }

  return (
    <figure class="plot">
      <figcaption>Moves left{review.undecided > 0 && ', at most,'} as you played</figcaption>
      <span aria-hidden="true">{most}</span>
      <span aria-hidden="true">0</span>
      <svg
        role="group"
        aria-label={`${movesLeft[0]} at the start and ${most} at most, with ${count(detours.length, 'detour')}`}
        onClick={goToPointer}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} ${x(movesLeft.length - 1)},100`} />
          <polyline points={points} />
          <path class="cursor" d={`M${x(history.moveCount)} 0V100`} />
        </svg>
        {detours.map((detour) => (
          <g
            role="button"
            tabindex={0}
            onKeyDown={(event) => showByKey(event, detour)}
            onClick={(event) => {
              event.stopPropagation();
              model.showDetour(detour);
            }}
          >
            <title>Move {moveOf(detour)} did not bring you closer</title>
            <circle cx={`${x(moveOf(detour))}%`} cy={`${y(moveOf(detour))}%`} r={total > 80 ? 2.5 : 4} />
          </g>
        ))}
      </svg>
    </figure>
  );
}
