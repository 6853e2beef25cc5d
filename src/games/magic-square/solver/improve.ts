import type { Budget, PoolMember, Work } from '../../../core/search';
import type { Board } from './board';
import type { Bounds } from './bounds';
import type { Proof } from './proof';
import { NARROWEST, shorten, type Stretch } from './shorten';

const isSmall = ({ tiles }: Board): boolean => tiles.length <= 16;

/** The proof's turns before any beam starts: enough for easy boards, most 4×4 boards, and all of up to 12 cells. */
const openingTurns = (board: Board): number => (board.tiles.length <= 12 ? 2000 : isSmall(board) ? 250 : 12);
/** On a larger board, the proof gets its share of the time if the bounds are this close, or its forecast is good. */
const PROVABLE_GAP = 6;

/** A board that is still open after a beam this wide may not be proven in time. */
const WIDE = 1500;

/** A beam seldom spares the proof its last iteration, so it is run only if that would take this many times as long. */
const WORTH_A_BEAM = 10;

/** How many turns the proof gets for a million nodes of a beam, and how much wider the next beam is. */
const PLANS = {
  /** The proof is about to succeed, and beams can only spare it an iteration. */
  prove: { proofTurns: 3000, growth: 3 },
  both: { proofTurns: 370, growth: 3 },
  /** The proof only gives a bound to show. */
  shorten: { proofTurns: 4.3, growth: 8 },
};
type Plan = (typeof PLANS)[keyof typeof PLANS];

function planFor(board: Board, { optimalityGap }: Bounds, proof: Proof, width: number): Plan {
  if (!isSmall(board) && optimalityGap > PROVABLE_GAP && !proof.isHopeful) return PLANS.shorten;
  return width < WIDE || optimalityGap <= 2 ? PLANS.prove : PLANS.both;
}

/** Takes turns at the proof and at ever wider beams, for as long as it is run. */
export function* improve(board: Board, bounds: Bounds, proof: Proof, budget: Budget): Work<void> {
  yield* proof.turns(openingTurns(board));
  for (let width = NARROWEST, isWidest = false, variation = 0; ;) {
    const stretch = stretchFor(isWidest ? ++variation : 0, bounds.path.length, budget.pool);
    const [secondsBefore, start] = [budget.secondsLeft(), performance.now()];
    const allowed = yield* shorten(board, bounds, stretch, width, budget);
    const passesLeft = budget.secondsLeft() / (secondsBefore - budget.secondsLeft());
    // A budget with no limit cannot tell this.
    const seconds = (performance.now() - start) / 1000;
    isWidest ||= allowed < width || passesLeft < 1;

    const plan = planFor(board, bounds, proof, allowed);
    const nodes = Math.max(allowed, NARROWEST) * bounds.path.length;
    yield* proof.turns((plan.proofTurns * nodes) / 1e6);
    while (proof.endsWithin(WORTH_A_BEAM * plan.growth * seconds)) yield* proof.turns(1);

    // One wide beam beats two narrow ones, so when no third would fit, the next asks for more than the time that is
    // left can pay for, and paces itself. The narrowest beam's time is mostly set-up, so it is trusted only
    // when time is short.
    const isLast = plan === PLANS.shorten && passesLeft < 2 * plan.growth ** (width > NARROWEST ? 2 : 1);
    width = Math.max(NARROWEST, Math.ceil(allowed * (isLast ? 2 * passesLeft : plan.growth)));
  }
}

/**
 * The whole solution while beams can still widen. After that a repeat would find nothing new, so the stretch varies.
 * So that no two workers run the same beam, every second one goes backwards, and each pair leaves out a few more moves.
 */
function stretchFor(
  variation: number,
  length: number,
  { workerIndex, size }: Pick<PoolMember, 'workerIndex' | 'size'> = { workerIndex: 0, size: 1 },
): Stretch {
  // Multiples of an irrational number spread evenly and never repeat.
  const spread = (step: number): number =>
    variation === 0
      ? Math.min(workerIndex >> 1, length >> 2)
      : Math.floor((length / 3) * (((variation * size + workerIndex) * step) % 1));
  return { start: spread(Math.SQRT2), end: length - spread(Math.E), backwards: (variation + workerIndex) % 2 === 1 };
}
