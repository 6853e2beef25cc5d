import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../puzzles/game';
import { titleOf } from '../../puzzles/games';
import type { Verdict } from '../../puzzles/search';
import { fewestText, tierText } from '../../puzzles/verdict';
import { clockText } from '../../puzzles/words';
import { Button } from '../common/button';
import { VIEWS } from '../games';
import { post, settings } from '../host';
import type { PlayModel } from './play-model';

const TICK_MILLISECONDS = 250;

function Stat({ name, value, live }: { name: string; value: string | number; live?: boolean }): VNode {
  return (
    <div aria-live={live ? 'polite' : undefined} aria-atomic={live}>
      <dt>{name}</dt>
      <dd data-stat={name}>{value}</dd>
    </div>
  );
}

function Clock({ game }: { game: Game }): VNode {
  const [time, setTime] = useState(clockText(game.milliseconds));
  useEffect(() => {
    const timer = setInterval(() => setTime(clockText(game.milliseconds)), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [game]);
  return <Stat name="Time" value={time} />;
}

const figure = (verdict: Verdict | undefined): string => (verdict ? fewestText(verdict) : '…');

export function Header({ model }: { model: PlayModel }): VNode {
  const { game, session } = model;
  const { level } = session;
  const replay = model.replay.value;
  const title = titleOf(level);
  const tier = tierText(level.game, model.fewest.value);
  return (
    <header>
      <div class="heading">
        <h1 title={title}>{title}</h1>
        {tier && !title.includes(tier) && <span class="badge">{tier}</span>}
        {game.helped && <span class="badge quiet">Helped</span>}
      </div>
      <dl class="stats">
        <Stat name="Moves" value={session.moveCount + (replay?.index.value ?? 0)} />
        {!session.isFreePlay && <Stat name="Fewest" value={figure(model.fewest.value)} />}
        {game.coach && !replay && <Stat name="Left" value={figure(model.movesLeft.value)} live />}
        <Clock game={game} />
      </dl>
      <div class="actions">
        <Button label="Copy position" icon="copy" look="icon" onClick={model.commands.copyPosition} />
        <Button label="Save game" icon="save" look="icon" onClick={() => post({ type: 'request', name: 'save' })} />
        <Button label="Quit" icon="close" look="labelled" onClick={() => post({ type: 'request', name: 'quit' })} />
      </div>
      <p class="how">
        {model.about.value.lesson && <strong>{model.about.value.lesson} </strong>}
        {VIEWS[level.game].help(settings.value).howToMove} To quit, press Quit; your game is kept.
      </p>
    </header>
  );
}
