import type { VNode } from 'preact';
import type { Level, Move } from '../../core/game';
import type { LessonStep } from '../../core/teaching';
import { gameOf } from '../../registry/games';
import { Link } from '../common/button';
import { request } from './controls';
import type { PlayModel } from './play-model';
import type { Replay } from './replay';

/** Two live regions, so that a screen reader says the step once and each move as it comes. */
function LessonPrompt({ position, lesson }: { position: Level; lesson: LessonStep<Move> }): VNode {
  return (
    <section class="prompt lesson" aria-label="Lesson">
      <p aria-live="polite" aria-atomic>
        <strong>{lesson.stage}:</strong> {lesson.text}
      </p>
      <p class="unseen">{lesson.marks}</p>
      <p class="aside" aria-live="polite" aria-atomic>
        Next: {gameOf(position).instruction(position, lesson.moves[0])}
      </p>
    </section>
  );
}

function SolutionPrompt({ position, replay, move }: { position: Level; replay: Replay; move: Move }): VNode {
  const { commentary, instruction } = gameOf(position);
  const { index, moves } = replay;
  return (
    <section class="prompt" aria-label="Next move" aria-live="polite" aria-atomic>
      <p>
        <span class="aside">
          {index + 1} of {moves.length}:
        </span>{' '}
        <strong class="instruction">{instruction(position, move)}</strong>
      </p>
      {commentary && replay.isSolution && <p class="reason">{commentary.reason(position, moves.slice(index))}</p>}
    </section>
  );
}

/** What to do next, for as long as it holds. */
export function Prompt({ model }: { model: PlayModel }): VNode | null {
  const { position, turns } = model.history;
  const [lesson, replay] = [model.lesson.step, model.replay.value];
  if (lesson) return <LessonPrompt position={position} lesson={lesson} />;
  if (replay?.next !== undefined) return <SolutionPrompt position={position} replay={replay} move={replay.next} />;
  if (replay || turns.length > 0 || !model.offersTutorial.value) return null;
  return (
    <p class="offer">
      New to {gameOf(position).name}? <Link onClick={request('tutorial')}> Play the tutorial</Link>
    </p>
  );
}
