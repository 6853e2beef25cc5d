import { Advisor } from '../puzzles/advisor';
import type { Action, Game } from '../puzzles/game';
import { puzzleOf, titleOf, type Level } from '../puzzles/games';
import { hintText, movesNotation, narrateTurn } from '../puzzles/notation';
import type { Style } from '../puzzles/puzzle';
import { verdictText, type Solve } from '../puzzles/verdict';
import { count, printable } from '../puzzles/words';
import { isQuit, type Dialogue } from './dialogue';
import { TEXT_BOARDS, type TextBoard } from './text-board';

const COMMANDS = 'Commands: undo, redo, hint, solve, restart, help. Put ; between several. Type quit to leave.';

export interface TextGameOptions {
  readonly solve: Solve;
  readonly seconds: number;
  readonly style: Style;
  readonly onAction?: (action: Action) => void;
}

export class TextGame {
  private readonly board: TextBoard<Level>;
  private readonly advisor: Advisor;
  private hintedAt: Level | undefined;

  constructor(
    private readonly game: Game,
    private readonly dialogue: Dialogue,
    private readonly options: TextGameOptions,
  ) {
    this.board = TEXT_BOARDS[game.session.level.game];
    this.advisor = new Advisor(options.solve);
  }

  /** Plays until the level is won or the player leaves. */
  async play(): Promise<void> {
    const { session } = this.game;
    this.dialogue.say(printable(titleOf(session.level)));
    this.help();
    while (!session.isWon) {
      const line = await this.dialogue.ask(`Move ${session.moveCount + 1} (or help, quit)> `);
      if (line === undefined) return;
      const commands = line.split(';').map((command) => command.trim());
      for (const command of commands.filter(Boolean)) {
        if (isQuit(command.toLowerCase())) return;
        // The rest of the line was typed for a position that has not come about.
        if (!(await this.obey(command)) || session.isWon) break;
      }
    }
    this.dialogue.say(`Solved in ${count(session.moveCount, 'move')}`);
  }

  private async obey(command: string): Promise<boolean> {
    const { cursor } = this.game.session;
    switch (command.toLowerCase()) {
      case 'undo':
        return this.act({ type: 'goTo', cursor: cursor - 1 }) && this.draw('Undone.');
      case 'redo':
        return this.act({ type: 'goTo', cursor: cursor + 1 }) && this.draw('Redone.');
      case 'restart':
        return this.act({ type: 'restart' }) && this.draw('Back at the start.');
      case 'hint':
        return this.hint();
      case 'solve':
        return this.solve();
      case 'help':
      case '?':
        return this.help();
      default:
        return this.move(command);
    }
  }

  private move(command: string): boolean {
    const { session } = this.game;
    const turns = this.board.parse(session.position, command);
    if (!turns.ok) return this.refuse(turns.reason);
    return turns.value.every((turn) => {
      const before = session.position;
      return !session.isWon && this.act({ type: 'play', turn }) && this.draw(narrateTurn(before, turn));
    });
  }

  private async hint(): Promise<boolean> {
    const { position } = this.game.session;
    const hint = await this.advisor.hint(position, { seconds: this.options.seconds, signal: this.dialogue.signal });
    if (!hint.ok) return this.refuse(hint.reason);
    const step = this.hintedAt === position ? 2 : 1;
    this.hintedAt = position;
    const more = step === 1 ? 'Type hint again to see where.' : `Type ${movesNotation(position, [hint.value])}`;
    this.dialogue.say(`${hintText(position, hint.value, step)} ${more}`);
    return this.act({ type: 'help' });
  }

  private async solve(): Promise<boolean> {
    const { position } = this.game.session;
    const verdict = await this.advisor.assess(position, {
      seconds: this.options.seconds,
      signal: this.dialogue.signal,
    });
    if (verdict.status !== 'solved' || verdict.moves.length === 0) return this.refuse(verdictText(verdict));
    this.dialogue.say(`${verdictText(verdict)}:\n${movesNotation(position, verdict.moves)}`);
    return this.act({ type: 'help' });
  }

  private help(): true {
    const { style } = this.options;
    const rules = puzzleOf(this.game.session.level).rules(style);
    return this.draw([...rules, this.board.instructions(style), COMMANDS].join('\n'));
  }

  private act(action: Action): boolean {
    const result = this.game.apply(action, this.options.style);
    if (!result.ok) return this.refuse(result.reason);
    this.options.onAction?.(action);
    return true;
  }

  private draw(caption: string): true {
    this.dialogue.explain(caption);
    this.dialogue.say(`\n${this.board.draw(this.game.session.position, this.options.style)}\n`);
    return true;
  }

  private refuse(reason: string): false {
    this.dialogue.explain(reason);
    return false;
  }
}
