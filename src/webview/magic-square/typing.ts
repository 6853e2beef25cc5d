import { useRef } from 'preact/hooks';
import { say } from '../common/status';

const PAUSE_MILLISECONDS = 700;

interface Typing {
  /** Whether the key was part of a numeral. */
  key(key: string): boolean;
  /** Enters what has been typed so far, if anything. */
  flush(): void;
}

/** A numeral is entered as soon as no other starts with it; else on Enter, Space or a short pause. */
export function useTyping(highest: number, enter: (numeral: number) => void): Typing {
  const state = useRef({ digits: '', timer: 0, enter }).current;
  state.enter = enter;

  function flush(): void {
    const { digits } = state;
    clearTimeout(state.timer);
    state.digits = '';
    if (digits) state.enter(Number(digits));
  }

  function key(key: string): boolean {
    if (/^\d$/.test(key)) {
      clearTimeout(state.timer);
      state.digits += key;
      if (state.digits === '0' || Number(state.digits) * 10 > highest) flush();
      else {
        say(`${state.digits}…`);
        state.timer = window.setTimeout(flush, PAUSE_MILLISECONDS);
      }
      return true;
    }
    if (!state.digits || !['Enter', ' ', 'Backspace', 'Escape'].includes(key)) return false;
    if (key === 'Backspace' || key === 'Escape') {
      state.digits = '';
      say('');
    }
    flush();
    return true;
  }

  return { key, flush };
}
