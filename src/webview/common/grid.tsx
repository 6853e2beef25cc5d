import type { ComponentChildren, RefObject, VNode } from 'preact';
import type { Cell, Shape } from '../../base/grid';
import { classes } from './button';

/** Puts an element on a cell. Fractions place it between cells. */
export const at = ({ row, column }: Cell): Record<string, number> => ({ '--row': row, '--column': column });

export interface GridProps {
  readonly label: string;
  readonly cells?: RefObject<HTMLDivElement | null>;
  /** Takes the keyboard itself, rather than through one of its cells. */
  readonly focusable?: boolean;
  readonly children?: ComponentChildren;
}

export function Grid(props: GridProps & { rows: number; columns: number; kind: string }): VNode {
  const { rows, columns, kind, label, cells, focusable, children } = props;
  return (
    <div
      class={classes('board', kind)}
      style={{ '--rows': rows, '--columns': columns }}
      // Without this role a screen reader would keep the arrow keys for itself.
      role="application"
      aria-label={label}
      tabIndex={focusable ? 0 : undefined}
      data-autofocus={focusable || undefined}
    >
      <div class="cells" ref={cells}>
        {children}
      </div>
    </div>
  );
}

/** From this ratio of its sides, a board has its miniature along its long side, whatever the shape of the room. */
const OBLONG = 1.5;

interface StageProps {
  /** A pad of arrows, or a miniature of the board. */
  readonly aside?: 'pad' | 'board';
  /** The board's, for a miniature. */
  readonly shape?: Shape;
  readonly children: ComponentChildren;
}

/** Makes a board, and what stands beside it, as large as the room allows. */
export function Stage({ aside, shape, children }: StageProps): VNode {
  const ratio = shape && aside === 'board' ? shape.columns / shape.rows : 1;
  const posture = ratio >= OBLONG ? 'lying' : 1 / ratio >= OBLONG && 'standing';
  return (
    <div class="stage">
      <div class={classes('boards', aside && `with-${aside}`, posture)} style={{ '--ratio': ratio }}>
        {children}
      </div>
    </div>
  );
}
