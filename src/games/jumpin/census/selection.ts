import { uniq } from 'es-toolkit';
import { TIER_STARTS } from '../params';
import type { Candidate } from './candidates';
import { diagramOf } from './diagram';
import { LESSON_ORDER, type Example, type Lesson } from './lessons';
import { HOLES, sizeOf, SYMMETRIES } from './masks';
import type { Position } from './space';
import type { Survey } from './survey';

export const PER_TIER = 20;
const SHORTEST = 2;

/** A built-in challenge as it is stored. */
export interface StoredChallenge {
  readonly fewest: number;
  readonly diagram: string;
  readonly lesson?: Lesson;
}

type Choice = Candidate | Example;

const pieceSet = ({ rabbits, foxes, mushrooms }: Position): string =>
  `${sizeOf(rabbits)} ${foxes.length} ${sizeOf(mushrooms)}`;
const cellsCovered = ({ rabbits, foxes, mushrooms }: Position): number =>
  sizeOf(rabbits | mushrooms) + 2 * foxes.length;

/**
 * Moves change neither the mushrooms nor the piece set, and the census has one of each family of symmetric layouts.
 * So positions that are not kin can neither reach nor mirror each other.
 */
const areKin = (a: Position, b: Position): boolean => a.mushrooms === b.mushrooms && pieceSet(a) === pieceSet(b);

/** The built-in challenges, in rising order. */
export function selectChallenges(surveys: readonly Survey[]): StoredChallenge[] {
  const examples = surveys.flatMap((survey) => survey.examples);
  const candidates = surveys.flatMap((survey) => survey.candidates);
  const lengths = plannedLengths(candidates);

  const chosen: Choice[] = [];
  function choose<T extends Choice>(from: readonly T[], fewest: number, compare: (a: T, b: T) => number): void {
    const fitting = from.filter((choice) => choice.fewest === fewest && !chosen.some((other) => areKin(choice, other)));
    if (fitting.length === 0) throw new Error(`The census has too few interesting positions of ${fewest} moves.`);
    chosen.push(fitting.sort(compare)[0]);
  }

  LESSON_ORDER.forEach((lesson, slot) => {
    const teaching = examples.filter((example) => example.lesson === lesson);
    choose(teaching, lengths[slot], simplestFirst);
  });
  // Hardest first, because long challenges are scarce and short ones can make way.
  for (const fewest of lengths.slice(LESSON_ORDER.length).reverse()) choose(candidates, fewest, bestFirst(chosen));
  chosen.sort((a, b) => a.fewest - b.fewest);

  // The census's own layouts all crowd the top left, so each challenge is turned a different way.
  return chosen.map((choice, slot) => ({
    fewest: choice.fewest,
    diagram: diagramOf(choice, slot % SYMMETRIES),
    ...('lesson' in choice && { lesson: choice.lesson }),
  }));
}

/** Each tier steps evenly from its shortest length to its longest, through the lengths that have a candidate. */
function plannedLengths(candidates: readonly Candidate[]): number[] {
  const lengths = uniq(candidates.map(({ fewest }) => fewest)).sort((a, b) => a - b);
  return [SHORTEST, ...TIER_STARTS].flatMap((start, tier) => {
    const inTier = lengths.filter((length) => length >= start && length < (TIER_STARTS.at(tier) ?? Infinity));
    const last = inTier.length - 1;
    return Array.from({ length: PER_TIER }, (_, slot) => inTier[Math.floor((slot * last) / (PER_TIER - 1))]);
  });
}

const simplestFirst = (a: Example, b: Example): number => cellsCovered(a) - cellsCovered(b);

/** By the fewest rabbits already home, the piece set least used lately, the least used mushrooms, the widest reach. */
function bestFirst(chosen: readonly Position[]): (a: Candidate, b: Candidate) => number {
  const recent = chosen.slice(-PER_TIER).map(pieceSet);
  const atHome = ({ rabbits }: Candidate): number => sizeOf(rabbits & HOLES);
  const setUses = (candidate: Candidate): number => recent.filter((set) => set === pieceSet(candidate)).length;
  const layoutUses = ({ mushrooms }: Candidate): number =>
    chosen.filter((other) => other.mushrooms === mushrooms).length;
  return (a, b) =>
    atHome(a) - atHome(b) || setUses(a) - setUses(b) || layoutUses(a) - layoutUses(b) || b.reach - a.reach;
}
