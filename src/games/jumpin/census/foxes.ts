import { allCells, isOnBoard, step } from '../../../base/grid';
import { STANDARD_BOARD, terrainAt } from '../board';
import { maskOf, SIDE } from './masks';

/** One way for no fox, one fox or two foxes to stand. Which way they face is ignored. */
interface FoxLayout {
  /** A mask for each fox. */
  readonly foxes: readonly number[];
  readonly mask: number;
  /** The indices of the layouts that are one slide away. */
  readonly slides: readonly number[];
  /** The indices of the layouts that lack one of these foxes. */
  readonly removals: readonly number[];
}

export function foxLayouts(): FoxLayout[] {
  const places = foxPlaces();
  const pairs = places.flatMap((first) =>
    places.filter((second) => first < second && (first & second) === 0).map((second) => [first, second]),
  );
  const layouts = [[], ...places.map((place) => [place]), ...pairs];
  const indexOf = (foxes: number[]): number =>
    layouts.findIndex((layout) => layout.length === foxes.length && layout.every((fox) => foxes.includes(fox)));

  return layouts.map((foxes) => {
    const mask = foxes.reduce((all, fox) => all | fox, 0);
    const slides = foxes.flatMap((fox, which) =>
      places
        .filter((place) => isOneSlide(fox, place) && (place & mask & ~fox) === 0)
        .map((place) => indexOf(foxes.with(which, place))),
    );
    return { foxes, mask, slides, removals: foxes.map((_, which) => indexOf(foxes.toSpliced(which, 1))) };
  });
}

function foxPlaces(): number[] {
  return allCells(STANDARD_BOARD)
    .flatMap((tail) => [step(tail, 'east'), step(tail, 'south')].map((head) => [tail, head]))
    .filter((cells) => cells.every((cell) => isOnBoard(STANDARD_BOARD, cell)))
    .filter((cells) => cells.every((cell) => terrainAt(STANDARD_BOARD, cell) === 'flat'))
    .map(maskOf);
}

/** Of the places one cell along a row or a column, only those along the fox's length overlap it. */
const isOneSlide = (from: number, to: number): boolean =>
  (from & to) !== 0 && [1, SIDE].some((cells) => to === from << cells || from === to << cells);
