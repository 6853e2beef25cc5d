import type { ComponentChildren, VNode } from 'preact';

export function Tools({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div class="tools" role="group" aria-label={name}>
      <h2>{name}</h2>
      {children}
    </div>
  );
}
