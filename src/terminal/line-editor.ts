import { clamp } from 'es-toolkit';
import type { Terminal } from './dialogue';

const ESC = '\x1b';
/** An escape sequence, a line break or one character. */
const KEYS = new RegExp(`${ESC}(?:[[O][\\d;]*)?.?|\\r\\n|[^]`, 'gu');
const [CONTROL_C, CONTROL_D] = ['\x03', '\x04'];

const NAMES: Partial<Record<string, keyof LineEditor['edits']>> = {
  '[A': 'earlier',
  '[B': 'later',
  '[C': 'right',
  '[D': 'left',
  '[H': 'home',
  '[F': 'end',
  '[3~': 'delete',
  '\x01': 'home',
  '\x05': 'end',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x15': 'eraseLine',
  '\x17': 'eraseWord',
};

/** Line editing over a terminal's raw keys, for where there is no Node to do it. Keys may be typed ahead. */
export class LineEditor implements Terminal {
  columns = 80;
  private readonly interruption = new AbortController();
  readonly signal = this.interruption.signal;
  private keys: string[] = [];
  private wake: (() => void) | undefined;
  private readonly history: string[] = [];
  /** How many lines back the one in hand was recalled from. */
  private age = 0;
  private line: string[] = [];
  private caret = 0;
  private caretRow = 0;

  constructor(private readonly send: (data: string) => void) {}

  write(text: string): void {
    this.send(text.replaceAll('\n', '\r\n'));
  }

  receive(data: string): void {
    if (data.includes(CONTROL_C)) return this.close();
    this.keys = this.keys.concat(data.match(KEYS) ?? []);
    this.wake?.();
  }

  async readLine(prompt: string): Promise<string | undefined> {
    this.caretRow = 0;
    this.recall(0);
    while (!this.signal.aborted) {
      const key = this.keys.shift();
      if (key === undefined) {
        this.draw(prompt);
        await new Promise<void>((resolve) => (this.wake = resolve));
      } else if (/^[\r\n]/.test(key)) return this.enter(prompt);
      else if (key === CONTROL_D && this.line.length === 0) this.close();
      else this.press(key);
    }
    return undefined;
  }

  close(): void {
    this.interruption.abort();
    this.wake?.();
  }

  readonly edits = {
    earlier: (): void => this.recall(this.age + 1),
    later: (): void => this.recall(this.age - 1),
    left: (): void => this.moveTo(this.caret - 1),
    right: (): void => this.moveTo(this.caret + 1),
    home: (): void => this.moveTo(0),
    end: (): void => this.moveTo(Infinity),
    delete: (): void => void this.line.splice(this.caret, 1),
    backspace: (): void => this.eraseBackTo(this.caret - 1),
    eraseLine: (): void => this.eraseBackTo(0),
    eraseWord: (): void => {
      const before = this.line.slice(0, this.caret).join('');
      this.eraseBackTo([...before.replace(/\S*\s*$/, '')].length);
    },
  };

  private press(key: string): void {
    const name = NAMES[key.replace(`${ESC}O`, '[').replace(ESC, '')];
    if (name) this.edits[name]();
    else if (key === '\t' || !/^\p{Cc}/u.test(key)) this.line.splice(this.caret++, 0, key.replace('\t', ' '));
  }

  private moveTo(caret: number): void {
    this.caret = clamp(caret, 0, this.line.length);
  }

  private eraseBackTo(start: number): void {
    const end = this.caret;
    this.moveTo(start);
    this.line.splice(this.caret, end - this.caret);
  }

  private recall(age: number): void {
    this.age = clamp(age, 0, this.history.length);
    this.line = [...(this.history[this.age - 1] ?? '')];
    this.edits.end();
  }

  private enter(prompt: string): string {
    const text = this.line.join('');
    this.edits.end();
    this.draw(prompt);
    this.write('\n');
    if (text.trim()) this.history.unshift(text);
    return text;
  }

  private draw(prompt: string): void {
    const rowOf = (index: number): number => Math.floor((prompt.length + index) / this.columns);
    const up = (rows: number): string => (rows > 0 ? `${ESC}[${rows}A` : '');
    const toCaret = `${up(rowOf(this.line.length) - rowOf(this.caret))}${ESC}[${((prompt.length + this.caret) % this.columns) + 1}G`;
    // The space makes a line that just fills a row wrap, as the count of rows assumes.
    this.send(`${up(this.caretRow)}\r${ESC}[J${prompt}${this.line.join('')} ${toCaret}`);
    this.caretRow = rowOf(this.caret);
  }
}
