import { useState, type JSX, type ReactNode } from 'react';

/** What is inside costs nothing until someone opens it. */
export function Fold({ summary, children }: { summary: string; children: ReactNode }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}
