import { fstatSync, writeFileSync } from 'node:fs';
import { once } from 'es-toolkit';
import { printable } from '../base/words';
import type { Reading } from '../level-files/read';

const PROGRESS_MILLISECONDS = 200;
const HOLD_MILLISECONDS = 20;

let progressDue = performance.now() + PROGRESS_MILLISECONDS;
let progressTimer: NodeJS.Timeout | undefined;
let isProgressShown = false;

/** Keeps one line up to date on standard error, if that is a terminal. Call it as often as you like. */
export function showProgress(text: () => string): void {
  if (!process.stderr.isTTY) return;
  clearTimeout(progressTimer);
  progressTimer = setTimeout(showProgress, PROGRESS_MILLISECONDS, text).unref();
  if (performance.now() < progressDue) return;
  progressDue = performance.now() + PROGRESS_MILLISECONDS;
  eraseProgress();
  process.stderr.write(printable(text()).slice(0, (process.stderr.columns || 80) - 1));
  isProgressShown = true;
}

function eraseProgress(): void {
  if (!isProgressShown) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
  isProgressShown = false;
}

const isOutputFile = once(() => fstatSync(process.stdout.fd).isFile());

/** A full pipe takes a write later. So that the two streams keep their order even then, each waits for the one before. */
let written = Promise.resolve();
const inTurn = (write: () => Promise<void> | void): Promise<void> => (written = written.then(write));

function writeOutput(text: string): Promise<void> | void {
  eraseProgress();
  if (!isOutputFile()) return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
  try {
    // Node's stream for a file takes a short write for a whole one, and so would not notice a full disk.
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    stopWriting(error as Error);
  }
}

/** Resolves once the text is out, so that a command does no more work for a reader that has left. */
export const print = (text: string): Promise<void> => inTurn(() => writeOutput(`${text}\n`));

const held: string[] = [];
let holdTimer: NodeJS.Timeout | undefined;

/** For many short lines: those of one moment go out in one write. Resolves once the earlier ones are out. */
export function printSoon(text: string): Promise<void> {
  if (held.push(text) === 1) holdTimer = setTimeout(printHeld, HOLD_MILLISECONDS);
  return written;
}

function printHeld(): void {
  clearTimeout(holdTimer);
  if (held.length > 0) void print(held.splice(0).join('\n'));
}

export function endOutput(): void {
  printHeld();
  clearTimeout(progressTimer);
  eraseProgress();
}

/** What is not the answer itself goes to standard error. */
export function remark(text: string): void {
  printHeld();
  void inTurn(() => {
    eraseProgress();
    return new Promise((resolve) => process.stderr.write(`${printable(text)}\n`, () => resolve()));
  });
}

export function remarkOnProblems(file: string, { problems }: Reading): void {
  for (const { line, message } of problems) remark(`${file}${line ? `:${line}` : ''}: ${message}`);
}

/** PowerShell 5.1 reads a program's output in the console's code page, and would garble anything else. */
export const asciiJson = (json: string): string =>
  json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const jsonText = (value: object): string => asciiJson(JSON.stringify(value));
export const printJson = (value: object): Promise<void> => print(jsonText(value));

/** The worst so far counts, also if the reader leaves before the end. */
export function raiseExitCode(code: number): void {
  if (code > Number(process.exitCode ?? 0)) process.exitCode = code;
}

export function stopWriting({ code, message }: NodeJS.ErrnoException): never {
  // A reader such as `head` may stop listening.
  if (code === 'EPIPE') process.exit();
  console.error(`puzzles: The output could not be written. ${message}`);
  process.exit(2);
}
