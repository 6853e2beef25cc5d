import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { DEFAULT_STYLE } from '../core/game';
import { dispatch, type Handlers, type Message, type Only, type Settings, type ToAnyScreen } from '../protocol/common';
import type { FromEditor } from '../protocol/editor';
import type { FromPlay } from '../protocol/play';
import type { FromReport } from '../protocol/report';
import type { FromSpeed } from '../protocol/speed';
import type { FromStatistics } from '../protocol/statistics';

type ToHost = FromPlay | FromEditor | FromReport | FromSpeed | FromStatistics;

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): unknown;
  setState(state: unknown): void;
};

const vscode = acquireVsCodeApi();
/** How many messages the host has not confirmed. */
export const unconfirmed = signal(0);

export function post(message: ToHost): void {
  unconfirmed.value = unconfirmed.peek() + 1;
  vscode.postMessage(message);
}

export function listen<M extends Message>(handlers: Handlers<M>): void {
  window.addEventListener('message', ({ data }: MessageEvent<M>) => dispatch(handlers, data));
}

export const settings = signal<Settings>({
  ...DEFAULT_STYLE,
  arrowKeys: 'tile',
  slideLines: false,
  hover: false,
  colours: 'fringe',
});
listen<Only<ToAnyScreen, 'settings' | 'received'>>({
  settings: (message) => (settings.value = message.settings),
  received: () => (unconfirmed.value = Math.max(0, unconfirmed.value - 1)),
});

/** A hidden webview is destroyed; this is what outlives it. */
export const remembered = <T extends object>(): Partial<T> => vscode.getState() ?? {};

export const remember = (values: object): void => vscode.setState({ ...remembered(), ...values });

/** State that is still there when the tab comes back. */
export function useRemembered<T>(name: string, initial: () => T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => remembered<Record<string, T>>()[name] ?? initial());
  const set = (next: T): void => {
    remember({ [name]: next });
    setValue(next);
  };
  return [value, set];
}
