import type { Budget, Work } from '../../search';
import type { Board } from './board';
import type { Bounds } from './bounds';
import { STEPS_PER_YIELD } from './depth-first';
import { prove } from './proof';
import { NARROWEST, shorten, type Stretch } from './shorten';

/** Easy positions are proven in this many turns, before any beam starts. */
const OPENING_TURNS = 12;
/** Beyond 4×4, a proof has a chance only when the bounds are this close. */
const PROVABLE_DOUBT = 12;

/** While a proof is in reach, beams only spare it its last iteration. Otherwise it only gives a bound to show. */
const IN_REACH = { proofStepsPerNode: 48, growth: 3 };
const OUT_OF_REACH = { proofStepsPerNode: 0.2, growth: 8 };

/** Takes turns at the proof and at ever wider beams, for as long as it is run. */
export function* improve(board: Board, bounds: Bounds, budget: Budget): Work<void> {
  const proof = prove(board, bounds, budget.tables);
  yield* turns(proof, OPENING_TURNS);
  for (let width = NARROWEST, passesAtLimit = 0; ;) {
    const stretch = stretchFor(passesAtLimit, bounds.path.length);
    const secondsBefore = budget.secondsLeft();
    const allowed = yield* shorten(board, bounds, stretch, width, budget);
    const passesLeft = budget.secondsLeft() / (secondsBefore - budget.secondsLeft());
    if (allowed < width) passesAtLimit++;

    const plan = board.size <= 4 || bounds.doubt <= PROVABLE_DOUBT ? IN_REACH : OUT_OF_REACH;
    const nodes = Math.max(allowed, NARROWEST) * bounds.path.length;
    yield* turns(proof, (plan.proofStepsPerNode * nodes) / STEPS_PER_YIELD);

    // One wide beam beats two narrow ones, so when no third would fit, the next gets all the time that is left.
    const isLast = plan === OUT_OF_REACH && passesLeft < plan.growth ** 2;
    width = Math.max(NARROWEST, Math.ceil(allowed * (isLast ? 1.3 * passesLeft : plan.growth)));
  }
}

function* turns(work: Work<void>, count: number): Work<void> {
  for (let turn = 0; turn < count; turn++) {
    work.next();
    yield;
  }
}

/** The whole solution while beams can still widen. After that a repeat would find nothing new, so the stretch varies. */
function stretchFor(pass: number, length: number): Stretch {
  const spread = (step: number): number => Math.floor((length / 2) * ((pass * step) % 1));
  return { start: spread(Math.SQRT2), end: length - spread(Math.E), backwards: pass % 2 === 1 };
}
