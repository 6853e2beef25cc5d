import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ToWebview } from '../../protocol';
import { Game } from '../../puzzles/game';
import { puzzleOf } from '../../puzzles/games';
import { classes } from '../common/button';
import { Status } from '../common/status';
import { VIEWS } from '../games';
import { listen, post } from '../host';
import { Confetti } from './confetti';
import { Controls } from './controls';
import { Guide } from './guide';
import { Header } from './header';
import { MoveLog, SolutionList } from './move-lists';
import { PlayModel } from './play-model';

function Play({ model }: { model: PlayModel }): VNode {
  const { shown, session } = model;
  const replay = model.replay.value;
  const { Board } = VIEWS[shown.game];
  const isWon = puzzleOf(shown).isWon(shown) && !session.isFreePlay;
  return (
    <main class={classes('screen play', isWon && 'won')}>
      <Header model={model} />
      <Board
        position={shown}
        current={() => model.shown}
        hint={model.hint.value}
        solutionMove={replay?.move}
        play={model.play}
      />
      {isWon && <Confetti />}
      <footer>
        <Status />
        <Controls model={model} />
      </footer>
      <div class="side">
        {replay ? <SolutionList model={model} replay={replay} /> : <MoveLog model={model} />}
        <Guide model={model} />
      </div>
    </main>
  );
}

export function PlayScreen(): VNode | null {
  const model = useSignal<PlayModel>();
  useLayoutEffect(() => {
    listen({
      game({ state, about }) {
        const game = Game.restore(state);
        model.value?.dispose();
        if (game.ok) model.value = new PlayModel(game.value, about);
      },
    });
    window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => model.value?.receive(data));
    document.addEventListener('visibilitychange', () => model.value?.act({ type: 'show', visible: !document.hidden }));
    const tellFocus = (): void => post({ type: 'focused', focused: document.hasFocus() });
    for (const event of ['focus', 'blur']) window.addEventListener(event, tellFocus);
    tellFocus();
  }, []);
  return model.value ? <Play model={model.value} /> : null;
}
