import { useState } from 'preact/hooks';
import { vscode } from '../host';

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
